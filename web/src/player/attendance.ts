// What decides whether a player is called to a tournament's games, and how.

import { observable } from "../observable";

export const attendance = observable({
  /** The player belongs to a club. */
  inClub: false,
  /** They have a seat in the live game on show, and must not be taken from it. */
  playing: false,
  /** They have a rated game under way, on show or not. */
  rated: false,
});
