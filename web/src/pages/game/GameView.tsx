import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game, Side } from "../../api/types";
import { Board } from "../../board/Board";
import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { MoveList, Stepper, useStepKeys } from "../../ui/MoveList";
import { PlayerBar } from "../../ui/PlayerBar";
import { computerName, loneSide, ofSide, opponentName, opposite, portrait, shortName } from "../../ui/players";
import { ResultCard } from "../../ui/ResultCard";
import { useTitle } from "../../ui/router";
import { Stage, useRoomy } from "../../ui/Stage";
import { Tool, type ToolProps } from "../../ui/Tool";
import { type Playback, usePlayback } from "../../ui/usePlayback";
import { useNewGame } from "../useNewGame";
import { gameTools, type Overlay, Question } from "./controls";
import { Status } from "./Status";
import type { Session } from "./useGame";
import { useTurned } from "./useTurned";
import "./game.css";

export function GameView({ session }: { session: Session }) {
  const { game, line, pending, hint } = session;
  const lone = loneSide(game.levels);
  const roomy = useRoomy();
  const playback = usePlayback(line, (move) => ofSide(game.levels, move.side) > 0);
  const { frame, settled, browsing } = playback;
  const newGame = useNewGame();
  const [turned, turn] = useTurned(game.id);
  const home = lone ?? "south";
  const bottom = turned ? opposite(home) : home;
  const [explanation, setExplanation] = useState("");
  const [overlay, setOverlay] = useState<Overlay>();
  const close = () => setOverlay(undefined);
  const title = opponentName(game.levels);
  useTitle(title);
  useStepKeys(playback);

  // The answer to a request takes over from whatever the board was saying.
  const answer = session.note ?? hint?.text;
  useEffect(() => {
    if (answer) setExplanation("");
  }, [answer]);

  // Once the end has been seen the result stays, also while stepping through the game.
  const [result, setResult] = useState<"unseen" | "shown" | "closed">("unseen");
  const ended = game.outcome.ending !== null;
  const endSeen = Boolean(settled.outcome?.ending);
  useEffect(() => {
    setResult((was) => (!ended ? "unseen" : endSeen && was === "unseen" ? "shown" : was));
  }, [ended, endSeen]);
  const over = ended && result !== "unseen";

  // Stepping and the result bring buttons that go away again, perhaps with the focus on them.
  useEffect(() => {
    if (document.activeElement === document.body) document.querySelector("main")?.focus();
  }, [browsing, result]);

  const playable = frame.outcome !== undefined && !pending && !game.computerToMove && !ended;
  const rematch = () => newGame.start({ rules: game.rules, levels: [game.levels[1], game.levels[0]] });
  const tools = gameTools({ session, playback, playable, open: setOverlay, turn });

  const resultCard = over && (
    <ResultCard
      outcome={game.outcome}
      player={lone}
      name={(side) => shortName(game.levels, side)}
      onClose={roomy ? undefined : () => setResult("closed")}
    >
      {game.moveCount > 0 && <Tool {...tools.review} look="row" primary />}
      <button type="button" class="button" onClick={rematch}>
        {t("play.rematch")}
      </button>
      <a class="button" href="/">
        {t("play.new")}
      </a>
    </ResultCard>
  );
  const moves = (
    <>
      <MoveList moves={playback.moves} ply={playback.ply} goTo={playback.goTo} />
      <Stepper {...playback} />
    </>
  );
  const rules = (
    <p class="game-rules">
      <strong>{t(`rules.${game.rules}.name`)}</strong> <small class="soft">{t(`rules.${game.rules}.about`)}</small>
    </p>
  );

  const panel = (
    <div class="game-panel">
      {resultCard}
      <div class="card game-record">
        {!over && rules}
        {moves}
        <Tool {...tools.analysis} look="row" />
      </div>
    </div>
  );
  const roomyActions = (
    <div class="game-tools">
      {[tools.undo, tools.hint, tools.turn, tools.stop, tools.resign, tools.download].map((tool) => (
        <Tool key={tool.icon} {...tool} />
      ))}
    </div>
  );
  const compactActions = (
    <>
      {browsing ? (
        <Stepper {...playback} />
      ) : (
        <>
          <Tool {...tools.undo} />
          {over ? <Tool icon="rematch" label={t("play.rematch")} onClick={rematch} /> : <Tool {...tools.hint} />}
          {over && game.moveCount > 0 && <Tool {...tools.review} label={t("review.short")} />}
          {tools.urged && <Tool {...tools.urged} />}
        </>
      )}
      <Tool icon="list" label={t("moves.title")} onClick={() => setOverlay("moves")} />
      <Tool icon="more" label={t("play.more")} onClick={() => setOverlay("more")} />
    </>
  );

  return (
    <div class="game">
      <h1 class="sr-only">{title}</h1>
      <Stage
        top={<Player game={game} playback={playback} side={opposite(bottom)} />}
        bottom={
          <Player game={game} playback={playback} side={bottom}>
            {roomy && tools.urged && <Tool {...tools.urged} look="row" />}
          </Player>
        }
        board={
          <>
            <Board
              position={frame.position}
              last={frame.last}
              gathering={frame.gathering}
              options={playable ? game.now.options : undefined}
              marked={hint && playable ? [hint.pit] : undefined}
              bottom={bottom}
              onPlay={session.play}
              onIdleTap={browsing ? () => playback.goTo(playback.count) : undefined}
              onExplain={setExplanation}
              onBusy={playback.onBusy}
            />
            {!roomy && result === "shown" && !browsing && resultCard}
          </>
        }
        status={<Status session={session} playback={playback} explanation={explanation} problem={newGame.problem} />}
        panel={roomy && panel}
        actions={roomy ? roomyActions : compactActions}
      />
      {overlay === "moves" && (
        <Dialog sheet title={t("moves.title")} onClose={close}>
          {moves}
        </Dialog>
      )}
      {overlay === "more" && (
        <Dialog sheet title={title} onClose={close}>
          {rules}
          {[tools.turn, ...(over ? [] : [tools.stop, tools.resign]), tools.analysis, tools.download].map(
            (tool: ToolProps) => (
              <Tool
                key={tool.icon}
                {...tool}
                look="row"
                onClick={() => {
                  close();
                  tool.onClick?.();
                }}
              />
            ),
          )}
          <Tool look="row" icon="plus" label={t("play.new")} href="/" />
        </Dialog>
      )}
      {(overlay === "resign" || overlay === "stop") && !ended && (
        <Question about={overlay} game={game} act={tools.act} onClose={close} />
      )}
    </div>
  );
}

interface PlayerProps {
  game: Game;
  playback: Playback;
  side: Side;
  children?: ComponentChildren;
}

function Player({ game, playback: { frame, settled, browsing }, side, children }: PlayerProps) {
  const level = ofSide(game.levels, side);
  const toMove = frame.ply === settled.ply && settled.position.turn === side && !settled.outcome?.ending && !browsing;
  return (
    <PlayerBar
      icon={portrait(level)}
      name={level > 0 ? computerName(level) : shortName(game.levels, side)}
      detail={t(loneSide(game.levels) ? `side.${side}` : `play.row.${side}`)}
      score={ofSide(settled.outcome?.score ?? settled.position.stores, side)}
      turn={toMove ? t(level > 0 ? "turn.thinking" : "turn.yours") : undefined}
    >
      {children}
    </PlayerBar>
  );
}
