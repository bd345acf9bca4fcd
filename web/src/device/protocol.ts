// What the page and its worker say to each other.

import type { Refusal, routes } from "../api/generated";
import type { Language } from "../i18n";

export type ToWorker =
  | { type: "start"; server: boolean; files: Record<string, string> }
  /** Gives the core, which carries no catalogue, the messages for what follows. */
  | { type: "speak"; language: Language; messages: object }
  | { type: "call"; id: number; name: keyof typeof routes; request: object }
  /** Brings the device's games and the server's into step, and then ends as a call does. */
  | { type: "sync"; id: number }
  | { type: "cancel"; id: number };

export type FromWorker =
  /** The share of the core that has arrived, from 0 to 1. */
  | { type: "loading"; done: number }
  /** Unless it stores, the browser has refused it a database. */
  | { type: "started"; stores: boolean }
  /** The core has stopped, or this browser cannot run it. */
  | { type: "failed" }
  /** An answer's JSON, or a file's text. */
  | { type: "part"; id: number; text: string; fileName?: string | undefined }
  | { type: "end"; id: number; refusal: Refusal | null };
