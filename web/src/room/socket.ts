import { call } from "../api/client";
import { isOffline } from "../api/error";
import type { BeatMessage, Command, RefusalMessage, RoomMessage } from "../api/generated";
import { socketUrl } from "../api/http";
import { introduce, isIntroduced } from "../api/identity";
import { watched } from "../api/watchdog";
import { language } from "../i18n";
import { doubtSpace } from "../player/space";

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
  /** Blocked means that the server answers requests, but something turns its sockets away. */
  lost: (blocked: boolean) => void;
}

/** A connection to a room that mends itself until it is closed. */
export class RoomSocket {
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private greeted = false;
  /** The server has answered a request since the last socket failed to open. */
  private reachable = false;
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
    if (!this.greeted || this.socket?.readyState !== WebSocket.OPEN) return false;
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

  /** Replaces the connection at once. */
  connect(): void {
    if (this.socket) this.listener.lost(false);
    this.drop();
    this.greeted = false;
    this.heard = Date.now();
    if (isIntroduced()) this.open();
    else void this.openWithCookie();
  }

  private async openWithCookie(): Promise<void> {
    const { signal } = this.listening;
    await watched((watch) => introduce(watch.signal), signal).catch(() => undefined);
    if (signal.aborted || this.socket) return;
    if (isIntroduced()) this.open();
    else this.retry();
  }

  private open(): void {
    this.socket = new WebSocket(socketUrl(this.id, language()));
    this.socket.onclose = () => (this.greeted ? this.retry() : this.turnedAway());
    this.socket.onmessage = ({ data }) => {
      const message = JSON.parse(data) as ServerMessage;
      if (message.type === "refusal" && message.code === "switched") doubtSpace();
      this.heard = Date.now();
      this.after(silenceMs, () => this.retry());
      if (message.type === "room") this.failures = 0;
      const greeting = !this.greeted;
      this.greeted = true;
      this.reachable = false;
      this.listener.hear(message, greeting);
    };
    this.after(greetingMs, () => this.retry());
  }

  /** A browser does not say why a socket would not open, so a plain request tells whether the server is there. */
  private turnedAway(): void {
    this.retry(this.reachable);
    call("invitation", { id: this.id })
      .then(
        () => true,
        (error) => !isOffline(error),
      )
      .then((answers) => {
        this.reachable = answers && !this.greeted;
      });
  }

  private retry(blocked = false): void {
    this.drop();
    this.listener.lost(blocked);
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
