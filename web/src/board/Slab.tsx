import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { boxStyle, type Hollow, type Layout, letterOf, pits, placeOf, pointStyle } from "./geometry";
import { countIn, type Heaps } from "./heaps";
import { woodFor } from "./wood";
import "./board.css";

/** Tells board.css the size of each slab's parent, since iOS 15 has no container units. */
const rooms = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const { style } = target as HTMLElement;
    style.setProperty("--room-width", `${contentRect.width}px`);
    style.setProperty("--room-height", `${contentRect.height}px`);
  }
});

/** The wood, and the frame of reference for all that lies on it. */
export function Slab({ layout, children }: { layout: Layout; children: ComponentChildren }) {
  const slab = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const room = slab.current?.parentElement;
    if (!room) return;
    rooms.observe(room);
    return () => rooms.unobserve(room);
  }, []);
  return (
    <div
      ref={slab}
      class="board-slab"
      data-upright={layout.upright}
      style={{ "--width": layout.width, "--height": layout.height }}
    >
      <div class="board-face">
        <img class="board-wood" src={woodFor(layout)} alt="" draggable={false} />
        {children}
      </div>
    </div>
  );
}

type RingKind =
  "last" | "marked" | "lifted" | "sown" | "skipped" | "landing" | "taken" | "spared" | "threat" | "kroo" | "named";

/** A light on the rim of each hollow given. */
export function Rings({ layout, kind, hollows }: { layout: Layout; kind: RingKind; hollows: Hollow[] }) {
  return (
    <>
      {[...new Set(hollows)].map((hollow) => (
        <span key={hollow} class="board-ring" data-kind={kind} style={boxStyle(placeOf(layout, hollow).bowl)} />
      ))}
    </>
  );
}

/** Each pit's letter and count. */
export function Labels({ layout, heaps }: { layout: Layout; heaps: Heaps }) {
  return (
    <>
      {pits.map((pit) => (
        <span key={pit} class="board-label" style={pointStyle(placeOf(layout, pit).label)}>
          <span class="board-letter">{letterOf(pit)}</span>
          <span class="board-count" data-empty={countIn(heaps, pit) === 0}>
            {countIn(heaps, pit)}
          </span>
        </span>
      ))}
    </>
  );
}
