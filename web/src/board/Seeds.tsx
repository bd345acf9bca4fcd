import type { Frame } from "./frames";
import { type Layout, placeOf, units } from "./geometry";
import { palmOf } from "./Hand";
import { type Heaps, inHand, type Seed } from "./heaps";
import { random } from "./random";
import { restOf } from "./scatter";

const palm = { width: 68, height: 76 };

/** Nickernuts: mostly a greenish grey, some bluer, a few ochre; none quite round. */
function looksOf(seed: Seed, size: number) {
  const next = random(100 + seed);
  const between = (low: number, high: number) => Math.round(low + (high - low) * next());
  const kind = next();
  const [hue, saturation] = kind < 0.6 ? [between(65, 110), 13] : kind < 0.84 ? [between(150, 200), 9] : [43, 36];
  const [left, top] = [between(43, 57), between(43, 57)];
  return {
    width: units(size * (0.93 + 0.15 * next())),
    height: units(size * (0.9 + 0.13 * next())),
    borderRadius: `${left}% ${100 - left}% ${100 - left}% ${left}% / ${top}% ${top}% ${100 - top}% ${100 - top}%`,
    "--tint": `hsl(${hue} ${saturation}% ${between(58, 75)}%)`,
    "--eye": `${between(15, 85)}% ${between(55, 90)}%`,
  };
}

interface SeedsProps {
  layout: Layout;
  heaps: Heaps;
  /** The step of a move that is on show. */
  frame?: Frame | undefined;
}

export function Seeds({ layout, heaps, frame }: SeedsProps) {
  const hand = frame?.hand && palmOf(layout, frame.hand);
  const seeds = heaps.flatMap((heap, hollow) =>
    heap.map((seed, nth) => {
      const held = hollow === inHand;
      const bed = held ? { x: 0, y: 0, ...hand, ...palm } : placeOf(layout, hollow).bed;
      const rest = restOf(bed, layout.seedSize, hollow, nth);
      const moving = held || frame?.flying?.includes(seed);
      const style = {
        ...looksOf(seed, layout.seedSize),
        transform: `translate(${units(bed.x + rest.x)}, ${units(bed.y + rest.y)}) scale(${1 + 0.025 * Math.min(rest.layer, 3)})`,
        zIndex: (moving ? 110 : 2) + nth,
        transitionDuration: `${moving ? frame?.duration : 0}ms`,
      };
      return { seed, style };
    }),
  );
  // A steady order in the document, as moving an element would cut its transition short.
  seeds.sort((a, b) => a.seed - b.seed);
  return (
    <>
      {seeds.map(({ seed, style }) => (
        <span key={seed} class="board-seed" style={style} />
      ))}
    </>
  );
}
