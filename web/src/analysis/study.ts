// A game with its variations, and the changes that can be made to one. Each returns a new study.

import { lettersOf, seedsIn } from "../api/game";
import type { Account, LineSpec, Rules, StudyNode, Study as StudyOfRecord } from "../api/generated";

export interface Study extends StudyOfRecord {
  /** The node on the board; absent or 0 at the start. */
  at?: number;
  /** It has changed since it was read from the library, or kept there. */
  unsaved?: boolean | undefined;
}

export const blank = (rules: Rules, position?: string): Study => ({
  rules,
  position,
  tags: [],
  comment: "",
  nodes: [],
});

export const isBlank = (study: Study): boolean =>
  study.nodes.length === 0 && study.tags.length === 0 && !study.comment && !study.position;

/** The library has it as it is. */
export const isSaved = ({ kept, unsaved }: Study): boolean => !!kept && !unsaved;

export function childrenOf({ nodes }: Study): Map<number, StudyNode[]> {
  const children = new Map<number, StudyNode[]>();
  for (const node of nodes) children.set(node.parent, [...(children.get(node.parent) ?? []), node]);
  return children;
}

/** The moves that lead to the node on the board. */
export function pathOf({ nodes, at }: Study): StudyNode[] {
  const path: StudyNode[] = [];
  for (const node of [...nodes].reverse()) if (node.id === (path.at(-1)?.parent ?? at)) path.push(node);
  return path.reverse();
}

/** The main moves that follow a node. */
export function sequelOf({ nodes }: Study, id: number): StudyNode[] {
  const sequel: StudyNode[] = [];
  for (const node of nodes) if (node.parent === (sequel.at(-1)?.id ?? id)) sequel.push(node);
  return sequel;
}

/** The game itself, without moves tried after the players ended it. */
export function mainLine(study: Study): StudyNode[] {
  const line = sequelOf(study, 0);
  return line.slice(0, line.findIndex(({ id }) => id === study.decision?.at) + 1 || undefined);
}

export const specOf = ({ rules, position }: Study, line: StudyNode[]): LineSpec => ({
  rules,
  position,
  moves: lettersOf(line),
});

/** Plays moves from the node on the board, along the tree where it has them already. */
export function extend(study: Study, moves: Account[]): Study {
  const nodes = [...study.nodes];
  let newest = Math.max(0, ...nodes.map(({ id }) => id));
  let at = study.at ?? 0;
  for (const { letter, number, harvest } of moves) {
    const known = nodes.find((node) => node.parent === at && node.letter === letter);
    const seeds = seedsIn(harvest);
    if (!known) nodes.push({ id: ++newest, parent: at, letter, number, seeds });
    at = known?.id ?? newest;
  }
  return { ...study, nodes, at };
}

/** The first move of the innermost variation that the board is in, if it is in one. */
export function branchOf(study: Study): StudyNode | undefined {
  const children = childrenOf(study);
  return pathOf(study).findLast((node) => children.get(node.parent)?.[0] !== node);
}

export function promote(study: Study, branch: StudyNode): Study {
  const others = study.nodes.filter((node) => node !== branch);
  const first = others.findIndex(({ parent }) => parent === branch.parent);
  others.splice(first, 0, branch);
  return { ...study, nodes: others };
}

/** Removes a move and all that follows it. */
export function prune(study: Study, from: StudyNode): Study {
  const gone = new Set([from.id]);
  for (const { id, parent } of study.nodes) if (gone.has(parent)) gone.add(id);
  const decision = study.decision && gone.has(study.decision.at) ? undefined : study.decision;
  return { ...study, nodes: study.nodes.filter(({ id }) => !gone.has(id)), at: from.parent, decision };
}

export const annotate = (study: Study, comment: string): Study =>
  study.at
    ? { ...study, nodes: study.nodes.map((node) => (node.id === study.at ? { ...node, comment } : node)) }
    : { ...study, comment };

const tagsOf = ({ tags }: Study, names: string[]) => names.map((name) => tags.find(([n]) => n === name)?.[1] ?? "");

/** South's and North's, empty where the record has none. */
export const namesOf = (study: Study): string[] => tagsOf(study, ["South", "North"]);

export const playersOf = (study: Study): string => namesOf(study).filter(Boolean).join(" – ");

/** The tag that names an analysis. */
export const titleTag = "Title";

export const titleOf = (study: Study): string => tagsOf(study, [titleTag]).join("");

const movesInName = 10;

/** What to call it in a list. */
export const nameOf = (study: Study): string =>
  titleOf(study) ||
  playersOf(study) ||
  [...lettersOf(mainLine(study).slice(0, movesInName))].join(" ") ||
  (study.position ?? "");

export const eventOf = (study: Study): string[] => tagsOf(study, ["Event", "Date"]).filter(Boolean);
