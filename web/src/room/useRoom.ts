import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { retryMs } from "../api/error";
import { allMoves } from "../api/game";
import type { Account, Command, RoomMessage } from "../api/generated";
import { t } from "../i18n";
import { RoomSocket, type ServerMessage } from "./socket";

/** A room with all its moves. */
export interface Room extends RoomMessage {
  /** When its times were true, by performance.now(). */
  at: number;
}

interface State {
  room?: Room;
  /** A move that is on the board and that the server has yet to confirm. */
  pending?: Account | undefined;
  /** Why there is no connection, while there is none. */
  trouble?: string | undefined;
  /** What became of the last command. */
  note?: string | undefined;
  /** Why there is no such room to be had, or no longer. */
  gone?: string;
}

export interface Visit extends State {
  room: Room;
  play: (move: Account) => void;
  send: (command: Command) => void;
}

/** A room, kept in step with the server. */
export function useRoom(id: string): State & Pick<Visit, "play" | "send"> {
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
  }).current;

  function update(change: State): void {
    live.state = { ...live.state, ...change };
    setShown(live.state);
  }

  function sendPending(): void {
    const { room, pending } = live.state;
    if (room && pending) live.socket?.send({ type: "move", pit: pending.pit, step: room.step });
  }

  function resend(): void {
    clearTimeout(live.retry);
    if (!live.state.pending) return;
    live.resent = true;
    sendPending();
  }

  /** The server could not store a command. A move stays on the board until it can. */
  function hold(why: string): void {
    update({ note: live.state.pending ? t("room.paused") : why });
    clearTimeout(live.retry);
    live.retry = setTimeout(resend, retryMs);
  }

  function follow(message: RoomMessage, greeting: boolean): void {
    const { room: before, pending, note } = live.state;
    const moves = allMoves(before?.moves, message);
    const still = message.step === before?.step && message.stage === before.stage;
    const { offer } = before ?? {};
    const lapsed = still && offer && offer.by === message.you && !message.offer && !message.rematch;
    const declined = lapsed && !greeting && !live.withdrew;
    const taken = before?.stage === "waiting" && message.stage === "playing" && !message.you;
    const resumed = before?.paused && !message.paused;
    const news = declined ? t("room.declined") : taken ? t("room.taken") : undefined;
    update({
      room: { ...message, moves, at: performance.now() },
      pending: still ? pending : undefined,
      trouble: undefined,
      note: news ?? (still && !message.offer && !resumed ? note : undefined),
    });
    if (greeting || resumed) resend();
  }

  function hear(message: ServerMessage, greeting: boolean): void {
    if (message.type === "room") follow(message, greeting);
    if (message.type !== "refusal") return;
    if (message.final && ["not-found", "damaged"].includes(message.code)) {
      live.socket?.close();
      update({ gone: message.code === "damaged" ? message.message : t("room.gone") });
    } else if (message.final) update({ trouble: message.message });
    else if (message.code === "not-saved") hold(message.message);
    // All that a watcher can have asked for is the seat.
    else if (live.state.room?.stage === "playing" && !live.state.room.you) update({ note: t("room.taken") });
    // The first copy of a move that was sent twice got through.
    else if (message.code !== "stale" || !live.resent) update({ pending: undefined, note: message.message });
  }

  useLayoutEffect(() => {
    const lost = () => update({ trouble: live.state.trouble ?? t("room.reconnecting") });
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
      update({ note: live.socket?.send(command) ? undefined : t("room.unsent") });
    },
  };
}
