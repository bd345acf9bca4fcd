import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../../api/client";
import { codeOf, isOffline, messageOf, retryMs } from "../../api/error";
import { allMoves } from "../../api/game";
import type { Account, Action, Game, Hint } from "../../api/generated";
import { t } from "../../i18n";
import type { Line } from "../../ui/usePlayback";
import { noteHelp } from "../ladder";
import { saveRecord } from "../saveRecord";
import { announceChange, useRefresh } from "../sync";
import { Timer, turnOf } from "./timer";

type Command = Pick<Action, "type" | "pit" | "side">;

/** What holds for one revision of the game, and lapses with it. */
interface Remarks {
  revision: number;
  /** A move that is on the board and that the server has yet to confirm. */
  pending?: Account;
  /** While it has a reason, only that is told. */
  hint?: Hint;
  note?: string;
  /** The note says that something did not reach the server. */
  unsent?: boolean;
  problem?: string;
}

export interface Session extends Omit<Remarks, "revision"> {
  game: Game;
  /** With any pending move. */
  line: Line;
  offline: boolean;
  timer: Timer;
  /** Stores the time that the timer has counted. */
  charge: () => void;
  play: (move: Account) => void;
  act: (command: Command) => void;
  askHint: () => void;
  save: () => void;
}

function lineOf({ start, moves, now }: Game, pending: Account | undefined): Line {
  const { outcome, gathering } = pending ?? now;
  return { start, moves: pending ? [...moves, pending] : moves, outcome, gathering };
}

/** Nothing but time has passed from one revision to the other. */
const onlyCharged = (from: Game, to: Game) => from.running && turnOf(from) === turnOf(to);

/** A stored game, kept in step with the server. Without a session, failure says why there is none. */
export function useGame(id: string): { session?: Session; failure?: unknown } {
  const [game, setGame] = useState<Game>();
  const [failure, setFailure] = useState<unknown>();
  const [remarks, setRemarks] = useState<Remarks>();
  const [commands, setCommands] = useState(0);
  const [failedReplies, setFailedReplies] = useState(0);
  const live = useRef({
    game,
    /** A person's requests go one at a time, each on the answer to the last. */
    queue: Promise.resolve(),
    /** The computer's search, for its move or for a hint. */
    search: new AbortController(),
    timer: new Timer(),
  }).current;
  const offline = isOffline(failure);

  const accept = useCallback(
    (next: Game) => {
      setFailure(undefined);
      const last = live.game;
      if (last && next.revision <= last.revision) return;
      if (last && onlyCharged(last, next)) {
        setRemarks((made) => (made?.revision === last.revision ? { ...made, revision: next.revision } : made));
      }
      live.timer.follow(next);
      live.game = next;
      setGame(next);
    },
    [live],
  );
  const refresh = useCallback(() => {
    // A passing fault of the server's is no reason to take the board away.
    const matters = (error: unknown) => !live.game || isOffline(error) || codeOf(error) === "not-found";
    call("getGame", { id }).then(accept, (error) => matters(error) && setFailure(error));
  }, [id, accept, live]);
  useRefresh(refresh, offline, id);

  function remark(what: Omit<Remarks, "revision">): void {
    if (live.game) setRemarks({ revision: live.game.revision, ...what });
  }

  /** The note is for a request that got no answer, and stays once the server is back. */
  function fail(error: unknown, note = t("room.unsent")): void {
    if (isOffline(error)) setFailure(error);
    remark(isOffline(error) ? { note, unsent: true } : { problem: messageOf(error) });
  }

  async function send(from: Game, command: Command, signal?: AbortSignal): Promise<Game> {
    const elapsed = live.timer.owed(from) || undefined;
    const answer = await call("act", { ...command, id, revision: from.revision, elapsed, brief: true }, signal);
    const next = { ...answer, moves: allMoves(from.moves, answer) };
    accept(next);
    announceChange(id);
    return next.stale && onlyCharged(from, next) ? send(next, command, signal) : next;
  }

  function newSearch(): AbortSignal {
    live.search.abort();
    live.search = new AbortController();
    return live.search.signal;
  }

  useLayoutEffect(() => {
    if (game?.computerToMove && commands === 0 && !failure) {
      const signal = newSearch();
      send(game, { type: "reply" }, signal).catch((error) => {
        if (signal.aborted) return;
        // It is asked for again, so there is nothing to add to what may have been said.
        if (isOffline(error)) setFailure(error);
        else fail(error);
        setTimeout(() => setFailedReplies((count) => count + 1), retryMs * 2 ** Math.min(failedReplies, 6));
      });
    }
    return () => live.search.abort();
  }, [game, commands, failure, failedReplies]);

  if (!game || (failure && !offline)) return { failure };
  const current = remarks?.revision === game.revision ? remarks : undefined;

  const play = (move: Account) => {
    live.search.abort();
    live.timer.stop();
    remark({ pending: move });
    live.queue = live.queue.then(async () => {
      try {
        const next = await send(game, { type: "move", pit: move.pit });
        if (next.stale && next.moves[game.moves.length]?.after.text !== move.after.text)
          remark({ note: t("play.stale") });
      } catch (error) {
        fail(error, t("play.unsaved"));
      }
    });
  };

  const act = (command: Command) => {
    live.search.abort();
    setCommands((count) => count + 1);
    live.queue = live.queue
      .then(async () => {
        const from = live.game ?? game;
        if (command.type === "undo" && !from.canUndo) return;
        if (command.type === "undo") noteHelp(id);
        let next = await send(from, command);
        // The computer's move got in first, which is no reason to ask the person again.
        if (next.stale && from.computerToMove) next = await send(next, command);
        if (next.stale) remark({ note: t("play.stale") });
        if (next.declined) remark({ note: next.declined });
      })
      .catch(fail)
      .finally(() => setCommands((count) => count - 1));
  };

  const askHint = () => {
    if (current?.hint?.reason) return remark({ hint: { ...current.hint, reason: undefined } });
    const signal = newSearch();
    remark({ note: t("turn.thinking") });
    call("hint", { id }, signal).then(
      (hint) => signal.aborted || remark({ hint }),
      (error) => signal.aborted || fail(error),
    );
  };

  const charge = () => {
    live.queue = live.queue.then(async () => {
      const from = live.game ?? game;
      if (!from.running || live.timer.owed(from) === 0) return;
      // The timer keeps its reading, so whatever is sent next makes up for a failure.
      await send(from, { type: "charge" }).catch((error) => (isOffline(error) ? setFailure(error) : fail(error)));
    });
  };

  const save = () => saveRecord(id).then((note) => note && remark({ note }), fail);

  return {
    session: {
      ...current,
      game,
      line: lineOf(game, current?.pending),
      offline,
      timer: live.timer,
      charge,
      play,
      act,
      askHint,
      save,
    },
  };
}
