import { type Level, sides } from "../../api/game";
import type { Side } from "../../api/generated";
import { whereUnchosen } from "../../backup/merges";
import { isFlag, oneOf } from "../../backup/shapes";
import { defaultTerms, type Terms, termsShape } from "../../friends/choices";
import { isName } from "../../friends/name";
import { remembered } from "../../remembered";
import { computerLevels } from "../../ui/players";

export interface Setup extends Terms {
  twoPeople: boolean;
  /** Match me, which begins at the level. */
  matched: boolean;
  level: Level;
  side: Side;
  /** Two people's names. */
  south: string;
  north: string;
}

/** The game that Play now begins. */
export const setup = remembered<Setup>(
  "oware.setup.v1",
  { ...defaultTerms, twoPeople: false, matched: false, level: 2, side: "south", south: "", north: "" },
  whereUnchosen({
    ...termsShape,
    twoPeople: isFlag,
    matched: isFlag,
    level: oneOf(computerLevels),
    side: oneOf(sides),
    south: isName,
    north: isName,
  }),
);
