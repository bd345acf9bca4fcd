import { sides } from "../../api/game";
import type { Game, Side } from "../../api/generated";
import { analysisUrl, lineOfGame } from "../../api/line";
import { t } from "../../i18n";
import { Confirm } from "../../ui/Dialog";
import { loneSide } from "../../ui/players";
import type { ToolProps } from "../../ui/Tool";
import type { Playback } from "../../ui/usePlayback";
import { StopQuestion } from "./StopQuestion";
import type { Session } from "./useGame";

/** What the game page asks before doing. */
export type Overlay = "resign" | "stop" | "undo";

interface Context {
  session: Session;
  playback: Playback;
  /** A person can move on the board as it is shown. */
  playable: boolean;
  open: (overlay: Overlay) => void;
  turn: () => void;
  bottom: Side;
}

/** What a player can do besides moving, for each layout to arrange. */
export function gameTools({ session, playback, playable, open, turn, bottom }: Context) {
  const { game, pending } = session;
  const act: Session["act"] = (command) => {
    playback.goTo(playback.count);
    session.act(command);
  };
  const ended = game.outcome.ending !== null;
  const line = lineOfGame(game);

  const tools = {
    undo: {
      icon: "undo",
      label: t("play.undo"),
      disabled: !game.canUndo && !pending,
      onClick: () => (ended ? open("undo") : act({ type: "undo" })),
    },
    hint: {
      icon: "hint",
      label: t(session.hint?.reason ? "puzzle.which-pit" : "play.hint"),
      disabled: !playable,
      onClick: session.askHint,
    },
    stop: { icon: "stop", label: t("play.stop"), disabled: ended, onClick: () => open("stop") },
    resign: { icon: "resign", label: t("play.resign"), disabled: ended, onClick: () => open("resign") },
    turn: { icon: "turn", label: t("play.turn"), onClick: turn },
    review: { icon: "review", label: t("review.open"), href: `/review?game=${game.id}` },
    analysis: {
      icon: "analysis",
      label: t("review.analyse"),
      href: analysisUrl(line, line.moves.slice(0, playback.ply), { id: game.id, side: bottom }),
    },
    download: { icon: "download", label: t("play.download"), onClick: session.save },
  } satisfies Record<string, ToolProps>;

  /** The way to end the game that the position invites, once its move has been seen. */
  function urged(): ToolProps | undefined {
    const { settled, browsing } = playback;
    if (ended || browsing) return undefined;
    if (game.computerOffers && !pending && settled.ply === game.moveCount) {
      return { icon: "check", label: t("play.accept"), primary: true, onClick: () => act({ type: "stop" }) };
    }
    if (game.canFinish && (settled.outcome ?? settled.last?.outcome)?.winner) {
      return { icon: "check", label: t("play.finish"), primary: true, onClick: () => act({ type: "finish" }) };
    }
    return undefined;
  }

  return { ...tools, urged: urged(), act };
}

interface QuestionProps {
  about: Overlay;
  game: Game;
  act: Session["act"];
  onClose: () => void;
}

export function Question({ about, game, act, onClose }: QuestionProps) {
  const lone = loneSide(game.levels);
  if (about === "stop") {
    return <StopQuestion score={game.stopScore} lone={lone} act={() => act({ type: "stop" })} onClose={onClose} />;
  }
  const answers = {
    undo: [{ label: t("play.undo.yes"), act: () => act({ type: "undo" }) }],
    resign: lone
      ? [{ label: t("play.resign"), act: () => act({ type: "resign" }) }]
      : sides.map((side) => ({ label: t(`play.resign.${side}`), act: () => act({ type: "resign", side }) })),
  };
  return (
    <Confirm
      title={t(`play.${about}.title`)}
      text={t(`play.${about}.text`)}
      answers={answers[about]}
      refusal={t(about === "undo" ? "play.undo.no" : "play.on")}
      onClose={onClose}
    />
  );
}
