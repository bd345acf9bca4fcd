import { call } from "../../api/client";
import type { TournamentRequest, TournamentView } from "../../api/generated";
import { type Asked, useAsked, useReloadOn } from "../useAsked";

const refreshMs = 2500;

/** As a `count`, it leaves nobody out. */
export const everybody = 1_000_000;

export interface Followed extends TournamentView {
  club: string;
  /** By performance.now. Its countdowns run from then. */
  received: number;
}

/** Follows a tournament while the page is in view. Another round or count is asked for at once. */
export function useTournament(request: TournamentRequest): Asked<Followed> {
  const asked = useAsked(async (signal) => {
    const view = await call("getTournament", request, signal);
    return { ...view, club: request.club, received: performance.now() };
  }, refreshMs);
  useReloadOn(asked.reload, [request.round, request.count]);
  return asked;
}

export const tournamentPath = (club: string, tournament: string): string => `/club/${club}/t/${tournament}`;
