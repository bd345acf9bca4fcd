import { ofSide, opposite } from "../../api/game";
import { t } from "../../i18n";
import { loneSide } from "../../ui/players";
import type { Playback } from "../../ui/usePlayback";
import type { Session } from "./useGame";

interface StatusProps {
  session: Session;
  playback: Playback;
  /** What the board says of a pit. */
  explanation: string;
  problem: string;
}

/** What there is to know of the present position, beyond whose turn it is. */
function standing({ game }: Session, { settled }: Playback): string {
  const { outcome, ply, position } = settled;
  if (outcome?.ending) return `${outcome.result} ${outcome.reason}`;
  if (!outcome || ply !== game.moveCount) return "";
  if (game.computerOffers) {
    const [Yours, Theirs] = [ofSide(game.stopScore, position.turn), ofSide(game.stopScore, opposite(position.turn))];
    return t("play.offered", { Yours, Theirs });
  }
  if (game.repeated) return t("standing.repeated");
  // It is news until each side has moved; after that the button to finish says enough.
  if (game.canFinish && !game.moves[ply - 3]?.outcome.winner) return outcome.reason;
  return "";
}

function prompt({ game }: Session, { frame, settled }: Playback): string {
  const { turn } = settled.position;
  if (frame.ply !== settled.ply || ofSide(game.levels, turn) > 0) return "";
  const whose = loneSide(game.levels) ? t("turn.yours") : t("turn.side", { Side: t(`side.${turn}`) });
  return settled.ply === 0 ? `${whose} ${t("play.begin")}` : whose;
}

export function Status({ session, playback, explanation, problem }: StatusProps) {
  const offline = session.unsent ? `${t("room.reconnecting")} ${session.note}` : t("play.offline");
  const trouble = session.offline ? offline : problem || session.problem;
  const news = playback.browsing
    ? ""
    : session.note || session.hint?.reason || session.hint?.text || standing(session, playback);
  return (
    <StatusLines
      playback={playback}
      trouble={trouble}
      remark={explanation || news}
      prompt={prompt(session, playback)}
    />
  );
}

interface StatusLinesProps {
  playback: Playback;
  /** In order of urgency. */
  trouble: string | undefined;
  remark: string;
  prompt: string;
}

/** The last move in words, and under it the one thing that most needs saying. */
export function StatusLines({
  playback: { frame, settled, browsing, count },
  trouble,
  remark,
  prompt,
}: StatusLinesProps) {
  const { last, ply } = settled;
  const urgent = trouble || remark;
  // A phone has room for one of the two lines, and the bars already show whose turn it is.
  const look = last && !urgent && !browsing ? "game-remark crowded" : "game-remark";
  return (
    <>
      <p key={ply} class={urgent ? "game-told crowded" : "game-told"}>
        {last?.told}
      </p>
      <p class={trouble ? "problem" : look}>
        {urgent || (browsing ? t("moves.browsing", { Number: frame.ply, Total: count }) : prompt)}
      </p>
    </>
  );
}
