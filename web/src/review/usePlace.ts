// Keeps a review's place in the browser's history, for Back and a reload to find.

import { useEffect } from "preact/hooks";
import type { Side } from "../api/generated";
import { currentPath, currentSearch, leaveHere, leftHere, pushAddress, useNavigation } from "../ui/router";
import type { Bookmark, Walk } from "./useWalk";

type Place = Bookmark & { bottom: Side };

/** Safari refuses a page that rewrites its history many times a second, as a held key would. */
const restMs = 400;

export const leftPlace = () => leftHere<Place>("review");

export function usePlace({ ply, choosing, detour, goTo }: Walk, bottom: Side) {
  const leave = () => leaveHere("review", { ply, choosing, detour, bottom } satisfies Place);
  useEffect(() => {
    const timer = setTimeout(() => currentPath() === "/review" && leave(), restMs);
    return () => clearTimeout(timer);
  }, [ply, choosing, detour, bottom]);
  useNavigation(() => currentPath() === "/review" && goTo(leftPlace()?.ply ?? 0));

  /** A moment looks like a page of its own, so Back returns to the others. */
  function openMoment(next: number): void {
    if (!leftHere("moment")) {
      leave();
      pushAddress(currentPath() + currentSearch());
      leaveHere("moment", true);
    }
    goTo(next);
  }
  return { leave, openMoment };
}
