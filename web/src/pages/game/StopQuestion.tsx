import { ofSide, opposite } from "../../api/game";
import type { Game, Side } from "../../api/generated";
import { t } from "../../i18n";
import { Confirm } from "../../ui/Dialog";

/** What a stop would make the score: for the side that faces the computer, or else for two people. */
export function sayScore(score: Game["stopScore"], lone?: Side): string {
  return lone
    ? t("offer.score.yours", { Yours: ofSide(score, lone), Theirs: ofSide(score, opposite(lone)) })
    : t("offer.score", { South: score[0], North: score[1] });
}

interface StopQuestionProps {
  score: Game["stopScore"];
  /** The side that faces the computer. Without one, two people answer together. */
  lone: Side | undefined;
  act: () => void;
  onClose: () => void;
}

export function StopQuestion({ score, lone, act, onClose }: StopQuestionProps) {
  return (
    <Confirm
      title={t("play.stop.title")}
      text={`${t(lone ? "play.stop.computer" : "play.stop.text")} ${sayScore(score, lone)}`}
      answers={[{ label: t(lone ? "play.stop" : "play.stop.agree"), act }]}
      refusal={t("play.on")}
      onClose={onClose}
    />
  );
}
