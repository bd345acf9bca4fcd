import { t } from "../../i18n";
import { Notice } from "../../ui/Notice";
import { useTitle } from "../../ui/router";
import { isOffline, messageOf } from "../sync";
import { GameView } from "./GameView";
import { useGame } from "./useGame";

export function GamePage({ id }: { id: string }) {
  const { session, failure } = useGame(id);
  if (session) return <GameView session={session} />;
  return failure ? <Unavailable failure={failure} /> : null;
}

function Unavailable({ failure }: { failure: unknown }) {
  useTitle(t("play.unavailable"));
  return (
    <Notice
      alone
      icon="seed"
      title={t("play.unavailable")}
      text={isOffline(failure) ? t("play.offline") : messageOf(failure)}
    >
      <a class="button primary" href="/">
        {t("play.new")}
      </a>
      <a class="button" href="/games">
        {t("nav.games")}
      </a>
    </Notice>
  );
}
