import { t } from "../../i18n";
import { Notice } from "../../ui/Notice";
import { useTitle } from "../../ui/router";

/** Stands in for a game that cannot be opened. */
export function Unavailable({ text, newGameUrl }: { text: string; newGameUrl: string }) {
  useTitle(t("play.unavailable"));
  return (
    <Notice alone icon="seed" title={t("play.unavailable")} text={text}>
      <a class="button primary" href={newGameUrl}>
        {t("play.new")}
      </a>
      <a class="button" href="/games">
        {t("nav.games")}
      </a>
    </Notice>
  );
}
