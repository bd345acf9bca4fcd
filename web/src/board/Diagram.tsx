import { type Pit, sides } from "../api/game";
import type { Position } from "../api/generated";
import { layOut, placeOf, pointStyle, storeOf } from "./geometry";
import { arrange, countIn, countsOf, type Gathering } from "./heaps";
import { Seeds } from "./Seeds";
import { Labels, Rings, Slab } from "./Slab";

interface DiagramProps {
  position: Position;
  gathering?: Gathering;
  marked?: Pit[] | undefined;
  /** For screen readers. Without it the picture is decorative. */
  label?: string | undefined;
}

const layout = layOut({ upright: false, stretch: 1 }, "south");

/** A still picture of a board, always lying, as wide as its parent. */
export function Diagram({ position, gathering, marked = [], label }: DiagramProps) {
  const heaps = arrange(countsOf(position, gathering));
  return (
    <div class="board-diagram" role="img" aria-label={label} aria-hidden={!label}>
      <Slab layout={layout}>
        <div class="board-picture" aria-hidden="true">
          <Rings layout={layout} kind="marked" hollows={marked} />
          <Seeds layout={layout} heaps={heaps} />
          <Labels layout={layout} heaps={heaps} />
          {sides.map(storeOf).map((store) => (
            <span key={store} class="board-store" style={pointStyle(placeOf(layout, store).label)}>
              <span class="board-count">{countIn(heaps, store)}</span>
            </span>
          ))}
        </div>
      </Slab>
    </div>
  );
}
