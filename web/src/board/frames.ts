// Turns the server's account of a move into the pictures that show it.

import type { Pit } from "../api/game";
import type { Account, Side } from "../api/generated";
import { type Hollow, storeOf } from "./geometry";
import { carry, countIn, type Gathering, type Heaps, inHand, type Seed } from "./heaps";
import type { Sound } from "./sound";

export interface Frame {
  heaps: Heaps;
  /** Milliseconds at normal speed. */
  duration: number;
  hand?: { over: Pit; side: Side; leaving?: boolean };
  flying?: Seed[];
  cue?: { kind: "lifted" | "sown" | "skipped" | "taken" | "spared"; hollows: Hollow[] };
  sound?: Sound;
}

/** The hand also passes over the emptied pit, wherever the account leaps it. */
export const stopsOf = ({ pit, sown, skipped }: Account): Pit[] =>
  sown.flatMap((to, nth) => (skipped && nth > 0 && to === sown[0] ? [pit, to] : [to]));

function sowing(start: Heaps, account: Account): Frame[] {
  const { pit, side, sown } = account;
  const stops = stopsOf(account);
  const step = Math.max(130, 230 - 6 * sown.length);
  let heaps = carry(start, pit, inHand, sown.length);
  const cue = { kind: "lifted", hollows: [pit] } satisfies Frame["cue"];
  const frames: Frame[] = [
    { heaps, duration: 220, hand: { over: pit, side }, cue, sound: "lift" },
    { heaps, duration: step, hand: { over: stops[0] ?? pit, side }, cue },
  ];
  stops.forEach((stop, nth) => {
    const onward = stops[nth + 1];
    const hand = { over: onward ?? stop, side, leaving: onward === undefined };
    if (stop === pit) {
      frames.push({ heaps, duration: 460, hand, cue: { kind: "skipped", hollows: [pit] } });
      return;
    }
    const sound = countIn(heaps, stop) === 0 ? "wood" : "seeds";
    const flying = heaps[inHand]?.slice(-1) ?? [];
    heaps = carry(heaps, inHand, stop, 1);
    frames.push({
      heaps,
      duration: hand.leaving ? 260 : step,
      hand,
      flying,
      sound,
      cue: { kind: "sown", hollows: [stop] },
    });
  });
  return frames;
}

/** Heaps travel to the stores one after another. */
export function collecting(start: Heaps, hauls: Gathering): Frame[] {
  if (hauls.length === 0) return [];
  const cue = (from: number): NonNullable<Frame["cue"]> => ({
    kind: "taken",
    hollows: hauls.slice(from).flatMap(({ pit, to }) => [pit, storeOf(to)]),
  });
  let heaps = start;
  const journeys = hauls.map(({ pit, seeds, to }, nth): Frame => {
    const flying = heaps[pit]?.slice(-seeds) ?? [];
    heaps = carry(heaps, pit, storeOf(to), seeds);
    return { heaps, duration: hauls.length > 3 ? 300 : 420, flying, cue: cue(nth), sound: "harvest" };
  });
  return [{ heaps: start, duration: 300, cue: cue(0) }, ...journeys];
}

export function moving(start: Heaps, account: Account): Frame[] {
  const frames = sowing(start, account);
  const heaps = frames.at(-1)?.heaps ?? start;
  if (account.cancelled.length > 0) {
    const hollows = account.cancelled.map(({ pit }) => pit);
    frames.push(
      { heaps, duration: 350, cue: { kind: "taken", hollows } },
      { heaps, duration: 1100, cue: { kind: "spared", hollows }, sound: "spared" },
    );
  }
  const hauls = account.harvest.map((haul) => ({ ...haul, to: account.side }));
  return [...frames, ...collecting(heaps, hauls)];
}
