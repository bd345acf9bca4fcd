// Where seeds come to rest in a bowl.

import type { Point } from "./geometry";
import { random } from "./random";

export interface Rest extends Point {
  /** 0 on the wood, 1 on other seeds, and so on. */
  layer: number;
}

const tries = 160;

/** Each seed rolls to the free spot nearest the middle. A full layer is covered by a smaller one. */
function* fall(width: number, height: number, seedSize: number, variant: number): Generator<Rest, never> {
  const next = random(variant);
  const radius = Math.min(width, height) / 2;
  for (let layer = 0; ; layer++) {
    const reach = Math.max(radius - seedSize * (0.62 + 0.42 * layer), seedSize * 0.6);
    const [straightX, straightY] = [width / 2 - radius, height / 2 - radius];
    const lying: Rest[] = [];
    for (;;) {
      let best: Rest | undefined;
      let least = Number.POSITIVE_INFINITY;
      // The first seed of a layer gets few tries, so that it lands off centre.
      for (let left = lying.length === 0 ? 7 : tries; left > 0; left--) {
        const x = (2 * next() - 1) * (straightX + reach);
        const y = (2 * next() - 1) * (straightY + reach);
        const height = (x / (straightX + reach)) ** 2 + (y / (straightY + reach)) ** 2;
        if (height >= least) continue;
        if (Math.hypot(Math.max(0, Math.abs(x) - straightX), Math.max(0, Math.abs(y) - straightY)) > reach) continue;
        if (lying.some((other) => (other.x - x) ** 2 + (other.y - y) ** 2 < (0.92 * seedSize) ** 2)) continue;
        [best, least] = [{ x, y, layer }, height];
      }
      if (!best) break;
      lying.push(best);
      yield best;
    }
  }
}

const bowls = new Map<string, { rests: Rest[]; more: Generator<Rest, never> }>();

/** Where a bowl's nth seed lies, from its centre. Later seeds never move earlier ones. */
export function restOf(bed: { width: number; height: number }, seedSize: number, variant: number, nth: number): Rest {
  const key = `${bed.width} ${bed.height} ${seedSize} ${variant}`;
  const bowl = bowls.get(key) ?? { rests: [], more: fall(bed.width, bed.height, seedSize, variant) };
  bowls.set(key, bowl);
  for (;;) {
    const rest = bowl.rests[nth];
    if (rest) return rest;
    bowl.rests.push(bowl.more.next().value);
  }
}
