import { opposite } from "../api/game";
import { t } from "../i18n";
import { StatusLines } from "../pages/game/Status";
import { sayScore } from "../pages/game/StopQuestion";
import type { Playback } from "../ui/usePlayback";
import { useAway, useUnconfirmed } from "./Seat";
import type { Room, Visit } from "./useRoom";

/** What is waiting for an answer. The absence is the opponent's, as useAbsence gives it. */
export function question({ you, offer, rematch, stopScore }: Room, absence: number | undefined): string {
  if (you && absence === 0) return t("room.claim.now", { Side: t(`side.${opposite(you)}`) });
  if (rematch) return t("room.rematch.begun");
  if (!offer) return "";
  const said = t(`room.${offer.by === you ? "asked" : "offer"}.${offer.kind}`, { Side: t(`side.${offer.by}`) });
  return offer.kind === "stop" ? `${said} ${sayScore(stopScore)}` : said;
}

function standing(room: Room, { settled }: Playback, absence: number | undefined): string {
  const { outcome, ply } = settled;
  if (outcome?.ending) return `${outcome.result} ${outcome.reason}`;
  if (room.you && absence) return t("room.claim.later", { Side: t(`side.${opposite(room.you)}`) });
  if (!outcome || ply !== room.moves.length || !room.you) return "";
  if (room.forfeitIn !== undefined) {
    return t(room.position.turn === room.you ? "room.fixture.move" : "room.fixture.wait");
  }
  if (room.repeated) return t("standing.repeated");
  // It is news until each side has moved; after that the button to finish says enough.
  return outcome.winner && !room.moves[ply - 3]?.outcome.winner ? outcome.reason : "";
}

function prompt(room: Room, { frame, settled }: Playback): string {
  if (frame.ply !== settled.ply) return "";
  const { turn } = settled.position;
  const whose = turn === room.you ? t("turn.yours") : t("turn.side", { Side: t(`side.${turn}`) });
  if (room.clock && settled.ply < 2) return `${whose} ${t("room.clock.waits")}`;
  return turn === room.you && settled.ply === 0 ? `${whose} ${t("play.begin")}` : whose;
}

interface StatusProps {
  visit: Visit;
  playback: Playback;
  absence: number | undefined;
  explanation: string;
}

export function Status({ visit, playback, absence, explanation }: StatusProps) {
  const { room, note, pending, awaited } = visit;
  const other = room.you && opposite(room.you);
  const left = useAway(visit, other) && room.canCallOff ? t("room.off.away", { Side: t(`side.${other}`) }) : "";
  const unconfirmed = useUnconfirmed(visit) ? t("room.unconfirmed") : "";
  const fate = note || unconfirmed || (awaited ? t("room.unanswered") : "");
  const trouble = visit.trouble && `${visit.trouble} ${fate}`;
  const asked = question(room, absence);
  const news = note || unconfirmed || asked || left || (playback.browsing ? "" : standing(room, playback, absence));
  // Buttons that answer a question must not be left without it.
  const usual = asked && !note && !room.rematch ? asked : explanation || news;
  const remark = room.paused ? note || t("room.paused") : usual;
  return (
    <StatusLines playback={playback} trouble={trouble} remark={remark} prompt={pending ? "" : prompt(room, playback)} />
  );
}
