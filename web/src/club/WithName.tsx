import type { ComponentChildren } from "preact";
import { call } from "../api/client";
import { playerName } from "../friends/name";
import { t } from "../i18n";
import { become } from "../player/me";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { deviceLabel } from "./me/label";
import { NameForm } from "./NameForm";
import { useMe } from "./useMe";

interface WithNameProps {
  /** The page around it has a heading already. */
  within?: boolean;
  children: ComponentChildren;
}

/** Asks a guest for a name, and shows its children to a player. */
export function WithName({ within, children }: WithNameProps) {
  const { me, problem } = useMe();
  if (!me) return problem ? <Notice alone={!within} icon="people" title={t("app.clubs.away")} text={problem} /> : null;
  if (me.name) return <>{children}</>;
  const Heading = within ? "h2" : "h1";
  const take = (name: string) => call("takeName", { name, label: deviceLabel() }).then(become);
  return (
    <div class={within ? undefined : "page"}>
      <section class="card me-stack me-greeting">
        <span class="portrait">
          <Icon name="person" />
        </span>
        <Heading>{t("me.take.title")}</Heading>
        <p class="soft">{t("me.take.text")}</p>
        <NameForm label={t("friends.name")} initial={playerName.get().name} verb={t("me.take")} onName={take} />
        <p class="soft me-small">{t("me.take.elsewhere")}</p>
      </section>
    </div>
  );
}
