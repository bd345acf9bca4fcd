// A person's time in a game at one device. It passes only while the page shows it passing.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ofSide } from "../../api/game";
import type { Game } from "../../api/generated";
import { remembered } from "../../remembered";

/** Names a turn, which a charge of time leaves as it is. */
export const turnOf = ({ id, moveCount, position, outcome }: Game): string =>
  `${id} ${moveCount} ${position.text} ${outcome.ending}`;

/** The reading at which a clock last stopped. A page that is closing can write this, but may get no request out. */
const stopped = remembered("oware.clock.v1", { turn: "", ms: 0 }, null);

const storedMs = (game: Game) => ofSide(game.left, game.position.turn);

/** Keeps the mover's reading, not the time spent, so that what another tab has charged is not charged again. */
export class Timer {
  private turn = "";
  /** What was left at a moment, which is undefined while it stands still. */
  ms = 0;
  since: number | undefined;

  /** Takes up a new revision. */
  follow(game: Game): void {
    if (turnOf(game) !== this.turn) {
      const last = stopped.get();
      [this.turn, this.since] = [turnOf(game), undefined];
      this.ms = last.turn === this.turn && last.ms >= 0 ? last.ms : Number.POSITIVE_INFINITY;
    }
    if (storedMs(game) >= this.left()) return;
    this.ms = storedMs(game);
    if (this.since !== undefined) this.since = performance.now();
  }

  left(): number {
    return Math.max(0, this.since === undefined ? this.ms : this.ms - (performance.now() - this.since));
  }

  /** What a revision of the present turn has yet to be charged. */
  owed(game: Game): number {
    return turnOf(game) === this.turn ? Math.max(0, Math.floor(storedMs(game) - this.left())) : 0;
  }

  start(): void {
    this.since ??= performance.now();
  }

  stop(): void {
    if (this.since === undefined) return;
    [this.ms, this.since] = [this.left(), undefined];
    stopped.set({ turn: this.turn, ms: this.ms });
  }
}

/** Runs a timer while it is wanted and in view, and has the game charged when the flag falls or nobody is looking. */
export function useRunning(timer: Timer, game: Game, wanted: boolean, charge: () => void): void {
  const [, setSince] = useState<number>();
  const latest = useRef(charge);
  latest.current = charge;

  useLayoutEffect(() => {
    if (!wanted) return;
    let flag: ReturnType<typeof setTimeout> | undefined;
    function watchFlag(): void {
      if (timer.left() > 0) flag = setTimeout(watchFlag, timer.left() + 1);
      else latest.current();
    }
    function show(visible: boolean): void {
      clearTimeout(flag);
      if (visible) {
        timer.start();
        watchFlag();
      } else if (timer.since !== undefined) {
        timer.stop();
        latest.current();
      }
      setSince(timer.since);
    }
    const listening = new AbortController();
    const { signal } = listening;
    const look = () => show(!document.hidden);
    document.addEventListener("visibilitychange", look, { signal });
    addEventListener("pageshow", look, { signal });
    addEventListener("pagehide", () => show(false), { signal });
    look();
    return () => {
      listening.abort();
      clearTimeout(flag);
      timer.stop();
      setSince(undefined);
    };
  }, [timer, game, wanted]);

  useLayoutEffect(() => () => latest.current(), []);
}
