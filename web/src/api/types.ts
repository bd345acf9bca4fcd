// What the server sends. It decides every rule and words every move; the app only shows them.

export type Side = "south" | "north";
export type Rules = "traditional" | "abapa" | "playstrategy" | "awari";
type Ending = "majority" | "famine" | "repetition" | "agreement" | "resignation" | "time";
/** South's figure, then North's. */
export type BySide<T> = [T, T];
/** 0 to 5 are South's A to F, and 6 to 11 are North's a to f. */
export type Pit = number;

export interface Position {
  /** Twelve counts, by Pit. */
  pits: number[];
  stores: BySide<number>;
  turn: Side;
  /** As in 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S. */
  text: string;
}

export interface Outcome {
  /** Null while play goes on. */
  ending: Ending | null;
  /** Under the traditional rules it is known before the game ends. */
  winner: Side | "draw" | null;
  /** With any gathering. */
  score: BySide<number>;
  /** What each side took from the board at the end. */
  gathered: BySide<number>;
  /** Who won, and how the game ended or that 25 seeds have settled it. Empty while that is open. */
  result: string;
  reason: string;
}

export interface Haul {
  pit: Pit;
  seeds: number;
}

/** A move, step by step. */
export interface Account {
  pit: Pit;
  letter: string;
  side: Side;
  /** As a record prints it: "3." or "3...". */
  number: string;
  /** The pit that receives each seed, in order. */
  sown: Pit[];
  /** The sowing went past its own pit. */
  skipped: boolean;
  /** From the landing pit backwards. */
  harvest: Haul[];
  /** What a grand slam would have taken. */
  cancelled: Haul[];
  repeats: boolean;
  /** After the harvest, and before any gathering. */
  after: Position;
  /** The seeds that then leave the board, and whose store each heap goes to. */
  gathering: (Haul & { to: Side })[];
  outcome: Outcome;
  /** The move in words, once played. */
  told: string;
}

/** What choosing a pit would do. */
export interface Option {
  /** Null if the pit cannot be played. */
  account: Account | null;
  /** Where it lands and what it takes, or why it cannot be played. */
  text: string;
  /** Set if the move would end the game by repetition; shown even with the aid off. */
  warning?: string;
}

/** A position in a game, with all that a board needs to play it. */
export interface Spot {
  position: Position;
  /** Twelve, by Pit. */
  options: Option[];
  outcome: Outcome;
  /** If the game is over: the seeds that left the board, as in Account. */
  gathering: Account["gathering"];
}

/** Who plays a side: 0 for a person, or the computer's level, 1 to 10. */
export type Level = number;

export interface GameSummary {
  id: string;
  rules: Rules;
  levels: BySide<Level>;
  moveCount: number;
  position: Position;
  outcome: Outcome;
  /** RFC 3339. */
  updated: string;
  /** Set for a game that is played at /room/ID. It can be deleted only once it is over. */
  room?: RoomSummary;
}

/** In seconds. */
export interface TimeControl {
  initial: number;
  increment: number;
}

export interface RoomSummary {
  /** A name is whatever its player typed, and may be empty. */
  seats: BySide<{ name: string; level: Level; free: boolean }>;
  clock: TimeControl | null;
  stage: "waiting" | "playing" | "over";
  /** This browser's seat, or null for a watcher. */
  you: Side | null;
}

export interface Game extends GameSummary {
  /** Grows with every change. */
  revision: number;
  start: Position;
  moves: Account[];
  now: Spot;
  /** The position has occurred before, and the game goes on. */
  repeated: boolean;
  /** The computer offers to stop: "stop" accepts, and a move declines. */
  computerOffers: boolean;
  /** The computer is to move: send "reply". */
  computerToMove: boolean;
  canUndo: boolean;
  /** 25 seeds have settled a game that goes on: "finish" ends it. */
  canFinish: boolean;
  /** Only in the answer to an action for an old revision, which did nothing. */
  stale?: boolean;
  /** Only in the answer to a "stop" that the computer turns down. */
  declined?: string;
}

export interface NewGame {
  rules: Rules;
  /** At least one side is a person. */
  levels: BySide<Level>;
  position?: string;
}

export type Action =
  | { type: "move"; pit: Pit }
  /** The computer moves. Aborting the request stops its search. */
  | { type: "reply" }
  /** Back to a person's last turn, also out of a finished game. */
  | { type: "undo" }
  /** For the lone person or, of two, the side given. */
  | { type: "resign"; side?: Side }
  /** Two people have agreed to stop, or one offers it to the computer, or accepts its offer. */
  | { type: "stop" }
  | { type: "finish" };

export interface Hint {
  pit: Pit;
  text: string;
}
