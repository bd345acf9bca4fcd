// Keeps a player's progress in step with the server's copy, and so with their other devices.

import { call } from "../api/client";
import { codeOf, isOffline } from "../api/error";
import type { ProgressNews } from "../api/generated";
import { type Fields, isFields } from "../backup/shapes";
import { markOf } from "../markOf";
import { backedUp, remembered } from "../remembered";

/**
 * What follows the player. Where both sides have changed, the two are merged as a backup is. Where only the server's
 * has, a record that grows is still merged, in case the server has lost some, and the rest give way. Analyses are too large.
 */
const following: Record<string, "grows" | "changes"> = {
  "oware.lessons.v1": "grows",
  "oware.puzzles.v1": "grows",
  "oware.puzzle-history.v1": "grows",
  "oware.faults.v1": "grows",
  "oware.reviewed.v1": "grows",
  "oware.repertoire.v1": "grows",
  "oware.ladder.v1": "grows",
  "oware.lesson-steps.v1": "changes",
  "oware.solving.v1": "changes",
  "oware.setup.v1": "changes",
  "oware.friends.v1": "changes",
};

/** The server's revision when the two last agreed, and a mark of each value as it was then. */
const agreed = remembered("oware.synced.v1", { revision: 0, marks: {} as Record<string, number> }, null);

/** It lets the changes of one move travel together. */
const gatherMs = 1000;
const [firstRetryMs, lastRetryMs] = [2000, 120_000];
/** Another device can come first, but hardly so many times running. */
const mostTurns = 6;
const nothing = "{}";

const values = () => [...backedUp].filter(([key]) => key in following);

const hasChanged = (key: string, text: string) => markOf(text) !== (agreed.get().marks?.[key] ?? markOf(nothing));

function changes(): Record<string, string> {
  const texts = values().map(([key, { saved }]) => [key, JSON.stringify(saved())] as const);
  return Object.fromEntries(texts.filter(([key, text]) => hasChanged(key, text)));
}

export const hasProgress = (): boolean =>
  values().some(([, { part, saved }]) => part !== "settings" && JSON.stringify(saved()) !== nothing);

function parsed(text: string): Fields {
  const value: unknown = JSON.parse(text); // the server takes only JSON
  return isFields(value) ? value : {};
}

/** Takes the server's copy in. What this device has beyond it is then left as a change. */
function take({ revision, remembered: theirs = {} }: ProgressNews): void {
  const marks: Record<string, number> = {};
  for (const [key, value] of values()) {
    const text = theirs[key];
    if (text === undefined) continue;
    const sound = value.joined({}, parsed(text));
    const ours = value.saved() as Fields;
    if (hasChanged(key, JSON.stringify(ours))) value.replace(value.joined(ours, sound));
    else value.replace(following[key] === "grows" ? value.joined(sound, ours) : sound);
    marks[key] = markOf(JSON.stringify(sound));
  }
  agreed.set({ revision, marks });
}

/** A change left by an earlier visit may be a loss, as when storage was full, so it is merged before it is sent. */
let mergeFirst = true;

async function exchange(): Promise<void> {
  if (mergeFirst && Object.keys(changes()).length > 0) take(await ask(-1, {}));
  mergeFirst = false;
  for (let turn = 0; turn < mostTurns; turn++) {
    const sent = changes();
    const news = await ask(Number(agreed.get().revision) || 0, sent);
    if (news.behind) take(news);
    else {
      const marks = Object.fromEntries(Object.entries(sent).map(([key, text]) => [key, markOf(text)]));
      agreed.set({ revision: news.revision, marks: { ...agreed.get().marks, ...marks } });
    }
    if (Object.keys(changes()).length === 0) return;
  }
}

const ask = (revision: number, remembered: Record<string, string>) => call("syncProgress", { revision, remembered });

let started = false;
let running: Promise<void> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let retryMs = firstRetryMs;

function syncAfter(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(syncProgress, ms);
}

/** Settles once the server has all the progress, or could not be given it. */
export function syncProgress(): Promise<void> {
  if (!started) return Promise.resolve();
  clearTimeout(timer);
  running ??= exchange()
    .then(
      () => {
        retryMs = firstRetryMs;
      },
      (error: unknown) => {
        if (isOffline(error) || codeOf(error) === "not-saved") syncAfter(retryMs);
        retryMs = Math.min(2 * retryMs, lastRetryMs);
      },
    )
    .finally(() => {
      running = undefined;
    });
  return running;
}

/** Is for a player: a guest's progress stays on the device. */
export function followProgress(): void {
  if (started) return;
  started = true;
  for (const [, { onSet }] of values()) onSet(() => syncAfter(gatherMs));
  for (const type of ["focus", "online"]) addEventListener(type, syncProgress);
  document.addEventListener("visibilitychange", syncProgress);
  void syncProgress();
}
