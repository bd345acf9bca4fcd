import { call } from "../api/client";
import type { ClubView } from "../api/generated";
import { attendance } from "../player/attendance";
import { byName } from "./names";
import { type Asked, useAsked } from "./useAsked";

/** A club, with its members in the order of their names. A stranger has no `role`, and is sent no members. */
export const useClub = (id: string, everyMs = 0): Asked<ClubView> =>
  useAsked(async (signal) => {
    const club = await call("getClub", { club: id }, signal);
    if (club.role && !attendance.get().inClub) attendance.set({ inClub: true });
    return { ...club, members: byName(club.members), removed: byName(club.removed) };
  }, everyMs);
