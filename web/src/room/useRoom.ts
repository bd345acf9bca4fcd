import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { retryMs } from "../api/error";
import { allMoves, ofSide, sides } from "../api/game";
import type { Account, Command, RefusalMessage, RoomMessage, Side } from "../api/generated";
import { t } from "../i18n";
import { answered } from "./commands";
import { RoomSocket, type ServerMessage } from "./socket";

/** How long the server may take over a move or a fallen flag before the connection is replaced. */
const movePatienceMs = 1500;
/** The computer may have to think about an offer. */
const commandPatienceMs = 3000;

/** A room with all its moves. */
export interface Room extends RoomMessage {
  /** When its times were true, by performance.now(). */
  at: number;
  /** Who had been away long enough to forfeit when this page saw the game end. */
  leaver: Side | undefined;
}

interface State {
  room?: Room;
  /** A move that is on the board and that the server has yet to confirm. */
  pending?: Account | undefined;
  /** Why there is no connection, while there is none. */
  trouble?: string | undefined;
  /** A command, other than a move, that the server has yet to answer, and the room in which it was given. */
  awaited?: { command: Command; room: Room } | undefined;
  /** Since when the clocks cannot be known, for a pending move or for trouble. */
  heldAt?: number | undefined;
  /** What became of the last command. */
  note?: string | undefined;
  /** Why there is no such room to be had, or no longer. */
  gone?: string;
  calledOff?: boolean;
  damaged?: boolean;
}

export interface Visit extends State {
  room: Room;
  play: (move: Account) => void;
  send: (command: Command) => void;
  /** Says whether a visitor has chosen just to watch. */
  watch: (watching: boolean) => void;
}

/** A room, kept in step with the server. */
export function useRoom(id: string): State & Pick<Visit, "play" | "send" | "watch"> {
  const [shown, setShown] = useState<State>({});
  const live = useRef({
    state: shown,
    socket: undefined as RoomSocket | undefined,
    /** This browser's other tabs in the room, which share its seat. */
    tabs: undefined as BroadcastChannel | undefined,
    resent: false,
    retry: undefined as ReturnType<typeof setTimeout> | undefined,
    /** The seat's last command was "decline". The server does not say who ended an offer. */
    withdrew: false,
    watching: false,
    deadline: undefined as ReturnType<typeof setTimeout> | undefined,
    /** Deadlines missed in a row. Each doubles the next, so that a slow network is not cut off for ever. */
    missed: 0,
    sentAt: 0,
  }).current;

  function update(change: State): void {
    const next = { ...live.state, ...change };
    live.state = { ...next, heldAt: next.pending || next.trouble ? (next.heldAt ?? performance.now()) : undefined };
    setShown(live.state);
  }

  /** A connection that has been swallowed looks open, so it is replaced when an answer is overdue. */
  function expectWithin(ms: number): void {
    clearTimeout(live.deadline);
    live.deadline = setTimeout(
      () => {
        live.missed++;
        live.socket?.connect();
      },
      ms * 2 ** live.missed,
    );
  }

  /** With nothing else awaited, the server has only to speak when the running clock ends. */
  function expectFlag(): void {
    const { room, pending, awaited } = live.state;
    if (pending || awaited) return;
    clearTimeout(live.deadline);
    // On a slow connection the longer patience carries over, or every move would replace the socket.
    if (performance.now() - live.sentAt < movePatienceMs) live.missed = 0;
    if (!room?.running) return;
    expectWithin(room.at + ofSide(room.left, room.position.turn) - performance.now() + movePatienceMs);
  }

  function lost(blocked: boolean): void {
    clearTimeout(live.deadline);
    const { trouble, note } = live.state;
    const known = trouble === t("room.blocked") ? undefined : trouble;
    update({ trouble: blocked ? t("room.blocked") : (known ?? t("room.reconnecting")), note: trouble && note });
  }

  function sendPending(): void {
    const { room, pending } = live.state;
    if (!room || !pending || !live.socket?.send({ type: "move", pit: pending.pit, step: room.step })) return;
    live.sentAt = performance.now();
    // A server that has said that it cannot store is known to be slow.
    if (!room.paused) expectWithin(movePatienceMs);
  }

  function resend(): void {
    clearTimeout(live.retry);
    if (!live.state.pending) return;
    live.resent = true;
    sendPending();
  }

  /** The server could not store a command. A move stays on the board until it can. */
  function hold(why: string): void {
    clearTimeout(live.deadline);
    update({ note: live.state.pending ? t("room.paused") : why });
    clearTimeout(live.retry);
    live.retry = setTimeout(resend, retryMs);
  }

  function follow(message: RoomMessage, greeting: boolean): void {
    const { room: before, pending, note, awaited } = live.state;
    const moves = allMoves(before?.moves, message);
    const still = message.step === before?.step && message.stage === before.stage;
    const { offer } = before ?? {};
    const lapsed = still && offer && offer.by === message.you && !message.offer && !message.rematch;
    const declined = lapsed && !greeting && !live.withdrew;
    const taken = before?.stage === "waiting" && message.stage === "playing" && !message.you && !live.watching;
    const resumed = before?.paused && !message.paused;
    const unanswered = awaited && !answered(awaited.command, awaited.room, message);
    const unsent = unanswered && greeting;
    const news = unsent ? t("room.unsent") : declined ? t("room.declined") : taken ? t("room.taken") : undefined;
    const ended = before?.stage === "playing" && message.stage === "over" && !greeting;
    const leaver = ended ? sides.find((side) => ofSide(message.claimIn, side) === 0) : before?.leaver;
    update({
      room: { ...message, moves, at: performance.now(), leaver },
      awaited: unanswered && !unsent ? awaited : undefined,
      pending: still ? pending : undefined,
      trouble: undefined,
      note: news ?? (still && !message.offer && !resumed ? note : undefined),
    });
    if (greeting || resumed) resend();
    expectFlag();
  }

  function hear(message: ServerMessage, greeting: boolean): void {
    if (message.type === "room") follow(message, greeting);
    if (message.type !== "refusal") return;
    refused(message);
    if (live.state.gone) clearTimeout(live.deadline);
    else expectFlag();
  }

  function refused(message: RefusalMessage): void {
    if (!message.final) update({ awaited: undefined });
    if (message.final && ["not-found", "damaged"].includes(message.code)) {
      live.socket?.close();
      const { canCallOff, forfeitIn } = live.state.room ?? {};
      const calledOff = message.code === "not-found" && (canCallOff || forfeitIn !== undefined);
      const damaged = message.code === "damaged";
      update({ gone: damaged ? message.message : t("room.gone"), damaged, calledOff });
    } else if (message.final) update({ trouble: message.message });
    else if (message.code === "not-saved") hold(message.message);
    // All that a watcher can have asked for is the seat.
    else if (live.state.room?.stage === "playing" && !live.state.room.you) update({ note: t("room.taken") });
    // The first copy of a move that was sent twice got through.
    else if (message.code !== "stale" || !live.resent) update({ pending: undefined, note: message.message });
  }

  useLayoutEffect(() => {
    const socket = new RoomSocket(id, { hear, lost });
    live.socket = socket;
    const tabs = new BroadcastChannel(`oware.room.${id}`);
    live.tabs = tabs;
    tabs.onmessage = ({ data }: MessageEvent<boolean>) => {
      live.withdrew = data;
      // The server's word may have come first.
      if (data) update({ note: undefined });
    };
    return () => {
      clearTimeout(live.retry);
      clearTimeout(live.deadline);
      socket.close();
      tabs.close();
    };
  }, [id]);

  return {
    ...shown,
    play(move) {
      if (live.state.pending || live.state.room?.step !== shown.room?.step) return;
      live.resent = false;
      update({ pending: move, note: undefined });
      if (!live.state.trouble) sendPending();
    },
    send(command) {
      live.withdrew = command.type === "decline";
      live.tabs?.postMessage(live.withdrew);
      const { room, pending } = live.state;
      const sent = live.socket?.send(command);
      update({ note: sent ? undefined : t("room.unsent"), awaited: room && { command, room } });
      if (sent && !pending) expectWithin(commandPatienceMs);
    },
    watch(watching) {
      live.watching = watching;
    },
  };
}
