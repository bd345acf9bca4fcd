import type { BeatMessage, Command, RefusalMessage, RoomMessage } from "../api/generated";
import { socketUrl } from "../api/http";

export type ServerMessage = RoomMessage | RefusalMessage | BeatMessage;

const firstPauseMs = 250;
const longestPauseMs = 5000;
/** Two of the server's beats, and some slack. */
const silenceMs = 25_000;
const greetingMs = 8000;
/** After one beat has been missed, a page that wakes does not wait for the second. */
const doubtMs = 11_000;

interface Listener {
  /** The first message of each connection is a greeting. */
  hear: (message: ServerMessage, greeting: boolean) => void;
  lost: () => void;
}

/** A connection to a room that mends itself until it is closed. */
export class RoomSocket {
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  /** By the wall clock, which goes on while a phone sleeps. */
  private heard = 0;
  private readonly listening = new AbortController();

  constructor(
    private readonly id: string,
    private readonly listener: Listener,
  ) {
    const { signal } = this.listening;
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    // The old socket is no good even if it looks open. Offline, a server on this machine still answers.
    for (const change of ["online", "offline"]) addEventListener(change, () => this.connect(), { signal });
    this.connect();
  }

  /** Reports whether there was a connection to send it on. */
  send(command: Command): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(command));
    return true;
  }

  close(): void {
    this.listening.abort();
    this.drop();
  }

  private wake(): void {
    if (!this.socket || Date.now() - this.heard > doubtMs) this.connect();
  }

  private connect(): void {
    if (this.socket) this.listener.lost();
    this.drop();
    let greeting = true;
    this.heard = Date.now();
    this.socket = new WebSocket(socketUrl(this.id));
    this.socket.onclose = () => this.retry();
    this.socket.onmessage = ({ data }) => {
      const message = JSON.parse(data) as ServerMessage;
      this.heard = Date.now();
      this.after(silenceMs, () => this.retry());
      if (message.type === "room") this.failures = 0;
      this.listener.hear(message, greeting);
      greeting = false;
    };
    this.after(greetingMs, () => this.retry());
  }

  private retry(): void {
    this.drop();
    this.listener.lost();
    const pause = Math.min(firstPauseMs * 2 ** this.failures++, longestPauseMs);
    // Spread out, so that a whole classroom does not knock at once.
    this.after(pause * (0.5 + Math.random() / 2), () => this.connect());
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }
}
