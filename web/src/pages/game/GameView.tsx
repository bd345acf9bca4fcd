import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ofSide, opposite } from "../../api/game";
import type { Side } from "../../api/generated";
import { t } from "../../i18n";
import { Clock, explained } from "../../ui/Clock";
import { Icon } from "../../ui/Icon";
import { PlayerBar } from "../../ui/PlayerBar";
import { computerName, loneSide, opponentName, portrait, rungName, shortName } from "../../ui/players";
import { useRoomy } from "../../ui/Stage";
import { Tool, type ToolProps } from "../../ui/Tool";
import { type Playback, usePlayback } from "../../ui/usePlayback";
import { useNewGame } from "../useNewGame";
import { gameTools, type Overlay, Question } from "./controls";
import { Status } from "./Status";
import { Table, useResult } from "./Table";
import { turnOf, useRunning } from "./timer";
import type { Session } from "./useGame";
import { useLadder } from "./useLadder";
import { useTurned } from "./useTurned";

export function GameView({ session }: { session: Session }) {
  const { game, line, pending, hint } = session;
  const lone = loneSide(game.levels);
  const roomy = useRoomy();
  const playback = usePlayback(line, (move) => ofSide(game.levels, move.side) > 0);
  const newGame = useNewGame();
  const [turned, turn] = useTurned(game.id);
  const home = lone ?? "south";
  const bottom = turned ? opposite(home) : home;
  const [explanation, setExplanation] = useState("");
  const [overlay, setOverlay] = useState<Overlay>();

  // The answer to a request takes over from whatever the board was saying.
  const answer = session.note ?? hint?.reason ?? hint?.text;
  useEffect(() => {
    if (answer) setExplanation("");
  }, [answer]);

  const result = useResult(explained(game), playback);
  const { over } = result;
  const ended = game.outcome.ending !== null;
  // A question lapses if the game ends, or reopens, under it.
  useLayoutEffect(() => setOverlay(undefined), [ended]);
  const playable = playback.frame.outcome !== undefined && !pending && !game.computerToMove && !ended;
  const hinted = playable && hint && !hint.reason && game.now.options[hint.pit]?.account;
  const { rung, rematch, above, climb } = useLadder(session, newGame.start);
  useClock(session, playback);
  const tools = gameTools({ session, playback, playable, open: setOverlay, turn, bottom });

  const quick: ToolProps[] = [
    tools.undo,
    over ? { icon: "rematch", label: t("play.rematch"), onClick: rematch } : tools.hint,
    ...(over && game.moveCount > 0 ? [{ ...tools.review, label: t("review.short") }] : []),
    ...(tools.urged ? [tools.urged] : []),
  ];

  return (
    <Table
      title={opponentName(game)}
      rules={game.rules}
      playback={playback}
      bottom={bottom}
      bar={(side) => (
        <Player session={session} playback={playback} side={side}>
          {roomy && side === bottom && tools.urged && <Tool {...tools.urged} look="row" />}
        </Player>
      )}
      board={{
        options: playable ? game.now.options : undefined,
        marked: hinted ? [hinted.pit] : undefined,
        drawing: hinted ? { stroke: { move: hinted, tone: "good" } } : undefined,
        onPlay: session.play,
        onExplain: setExplanation,
      }}
      status={<Status session={session} playback={playback} explanation={explanation} problem={newGame.problem} />}
      result={result}
      player={lone}
      name={(side) => shortName(game, side)}
      next={
        <>
          {rung && <p class="game-onward">{t("play.rung", { Level: rungName(rung) })}</p>}
          {game.moveCount > 0 && <Tool {...tools.review} look="row" primary />}
          {above && (
            <button type="button" class="button game-onward" onClick={() => climb(above)}>
              <Icon name={portrait(above)} />
              {t("play.climb", { Name: computerName(above) })}
            </button>
          )}
          <button type="button" class="button" onClick={rematch}>
            {t("play.rematch")}
          </button>
          <a class="button" href="/">
            {t("play.new")}
          </a>
        </>
      }
      analysis={tools.analysis}
      tools={[tools.undo, tools.hint, tools.turn, tools.stop, tools.resign, tools.download]}
      quick={quick}
      more={[
        tools.turn,
        ...(over ? [] : [tools.stop, tools.resign]),
        tools.analysis,
        tools.download,
        { icon: "plus", label: t("play.new"), href: "/" },
      ]}
    >
      {overlay && <Question about={overlay} game={game} act={tools.act} onClose={() => setOverlay(undefined)} />}
    </Table>
  );
}

/** A person's time starts once the move before has been sown, and goes on while they step through the game. */
function useClock({ game, pending, offline, timer, charge }: Session, { settled, browsing }: Playback): void {
  const seen = useRef("");
  if (browsing || (settled.ply === game.moveCount && settled.position.text === game.position.text))
    seen.current = turnOf(game);
  const thinking = game.running && !game.computerToMove && !pending && seen.current === turnOf(game);
  useRunning(timer, game, thinking && !offline, charge);
}

interface PlayerProps {
  session: Session;
  playback: Playback;
  side: Side;
  children?: ComponentChildren;
}

function Player({ session, playback: { frame, settled, browsing }, side, children }: PlayerProps) {
  const { game, timer, offline } = session;
  const lone = loneSide(game.levels);
  const timed = game.running && game.position.turn === side;
  const level = ofSide(game.levels, side);
  const toMove = frame.ply === settled.ply && settled.position.turn === side && !settled.outcome?.ending && !browsing;
  return (
    <div class={lone ? undefined : "across"}>
      <PlayerBar
        icon={portrait(level)}
        name={level > 0 ? computerName(level, game.rung) : shortName(game, side)}
        detail={t(lone || ofSide(game.names, side) ? `side.${side}` : `play.row.${side}`)}
        score={ofSide(settled.outcome?.score ?? settled.position.stores, side)}
        turn={toMove ? t(level > 0 ? "turn.thinking" : "turn.yours") : undefined}
      >
        {children}
        {game.clock && (
          <Clock
            control={game.clock}
            side={side}
            ms={timed ? timer.ms : ofSide(game.left, side)}
            since={timed ? timer.since : undefined}
            started={game.running}
            own={level === 0}
            stalled={offline}
          />
        )}
      </PlayerBar>
    </div>
  );
}
