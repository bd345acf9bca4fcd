import type { ComponentChildren } from "preact";
import { ofSide } from "../api/game";
import type { Side } from "../api/generated";
import { t } from "../i18n";
import { PlayerBar } from "../ui/PlayerBar";
import { computerName, portrait } from "../ui/players";
import type { Playback } from "../ui/usePlayback";
import { Clock } from "./Clock";
import { reading, useCountdown, useLasting } from "./time";
import type { Room } from "./useRoom";

/** A page that is only being loaded again has not gone away. */
const graceMs = 1500;

export function seatName({ seats }: Room, side: Side): string {
  const { name, level } = ofSide(seats, side);
  return level > 0 ? t(`level.${level}`) : name || t(`side.${side}`);
}

/** For a player who is away, the milliseconds until the other may claim the game. */
export function useAbsence(room: Room, side: Side | null): number | undefined {
  const claimIn = side && room.stage === "playing" ? ofSide(room.claimIn, side) : null;
  const left = useCountdown(claimIn ?? 0, claimIn === null ? undefined : room.at);
  return useLasting(claimIn !== null, graceMs) ? left : undefined;
}

interface SeatProps {
  room: Room;
  playback: Playback;
  side: Side;
  children?: ComponentChildren;
}

export function Seat({ room, playback, side, children }: SeatProps) {
  const { frame, settled, browsing } = playback;
  const { level } = ofSide(room.seats, side);
  const absence = useAbsence(room, side);
  const toMove = frame.ply === settled.ply && settled.position.turn === side && room.stage === "playing" && !browsing;
  const counting = absence && room.you ? t("room.away.until", { Time: reading(absence) }) : t("room.away");
  const away = absence === undefined ? undefined : counting;
  const own = side === room.you;
  const row = t(`side.${side}`);
  return (
    <div class="seat" data-away={away !== undefined}>
      <PlayerBar
        icon={portrait(level)}
        name={level > 0 ? computerName(level) : seatName(room, side)}
        detail={away ?? (own ? `${t("player.you")} · ${row}` : row)}
        score={ofSide(settled.outcome?.score ?? settled.position.stores, side)}
        turn={toMove ? (away ?? t(own ? "turn.yours" : "turn.thinking")) : undefined}
      >
        {children}
        {room.clock && <Clock room={room} control={room.clock} side={side} />}
      </PlayerBar>
    </div>
  );
}
