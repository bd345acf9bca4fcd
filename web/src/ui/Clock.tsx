import { useEffect, useRef } from "preact/hooks";
import { type BySide, ofSide, sides } from "../api/game";
import type { Outcome, Side, TimeControl } from "../api/generated";
import { play } from "../board/sound";
import { t } from "../i18n";
import { reading, tenthsOf, useCountdown } from "./time";
import "./clock.css";

/** A sixth of the time, and from 10 seconds to a minute. */
export const lowMs = ({ initial }: TimeControl): number => 1000 * Math.min(60, Math.max(10, initial / 6));

/** A majority wins however the game stops, so the outcome's own reason leaves out a fallen flag or a player who left. */
export function explained(
  game: { outcome: Outcome; clock: TimeControl | null; left: BySide<number> },
  leaver?: Side | null,
): Outcome {
  const { outcome, clock, left } = game;
  const late = clock && sides.find((side) => ofSide(left, side) === 0);
  const side = late ?? leaver;
  if (outcome.ending !== "majority" || !side) return outcome;
  const why = t(late ? "room.stopped.time" : "room.stopped.left", { Side: t(`side.${side}`) });
  return { ...outcome, reason: `${why} ${outcome.reason}` };
}

interface ClockProps {
  control: TimeControl;
  side: Side;
  /** What is left, and the moment from which it counts down, if it does. */
  ms: number;
  since: number | undefined;
  /** The game's clocks have started, and it is not over. */
  started: boolean;
  /** Its player is at this device. */
  own: boolean;
  /** What keeps the time is out of reach. */
  stalled: boolean;
}

/** A screen reader reads it when asked, and hears one warning when its own time runs low. */
export function Clock({ control, side, ms, since, started, own, stalled }: ClockProps) {
  const left = useCountdown(ms, since, true);
  const low = left < lowMs(control) && (started || left === 0);
  // An increment may lift it out of the red at every move, which is no reason to warn again.
  const warned = useLatch(low && started && own, left > 2 * lowMs(control) || !started);
  useEffect(() => {
    if (warned) play("spared");
  }, [warned]);
  return (
    <>
      <span
        class="clock"
        role="timer"
        aria-label={t("room.clock.of", { Side: t(`side.${side}`) })}
        data-running={since !== undefined}
        data-low={low && !stalled}
        data-stalled={stalled}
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
