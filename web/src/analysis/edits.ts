// Changes to the study on the desk, which can be undone and redone for as long as the page stays open.

import { useLayoutEffect } from "preact/hooks";
import type { StudyNode } from "../api/generated";
import { content, desk } from "./desk";
import { annotate, prune, type Study } from "./study";

interface Edit {
  before: Study;
  after: Study;
  /** Edits of one kind make one step, unless something comes between them. */
  kind: string | undefined;
}

const mostEdits = 500;
const doubleClickMs = 500;

let done: Edit[] = [];
let undone: Edit[] = [];

export function forgetEdits(): void {
  done = [];
  undone = [];
}

// An undo must not wipe out what another tab has done since.
addEventListener("storage", () => {
  const own = done.at(-1)?.after ?? undone.at(-1)?.before;
  const { study } = desk.get();
  if (own && content(study.kept ? { ...own, tags: study.tags } : own) !== content(study)) forgetEdits();
});

/** A study's tags and its place in the library are not undone, or saving it again would make another. */
function showEdited(study: Study): Study {
  const { tags, kept } = desk.get().study;
  desk.set({ study: kept ? { ...study, tags, kept, unsaved: true } : study });
  return desk.get().study;
}

export function edit(study: Study, kind?: string): void {
  const before = desk.get().study;
  const after = showEdited(study);
  const last = done.at(-1);
  if (kind && last?.kind === kind && last.after === before) last.after = after;
  else done = [...done.slice(1 - mostEdits), { before, after, kind }];
  undone = [];
}

/** Goes to a study that has the same moves or more. Only new moves make a step. */
export function advance(study: Study): void {
  if (study.nodes.length > desk.get().study.nodes.length) edit(study);
  else desk.set({ study });
}

/** A run of typing is one step and a run of erasing another, so that what was wiped by mistake comes back. */
export function editComment(old: string, comment: string): void {
  edit(annotate(desk.get().study, comment), comment.length > old.length ? "typing" : "erasing");
}

let removal: { left: Study; time: number } | undefined;

/** A deletion steps back to the move before, which the second half of a double click must not take too. */
export function remove(node: StudyNode): void {
  const { study } = desk.get();
  const time = performance.now();
  if (removal?.left !== study || time - removal.time > doubleClickMs) edit(prune(study, node));
  removal = { left: desk.get().study, time };
}

export const canUndo = (): boolean => done.length > 0;
export const canRedo = (): boolean => undone.length > 0;

export function undo(): void {
  const last = done.pop();
  if (!last) return;
  undone.push(last);
  showEdited(last.before);
}

export function redo(): void {
  const next = undone.pop();
  if (!next) return;
  done.push(next);
  showEdited(next.after);
}

/** The keys work in the comment too. The fields of other dialogs keep the browser's own undo. */
export function useUndoKeys(): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== "z") return;
      const dialog = document.querySelector("dialog[open]");
      if (dialog && !dialog.querySelector(".tree")) return;
      event.preventDefault();
      if (event.shiftKey) redo();
      else undo();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
