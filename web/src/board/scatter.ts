// Where seeds come to rest in a bowl.

import type { Point } from "./geometry";
import { random } from "./random";

interface Rest extends Point {
  /** 0 on the wood, 1 on other seeds, and so on. */
  layer: number;
}

const tries = 150;

/** Each seed rolls against another, as near the middle as it can. A full layer is covered by a smaller one. */
function* fall(width: number, height: number, seedSize: number, variant: number): Generator<Rest, never> {
  const next = random(variant);
  const radius = Math.min(width, height) / 2;
  const [straightX, straightY] = [width / 2 - radius, height / 2 - radius];
  const around = (centre: Point, distance: number): Point => {
    const angle = 2 * Math.PI * next();
    return { x: centre.x + distance * Math.cos(angle), y: centre.y + distance * Math.sin(angle) };
  };
  const rise = ({ x, y }: Point) => x ** 2 / width + y ** 2 / height;
  for (let layer = 0; ; layer++) {
    const reach = Math.max(radius - seedSize * (0.52 + 0.3 * layer), seedSize * 0.9);
    const lying: Point[] = [];
    const free = ({ x, y }: Point) =>
      Math.hypot(Math.max(0, Math.abs(x) - straightX), Math.max(0, Math.abs(y) - straightY)) <= reach &&
      lying.every((other) => (other.x - x) ** 2 + (other.y - y) ** 2 >= (0.9 * seedSize) ** 2);
    let best: Point | undefined = around({ x: 0, y: 0 }, seedSize * (0.2 + 0.35 * next()));
    while (best) {
      lying.push(best);
      yield { ...best, layer };
      best = undefined;
      // The first few seeds settle loosely, which makes them easier to count.
      const loose = layer === 0 && lying.length < 4;
      for (let attempt = 0; attempt < (loose ? 12 : tries) || (loose && !best && attempt < tries); attempt++) {
        const spot = around(lying[attempt % lying.length] as Point, seedSize * (loose ? 1.04 : 0.95));
        if ((!best || rise(spot) < rise(best)) && free(spot)) best = spot;
      }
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
