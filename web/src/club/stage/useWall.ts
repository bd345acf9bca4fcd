import { call } from "../../api/client";
import type { Wall } from "../../api/generated";
import { type Asked, useAsked } from "../useAsked";

const refreshMs = 1200;

export interface SeenWall extends Wall {
  /** By performance.now. Its clocks run from then. */
  received: number;
}

export const useWall = (club: string, tournament: string): Asked<SeenWall> =>
  useAsked(
    async (signal) => ({ ...(await call("getWall", { club, tournament }, signal)), received: performance.now() }),
    refreshMs,
  );
