// A room is a game that the server runs: against a friend, or against the computer with clocks.

import { language } from "../i18n";
import { request } from "./client";
import type {
  Account,
  BySide,
  GameSummary,
  Level,
  Option,
  Outcome,
  Pit,
  Position,
  RoomSummary,
  Rules,
  Side,
  TimeControl,
} from "./types";

export interface NewRoom {
  /** Absent for abapa with a clock, and traditional without. */
  rules?: Rules;
  /** The maker's. Absent for a toss of a coin. */
  side?: Side;
  /** Up to 3 hours, and 3 minutes a move. */
  clock?: TimeControl;
  /** Up to 40 characters; it may be empty. */
  name: string;
  /** The computer's level, or absent to leave the seat for a friend. */
  level?: Level;
  listed?: boolean;
}

export interface Invitation {
  link: string;
  /** The server listens on this machine only, so no other device can follow the link. */
  localOnly: boolean;
  /** An SVG path of the dark squares, with no margin. */
  qr: { size: number; path: string };
}

export type OfferKind = "takeback" | "stop" | "rematch";

/** Sent on connecting, and after every change. */
export interface RoomMessage extends RoomSummary {
  type: "room";
  rules: Rules;
  /** Names the position: a move must carry it. */
  step: number;
  start: Position;
  /** Keep so many of the moves sent earlier on this socket, then add these. */
  kept: number;
  moves: Account[];
  position: Position;
  outcome: Outcome;
  gathering: Account["gathering"];
  /** Only for the player whose turn it is. */
  options?: Option[];
  repeated: boolean;
  /** Each side's milliseconds when this was sent. */
  left: BySide<number>;
  /** The mover's clock is running. It starts once each side has moved. */
  running: boolean;
  /** For a player who is away, the milliseconds until the other may claim the game; otherwise null. */
  claimIn: BySide<number | null>;
  watchers: number;
  offer: { kind: OfferKind; by: Side } | null;
  /** The room of the rematch, once there is one. */
  rematch?: string;
}

export type ServerMessage =
  | RoomMessage
  /** A command did nothing. If final, the socket is being closed; only "not-found" is not worth trying again. */
  | { type: "refusal"; code: string; message: string; final: boolean }
  /** Every 10 seconds. A socket that stays silent for much longer is dead. */
  | { type: "beat" };

export type Command =
  | { type: "join"; name: string }
  /** The maker closes a room that nobody has joined. */
  | { type: "cancel" }
  /** Safe to send again: for an old step it is refused as "stale". */
  | { type: "move"; pit: Pit; step: number }
  /** The computer answers at once. A move withdraws any offer, and so does declining one's own. */
  | { type: "offer" | "accept" | "decline"; kind: OfferKind }
  | { type: "resign" | "finish" | "claim" };

const roomPath = (id: string) => `rooms/${encodeURIComponent(id)}`;

export const rooms = {
  create: (room: NewRoom) => request<{ id: string }>("POST", "rooms", room),
  /** The games that their makers have listed: those waiting first. */
  lobby: () => request<{ games: GameSummary[] }>("GET", "rooms"),
  invitation: (id: string) => request<Invitation>("GET", `${roomPath(id)}/invitation`),
  socketUrl: (id: string) => `${location.origin.replace(/^http/, "ws")}/api/${roomPath(id)}/socket?lang=${language()}`,
};
