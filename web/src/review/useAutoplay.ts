import { useEffect, useState } from "preact/hooks";
import { atClaim } from "./drawing";
import type { Walk } from "./useWalk";

const pauseMs = 1300;

/** Plays on through a line, resting after each move and longest where the reason shows. Returns the board's onBusy. */
export function useAutoplay(walk: Walk): (busy: boolean) => void {
  const [busy, setBusy] = useState(false);
  const { detour, ply, variation } = walk;
  useEffect(() => {
    if (busy || !detour || detour.kind === "retry" || !detour.playing) return;
    const step = detour.step + 1;
    const timer = setTimeout(
      () => walk.goTo(ply, { ...detour, step, playing: step < variation.length }),
      pauseMs * (atClaim(walk) ? 2.5 : 1),
    );
    return () => clearTimeout(timer);
  }, [busy, detour]);
  return setBusy;
}
