// How to tile a box with boards. The measures are those of wall.css.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Size {
  width: number;
  height: number;
}

const gap = 10;
const widest = 620;
/** Below this the counts cannot be read. */
export const narrowest = 165;

/** A tile's lettering, in pixels. */
export const typeOf = (width: number): number => Math.max(12.5, width / 19);

/** The wood, and a line of names above and below it. */
const heightOf = (width: number) => 0.39 * width + 3.9 * typeOf(width);

const widthIn = (box: Size, columns: number) => Math.floor((box.width + gap) / columns - gap);
const rowsIn = (box: Size, width: number) => Math.floor((box.height + gap) / (heightOf(width) + gap));

/** How many tiles of a width a box holds. */
export const capacity = (box: Size, width: number): number =>
  Math.max(1, Math.floor((box.width + gap) / (width + gap)) * rowsIn(box, width));

/** The widest tiles with which all are in view, or else the narrowest that fill a row. */
export function tileWidth(box: Size, count: number): number {
  for (let width = Math.min(widest, Math.floor(box.width)); width >= narrowest; width--) {
    if (rowsIn(box, width) > 0 && capacity(box, width) >= count) return width;
  }
  return widthIn(box, Math.max(1, Math.floor((box.width + gap) / (narrowest + gap))));
}

/** Follows the size of an element. */
export function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return { ref, size };
}
