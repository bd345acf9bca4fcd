import { useEffect, useRef } from "preact/hooks";
import { ofSide } from "../api/game";
import type { Side, TimeControl } from "../api/generated";
import { play } from "../board/sound";
import { t } from "../i18n";
import { reading, tenthsOf, useCountdown } from "./time";
import type { Room } from "./useRoom";

/** A sixth of the time, and from 10 seconds to a minute. */
export const lowMs = ({ initial }: TimeControl): number => 1000 * Math.min(60, Math.max(10, initial / 6));

/** A screen reader reads it when asked, and hears one warning when its own time runs low. */
export function Clock({ room, control, side }: { room: Room; control: TimeControl; side: Side }) {
  const running = room.running && room.position.turn === side;
  const left = useCountdown(ofSide(room.left, side), running ? room.at : undefined, true);
  const low = left < lowMs(control) && (room.running || left === 0);
  // An increment may lift it out of the red at every move, which is no reason to warn again.
  const warned = useLatch(low && room.running && side === room.you, left > 2 * lowMs(control) || !room.running);
  useEffect(() => {
    if (warned) play("spared");
  }, [warned]);
  return (
    <>
      <span
        class="clock"
        role="timer"
        aria-label={t("room.clock.of", { Side: t(`side.${side}`) })}
        data-running={running}
        data-low={low}
      >
        {reading(left)}
        <small>{tenthsOf(left)}</small>
      </span>
      <span class="sr-only" aria-live="assertive">
        {warned && t("room.clock.low")}
      </span>
    </>
  );
}

function useLatch(set: boolean, reset: boolean): boolean {
  const latch = useRef(false);
  latch.current = set || (latch.current && !reset);
  return latch.current;
}
