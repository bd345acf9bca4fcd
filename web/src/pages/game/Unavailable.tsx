import { t } from "../../i18n";
import { Notice } from "../../ui/Notice";
import { useTitle } from "../../ui/router";

interface UnavailableProps {
  text: string;
  newGameUrl: string;
  /** The way on is then My games, where it can be deleted. */
  damaged?: boolean | undefined;
}

/** Stands in for a game that cannot be opened. */
export function Unavailable({ text, newGameUrl, damaged }: UnavailableProps) {
  useTitle(t("play.unavailable"));
  const ways = [
    { href: newGameUrl, label: t("play.new") },
    { href: "/games", label: t("nav.games") },
  ];
  if (damaged) ways.reverse();
  return (
    <Notice alone icon="seed" title={t("play.unavailable")} text={text}>
      {ways.map(({ href, label }, index) => (
        <a key={href} class={index === 0 ? "button primary" : "button"} href={href}>
          {label}
        </a>
      ))}
    </Notice>
  );
}
