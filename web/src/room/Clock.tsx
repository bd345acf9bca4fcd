import { useEffect, useRef } from "preact/hooks";
import { ofSide } from "../api/game";
import type { Side, TimeControl } from "../api/generated";
import { play } from "../board/sound";
import { t } from "../i18n";
import { reading, tenthsOf, useCountdown } from "./time";
import type { Visit } from "./useRoom";

/** A sixth of the time, and from 10 seconds to a minute. */
export const lowMs = ({ initial }: TimeControl): number => 1000 * Math.min(60, Math.max(10, initial / 6));

/** A screen reader reads it when asked, and hears one warning when its own time runs low. */
export function Clock({ visit, control, side }: { visit: Visit; control: TimeControl; side: Side }) {
  const { room, heldAt, trouble } = visit;
  const charged = room.running && room.position.turn === side;
  const running = charged && heldAt === undefined;
  const spent = charged && heldAt !== undefined ? Math.max(0, heldAt - room.at) : 0;
  const left = useCountdown(Math.max(0, ofSide(room.left, side) - spent), running ? room.at : undefined, true);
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
        data-low={low && !trouble}
        data-stalled={trouble !== undefined}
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
