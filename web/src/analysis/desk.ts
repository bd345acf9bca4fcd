// What the analysis board keeps in this browser.

import { unnamedRules } from "../api/generated";
import { whereUnchosen } from "../backup/merges";
import { isFlag } from "../backup/shapes";
import { remembered } from "../remembered";
import { isStudy } from "./isStudy";
import { blank, isBlank, isSaved, type Study } from "./study";

export const desk = remembered(
  "oware.analysis.v1",
  { study: blank(unnamedRules), engine: true, turned: false, facts: false, exploring: false },
  {
    part: "settings",
    join(ours, theirs, sound) {
      if (theirs.study !== undefined) shelf.restore({ studies: [theirs.study] }, sound);
      return whereUnchosen<{ engine: boolean; turned: boolean; facts: boolean; exploring: boolean }>({
        engine: isFlag,
        turned: isFlag,
        facts: isFlag,
        exploring: isFlag,
      }).join(ours, theirs, sound);
    },
  },
);

const shelfRoom = 20;

/** Studies that another has replaced, the latest first. Apart from the desk, which is written at every step. */
export const shelf = remembered(
  "oware.analysis.shelf.v1",
  { studies: [] as Study[], room: shelfRoom },
  {
    part: "analyses",
    // The shelf grows by what it is given, so that nothing has to make way, now or later.
    join({ studies = [], room = shelfRoom }, theirs, sound): { studies?: Study[]; room?: number } {
      const offered = sound(theirs.studies, Array.isArray) ? (theirs.studies as Study[]) : [];
      const known = new Set([desk.get().study, ...studies].map(content));
      const added = offered.filter(
        (study) => sound(study, isStudy) && !isBlank(study) && !known.has(content(study)) && known.add(content(study)),
      );
      return added.length > 0 ? { studies: [...studies, ...added], room: room + added.length } : {};
    },
  },
);

/** All of a study but its places on the board and in the library, to compare. */
export const content = (study: Study) =>
  JSON.stringify({ ...study, at: undefined, kept: undefined, unsaved: undefined });

const isAnnotated = ({ comment, nodes }: Study) =>
  comment !== "" || nodes.some((node, i) => node.comment || node.parent !== (nodes[i - 1]?.id ?? 0));

/** Puts a study on the board, and returns the one that went to the shelf to make way, if any did. */
export function open(study: Study): Study | undefined {
  const old = desk.get().study;
  const shelved = isBlank(old) || isSaved(old) || content(old) === content(study) ? undefined : old;
  const moved = [content(old), content(study)];
  const studies = shelf.get().studies.filter((other) => !moved.includes(content(other)));
  if (shelved && studies.length >= shelf.get().room) {
    // A bare game is the easiest to come by again. Without one, -1 drops the oldest.
    studies.splice(
      studies.findLastIndex((other) => !isAnnotated(other)),
      1,
    );
  }
  shelf.set({ studies: shelved ? [shelved, ...studies] : studies });
  desk.set({ study });
  return shelved;
}
