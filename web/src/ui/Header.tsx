import { useState } from "preact/hooks";
import { t } from "../i18n";
import { owner } from "../player/me";
import { statedSpace } from "../player/space";
import { site } from "../site";
import { Dialog } from "./Dialog";
import { Icon, type IconName } from "./Icon";
import { Tool } from "./Tool";
import "./header.css";

type Section = { href: string; icon: IconName; label: string; covers: RegExp };

const sections: Section[] = [
  { href: "/", icon: "play", label: "nav.play", covers: /^\/(game\/|room\/|\?|$)/ },
  { href: "/friends", icon: "people", label: "friends.nav", covers: /^\/friends/ },
  { href: "/learn", icon: "learn", label: "nav.learn", covers: /^\/learn/ },
  { href: "/puzzles", icon: "puzzle", label: "nav.puzzles", covers: /^\/puzzles/ },
  { href: "/drills", icon: "seed", label: "nav.drills", covers: /^\/drills/ },
  { href: "/analysis", icon: "analysis", label: "nav.analysis", covers: /^\/(analysis|repertoire|review(?!\?game=))/ },
  { href: "/rules", icon: "rules", label: "nav.rules", covers: /^\/rules/ },
  { href: "/games", icon: "games", label: "nav.games", covers: /^\/(games|progress|review\?game=)/ },
];

/** These are in the menu and on the Friends page, and not in the row. */
export const peopleSections: Section[] = [
  { href: "/clubs", icon: "cup", label: "nav.clubs", covers: /^\/(clubs?|join)\b/ },
  { href: "/me", icon: "person", label: "nav.me", covers: /^\/me\b/ },
];

const offered = sections.filter(({ href }) => site.server || href !== "/friends");

const emblem = document.querySelector<HTMLLinkElement>('link[rel="icon"]')?.href;

/** Where the links do not fit in a row, they are in a menu. */
export function Header({ address, onSettings }: { address: string; onSettings: () => void }) {
  const [menuOpen, setMenuOpen] = useState(false);
  const closeMenu = () => setMenuOpen(false);
  const link = ({ href, icon, label, covers }: Section) => (
    <a
      key={href}
      class="button quiet tool-row nav-link"
      href={href}
      aria-current={covers.test(address) ? "page" : undefined}
      onClick={closeMenu}
    >
      <Icon name={icon} />
      {t(label)}
    </a>
  );
  return (
    <header class="header">
      <a class="brand" href="/" aria-label={t("game.name")}>
        <img src={emblem} alt="" width={32} height={32} />
        <span>{t("game.name")}</span>
      </a>
      <nav class="header-links">{offered.map(link)}</nav>
      {site.server && <WhoIsHere />}
      <Tool look="icon" icon="settings" label={t("settings.title")} onClick={onSettings} />
      <span class="header-menu">
        <Tool look="icon" icon="menu" label={t("nav.menu")} onClick={() => setMenuOpen(true)} />
      </span>
      {menuOpen && (
        <Dialog sheet title={t("nav.menu")} onClose={closeMenu}>
          <nav class="tool-list">{[...offered, ...(site.server ? peopleSections : [])].map(link)}</nav>
        </Dialog>
      )}
    </header>
  );
}

/** Shows whose the device is now, once anybody has taken a name on it. */
function WhoIsHere() {
  const { name } = owner.use();
  if (!statedSpace()) return null;
  const label = name ? `${t("nav.me")}: ${name}` : t("nav.me");
  return (
    <a class="button quiet header-player" href="/me" aria-label={label} title={label}>
      <Icon name="person" />
      {name && <bdi class="clipped">{name}</bdi>}
    </a>
  );
}
