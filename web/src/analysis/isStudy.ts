import { type Form, mostNodes, ruleSets, type StudyDecision, type StudyNode } from "../api/generated";
import {
  type Check,
  isCount,
  isFlag,
  isText,
  listOf,
  matching,
  oneOf,
  optional,
  pairOf,
  shaped,
} from "../backup/shapes";
import type { Study } from "./study";

const isNode = shaped<StudyNode>({
  id: isCount,
  parent: isCount,
  letter: matching(/^[A-Fa-f]$/),
  number: isText,
  seeds: isCount,
  preface: optional(isText),
  comment: optional(isText),
  marks: optional(listOf(isCount)),
  clock: optional(Number.isInteger),
});

/** Each node is new, and follows its parent. */
function isTree(nodes: StudyNode[]): boolean {
  const known = new Set([0]);
  return (
    nodes.length <= mostNodes && nodes.every(({ id, parent }) => known.has(parent) && !known.has(id) && known.add(id))
  );
}

/** Whether the board can show it. Its moves are for the core to judge. */
export const isStudy: Check = shaped<Study>({
  rules: oneOf(ruleSets),
  position: optional(isText),
  tags: listOf(pairOf(isText)),
  comment: isText,
  nodes: (nodes) => listOf(isNode)(nodes) && isTree(nodes as StudyNode[]),
  decision: optional(shaped<StudyDecision>({ at: isCount, ending: isText, winner: optional(isText), text: isText })),
  at: optional(isCount),
  kept: optional(shaped<Form>({ id: isText, mark: isText })),
  unsaved: optional(isFlag),
});
