// What a coach would trace on the board with a finger.

import { type Pit, seedsIn } from "../api/game";
import type { Account } from "../api/generated";
import { t } from "../i18n";
import { stopsOf } from "./frames";
import { type Layout, type Point, placeOf, storeOf } from "./geometry";
import { pitsOf, Tag } from "./Marks";
import { Rings } from "./Slab";

export interface Stroke {
  /** A move from the position on show. */
  move: Account;
  tone: "plain" | "good" | "bad";
}

export interface Drawing {
  stroke?: Stroke | undefined;
  /** Pits that could be harvested. */
  threatened?: Pit[] | undefined;
  kroos?: Pit[] | undefined;
  /** Pits that the words beside the board are about. */
  named?: Pit[] | undefined;
}

const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** The path runs along the pits' inner rims, clear of the seeds. A sowing that laps the board winds outwards. */
function routeOf(layout: Layout, move: Account): Point[] {
  const { pit, sown } = move;
  const stops = [pit, ...stopsOf(move)];
  const route = stops.map((stop, nth) => {
    const { tag, bowl } = placeOf(layout, stop);
    return between(tag, bowl, sown.length < 12 ? 0.08 : (0.5 * nth) / sown.length - 0.1);
  });
  const { tag, bowl } = placeOf(layout, pit);
  return [between(tag, bowl, 0.5), ...route];
}

function Sowing({ layout, stroke: { move, tone } }: { layout: Layout; stroke: Stroke }) {
  const route = routeOf(layout, move);
  const [before, end] = route.slice(-2) as [Point, Point];
  const turn = (Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI;
  const shape = (
    <>
      <polyline points={route.map(({ x, y }) => `${x},${y}`).join(" ")} />
      <circle cx={route[0]?.x} cy={route[0]?.y} r={4} />
      <path d="M8 0l-17-9v18z" transform={`translate(${end.x} ${end.y}) rotate(${turn})`} />
    </>
  );
  const kind = tone === "bad" ? "threat" : "taken";
  const store = storeOf(move.side);
  const taken = seedsIn(move.harvest);
  return (
    <>
      <Rings layout={layout} kind="landing" hollows={move.sown.slice(-1)} />
      <Rings layout={layout} kind={kind} hollows={taken > 0 ? [...pitsOf(move.harvest), store] : []} />
      <Rings layout={layout} kind="spared" hollows={pitsOf(move.cancelled)} />
      <svg class="board-stroke" data-tone={tone} viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
        <g class="board-stroke-edge">{shape}</g>
        {shape}
      </svg>
      {taken > 0 && (
        <Tag layout={layout} hollow={store} kind={kind}>
          +{taken}
        </Tag>
      )}
    </>
  );
}

export function Drawn({ layout, drawing }: { layout: Layout; drawing: Drawing }) {
  const { stroke, threatened = [], kroos = [], named = [] } = drawing;
  return (
    <>
      <Rings layout={layout} kind="named" hollows={named} />
      <Rings layout={layout} kind="kroo" hollows={kroos} />
      <Rings layout={layout} kind="threat" hollows={threatened} />
      {kroos.map((pit) => (
        <Tag key={pit} layout={layout} hollow={pit} kind="kroo">
          {t("board.kroo")}
        </Tag>
      ))}
      {stroke && <Sowing layout={layout} stroke={stroke} />}
    </>
  );
}
