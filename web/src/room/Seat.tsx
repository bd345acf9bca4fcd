import type { ComponentChildren } from "preact";
import { ofSide } from "../api/game";
import type { Side, TimeControl } from "../api/generated";
import { t } from "../i18n";
import { Clock } from "../ui/Clock";
import { PlayerBar } from "../ui/PlayerBar";
import { computerName, portrait } from "../ui/players";
import { reading, useCountdown, useLasting } from "../ui/time";
import type { Playback } from "../ui/usePlayback";
import type { Room, Visit } from "./useRoom";

/** A page that is only being loaded again has not gone away. */
const graceMs = 1500;
/** A move that is confirmed sooner than this needs no word. */
const promptMs = 400;

export function seatName({ seats }: Room, side: Side): string {
  const { name, level } = ofSide(seats, side);
  return level > 0 ? t(`level.${level}`) : name || t(`side.${side}`);
}

/** Whether a player is away while the other waits for a move, or for an answer about a rematch. */
export function useAway({ room, trouble }: Visit, side: Side | null): boolean {
  const wanted = !trouble && (room.stage === "playing" || room.offer !== null);
  return useLasting(wanted && side !== null && ofSide(room.claimIn, side) !== null, graceMs);
}

/** For a player who is away, the milliseconds until the other may claim the game. One that has not begun is called off or forfeited instead. */
export function useAbsence(visit: Visit, side: Side | null): number | undefined {
  const { room } = visit;
  const begun = room.stage === "playing" && !room.canCallOff && room.forfeitIn === undefined;
  const claimIn = side && begun ? ofSide(room.claimIn, side) : null;
  const left = useCountdown(claimIn ?? 0, claimIn === null ? undefined : room.at);
  return useAway(visit, side) && claimIn !== null ? left : undefined;
}

export const useUnconfirmed = ({ pending }: Visit): boolean => useLasting(pending !== undefined, promptMs);

function SeatClock({ visit, control, side }: { visit: Visit; control: TimeControl; side: Side }) {
  const { room, heldAt, trouble } = visit;
  const charged = room.running && room.position.turn === side;
  const spent = charged && heldAt !== undefined ? Math.max(0, heldAt - room.at) : 0;
  return (
    <Clock
      control={control}
      side={side}
      ms={Math.max(0, ofSide(room.left, side) - spent)}
      since={charged && heldAt === undefined ? room.at : undefined}
      started={room.running}
      own={side === room.you}
      stalled={trouble !== undefined}
    />
  );
}

interface SeatProps {
  visit: Visit;
  playback: Playback;
  side: Side;
  children?: ComponentChildren;
}

export function Seat({ visit, playback, side, children }: SeatProps) {
  const { room, pending, trouble } = visit;
  const { frame, settled, browsing } = playback;
  const { level } = ofSide(room.seats, side);
  const absence = useAbsence(visit, side);
  const toMove = frame.ply === settled.ply && settled.position.turn === side && room.stage === "playing" && !browsing;
  const counting = absence && room.you ? t("room.away.until", { Time: reading(absence) }) : t("room.away");
  const away = useAway(visit, side) ? counting : undefined;
  const own = side === room.you;
  const sending = useUnconfirmed(visit) && own;
  // Nobody thinks about a move that has not arrived.
  const known = !pending && (own || !trouble);
  const turn = toMove && known ? (away ?? t(own ? "turn.yours" : "turn.thinking")) : undefined;
  const row = t(`side.${side}`);
  return (
    <div class="seat" data-away={away !== undefined}>
      <PlayerBar
        icon={portrait(level)}
        name={level > 0 ? computerName(level) : seatName(room, side)}
        detail={away ?? (own ? `${t("player.you")} · ${row}` : row)}
        score={ofSide(settled.outcome?.score ?? settled.position.stores, side)}
        turn={sending ? t("room.sending") : turn}
      >
        {children}
        {room.clock && <SeatClock visit={visit} control={room.clock} side={side} />}
      </PlayerBar>
    </div>
  );
}
