import { inSpace } from "../player/space";

/** Carries the id of a game that has changed to this browser's other tabs, and from a worker to its own. */
export const gamesChannel = new BroadcastChannel(inSpace("oware.games"));
