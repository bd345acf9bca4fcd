// Where everything lies, in units of which a hundred part one pit from the next.

import { type Pit, sides } from "../api/game";
import type { Side } from "../api/generated";

export interface Point {
  x: number;
  y: number;
}

/** A centre and a size. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** A pit, or 12 and 13 for South's and North's stores. */
export type Hollow = number;

interface Place {
  bowl: Box;
  /** The part of the bowl in which seeds come to rest. */
  bed: Box;
  /** What answers a tap. */
  target: Box;
  label: Point;
  /** On the rim, opposite the label. */
  tag: Point;
  /** Beyond the label, clear of the seeds. */
  badge: Point;
}

/** The form of the wood. */
export interface Shape {
  upright: boolean;
  /** How far the pits are drawn out across the board: 1 is round. */
  stretch: number;
  /** An upright board is wider by a ledge on each side, for badges. */
  ledged?: boolean;
}

export interface Layout extends Shape {
  width: number;
  height: number;
  bottom: Side;
  seedSize: number;
  /** By Hollow. */
  places: Place[];
}

export const pitch = 100;
export const pits: Pit[] = Array.from({ length: 12 }, (_, pit) => pit);
export const letterOf = (pit: Pit): string => "ABCDEFabcdef".charAt(pit);
export const ownerOf = (pit: Pit): Side => (pit < 6 ? "south" : "north");
export const storeOf = (side: Side): Hollow => (side === "south" ? 12 : 13);

const bowlSize = 90;
const spine = 26;
const endRim = 22;
const storeLabel = 58;

function measure({ upright, stretch, ledged }: Shape) {
  const bowl = bowlSize * stretch;
  const store = upright ? 80 : 94;
  const band = upright ? 80 : 62;
  const ledge = upright && ledged ? 104 : 0;
  const [length, breadth] = [6 * pitch + 2 * (8 + store + endRim), 2 * (bowl + band + ledge) + spine];
  return { bowl, store, band, ledge, length, breadth };
}

/** The shape with the biggest pits that a box can hold. Stretch goes by steps, so that resizing seldom redraws the wood. */
export function shapeFor(width: number, height: number, level: boolean, ledged: boolean): Shape {
  const fit = (upright: boolean, along: number, across: number, mostStretch: number) => {
    const { length, breadth } = measure({ upright, stretch: 1, ledged });
    const scale = Math.min(along / length, across / breadth);
    const spare = Math.floor((10 * (across / scale - breadth)) / (2 * bowlSize)) / 10;
    // Only small pits need the extra room; big ones look best round.
    const stretch = Math.min(1 + Math.max(0, spare || 0), scale < (upright ? 1 : 0.8) ? mostStretch : 1.1);
    return { scale, shape: { upright, stretch, ledged } };
  };
  const lying = fit(false, width, height, 1.3);
  const standing = fit(true, height, width, 2.4);
  return (!level && standing.scale > lying.scale ? standing : lying).shape;
}

export function layOut(shape: Shape, bottom: Side): Layout {
  const { upright } = shape;
  const { bowl, store, band, ledge, length, breadth } = measure(shape);
  const [width, height] = upright ? [breadth, length] : [length, breadth];
  // From the centre: along is the way that the bottom side sows, and across is towards its row.
  const point = (along: number, across: number): Point =>
    upright ? { x: width / 2 + across, y: height / 2 - along } : { x: width / 2 + along, y: height / 2 + across };
  const box = (along: number, across: number, long: number, broad: number): Box => ({
    ...point(along, across),
    width: upright ? broad : long,
    height: upright ? long : broad,
  });
  // Lettering is big beside small pits, which are the stretched ones, so their badges hang over the edge.
  const inset = upright ? ledge / 2 + 10 : shape.stretch > 1.1 ? 0 : 10;
  const pitPlace = (pit: Pit): Place => {
    const near = ownerOf(pit) === bottom ? 1 : -1;
    const along = near * ((pit % 6) - 2.5) * pitch;
    const hollow = box(along, (near * (spine + bowl)) / 2, bowlSize, bowl);
    return {
      bowl: hollow,
      bed: hollow,
      target: box(along, (near * breadth) / 4, pitch, breadth / 2),
      label: point(along, near * (spine / 2 + bowl + (band - 20) / 2 + 1)),
      tag: point(along, near * (spine / 2 + 5)),
      badge: point(along, near * (breadth / 2 - inset)),
    };
  };
  const storePlace = (side: Side): Place => {
    const near = side === bottom ? 1 : -1;
    // On the owner's right or, upright, at the owner's end of the screen.
    const along = (upright ? -near : near) * (length / 2 - endRim - store / 2);
    const broad = 2 * bowl + spine + 44;
    const label = upright ? 2.1 * storeLabel : storeLabel;
    const hollow = box(along, 0, store, broad);
    const tag = point(along, -near * (broad / 2 - 6));
    return {
      bowl: hollow,
      bed: box(along, (-near * (label + 8)) / 2, store, broad - label - 8),
      target: hollow,
      label: point(along, near * (broad / 2 - label / 2 - 14)),
      tag,
      badge: tag,
    };
  };
  const seedSize = Math.min(27, 20 + 7 * (shape.stretch - 1));
  return { ...shape, width, height, bottom, seedSize, places: [...pits.map(pitPlace), ...sides.map(storePlace)] };
}

export function placeOf(layout: Layout, hollow: Hollow): Place {
  const place = layout.places[hollow];
  if (!place) throw new RangeError(`no hollow ${hollow}`);
  return place;
}

/** The nearest pit straight ahead in a direction on the screen. */
export function neighbour(layout: Layout, from: Pit, direction: Point): Pit {
  const origin = placeOf(layout, from).bowl;
  const ahead = pits.flatMap((pit) => {
    const { x, y } = placeOf(layout, pit).bowl;
    const distance = (x - origin.x) * direction.x + (y - origin.y) * direction.y;
    const aside = (x - origin.x) * direction.y - (y - origin.y) * direction.x;
    return distance > 1 && Math.abs(aside) < 1 ? [{ pit, distance }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.pit ?? from;
}

/** A CSS length. board.css sets --unit from the board's width. */
export const units = (count: number): string => `calc(${count.toFixed(1)} * var(--unit))`;

export const pointStyle = ({ x, y }: Point) => ({ left: units(x), top: units(y) });

export const boxStyle = ({ x, y, width, height }: Box) => ({
  ...pointStyle({ x: x - width / 2, y: y - height / 2 }),
  width: units(width),
  height: units(height),
});
