import { codeOf, isOffline, messageOf } from "../../api/error";
import { t } from "../../i18n";
import { GameView } from "./GameView";
import { Unavailable } from "./Unavailable";
import { useGame } from "./useGame";

export function GamePage({ id }: { id: string }) {
  const { session, failure } = useGame(id);
  if (session) return <GameView session={session} />;
  if (!failure) return null;
  return (
    <Unavailable
      text={isOffline(failure) ? t("play.offline") : messageOf(failure)}
      newGameUrl="/"
      damaged={codeOf(failure) === "damaged"}
    />
  );
}
