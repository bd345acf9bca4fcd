import { useLayoutEffect, useState } from "preact/hooks";
import type { Account, Position } from "../api/generated";
import { settings } from "../settings";
import { collecting, type Frame, moving } from "./frames";
import { arrange, countsOf, type Gathering, type Heaps, holds } from "./heaps";
import { play } from "./sound";

const paces = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

const pace = (): number => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : paces[settings.get().speed]);

/** Shows frames in turn, on the way to the last position that it was given. */
class Projector {
  /** Undefined at rest. Its duration is at the chosen speed. */
  frame: Frame | undefined;
  /** How the seeds will lie once every frame has been shown. */
  heaps: Heaps;
  private queue: Frame[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private position: Position,
    gathering: Gathering,
    private readonly redraw: () => void,
  ) {
    this.heaps = arrange(countsOf(position, gathering));
  }

  follow(position: Position, last: Account | undefined, gathering: Gathering): void {
    const counts = countsOf(position, gathering);
    const moved = position.text !== this.position.text;
    if (!moved && holds(this.heaps, counts)) return;
    const frames = moved && last?.side === this.position.turn ? moving(this.heaps, last) : [];
    const sown = frames.at(-1)?.heaps ?? this.heaps;
    this.position = position;
    if (!holds(sown, countsOf(position)) || (moved && frames.length === 0)) {
      this.heaps = arrange(counts, this.heaps);
      this.skip();
      return;
    }
    frames.push(...collecting(sown, gathering));
    this.heaps = frames.at(-1)?.heaps ?? sown;
    this.queue.push(...frames);
    if (pace() === 0) play(frames.findLast((frame) => frame.sound)?.sound);
    if (!this.frame) this.advance();
  }

  skip(): void {
    this.stop();
    this.frame = undefined;
    this.redraw();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.queue = [];
  }

  private advance(): void {
    const next = this.queue.shift();
    // A hidden tab's timers crawl, and nobody is watching.
    if (!next || pace() === 0 || document.hidden) {
      this.skip();
      return;
    }
    this.frame = { ...next, duration: next.duration * pace() };
    this.timer = setTimeout(() => this.advance(), this.frame.duration);
    play(next.sound, this.frame.duration);
    this.redraw();
  }
}

export function useAnimation(position: Position, last: Account | undefined, gathering: Gathering = []) {
  const [, setDrawn] = useState(0);
  const [projector] = useState(() => new Projector(position, gathering, () => setDrawn((count) => count + 1)));
  useLayoutEffect(() => projector.follow(position, last, gathering));
  useLayoutEffect(() => () => projector.stop(), [projector]);
  const { frame } = projector;
  return {
    frame,
    heaps: frame?.heaps ?? projector.heaps,
    skip: () => projector.skip(),
    /** True as soon as an animation starts, which is one render before its first frame. */
    running: () => projector.frame !== undefined,
  };
}
