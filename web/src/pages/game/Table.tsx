import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { opposite } from "../../api/game";
import type { Outcome, Rules, Side } from "../../api/generated";
import { Board, type BoardProps } from "../../board/Board";
import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { MoveList, Stepper, useStepKeys } from "../../ui/MoveList";
import { ResultCard } from "../../ui/ResultCard";
import { useTitle } from "../../ui/router";
import { Stage, useRoomy } from "../../ui/Stage";
import { Tool, type ToolProps } from "../../ui/Tool";
import type { Playback } from "../../ui/usePlayback";
import "./game.css";

/** Once the end has been seen the result stays, also while stepping through the game. */
export function useResult(outcome: Outcome, { settled }: Playback) {
  const [card, setCard] = useState<"unseen" | "shown" | "closed">("unseen");
  const ended = outcome.ending !== null;
  const endSeen = Boolean(settled.outcome?.ending);
  useEffect(() => {
    setCard((was) => (!ended ? "unseen" : endSeen && was === "unseen" ? "shown" : was));
  }, [ended, endSeen]);
  return { outcome, card, over: ended && card !== "unseen", close: () => setCard("closed") };
}

const lingerMs = 1200;

/** The stepper outstays the last step, so that one step too many meets it and not the buttons that it covers. */
function useStepper({ browsing, count }: Playback): boolean {
  const [lingersAt, setLingersAt] = useState<number>();
  useLayoutEffect(() => {
    if (browsing) return setLingersAt(count);
    const timer = setTimeout(() => setLingersAt(undefined), lingerMs);
    return () => clearTimeout(timer);
  }, [browsing, count]);
  return browsing || lingersAt === count;
}

interface TableProps {
  title: string;
  rules: Rules;
  playback: Playback;
  bottom: Side;
  bar: (side: Side) => ComponentChildren;
  board: Pick<BoardProps, "last" | "options" | "marked" | "drawing" | "onPlay" | "onExplain">;
  status: ComponentChildren;
  result: ReturnType<typeof useResult>;
  /** For the result card: whose point of view it takes, the players' names, and what to do next. */
  player: Side | undefined;
  name: (side: Side) => string;
  next: ComponentChildren;
  /** At the head of the panel, where there is one. */
  notice?: ComponentChildren;
  /** Under the rules. */
  aside?: ComponentChildren;
  analysis: ToolProps | undefined;
  /** Under the panel. A phone has the quick ones instead, and the rest under More. */
  tools: ToolProps[];
  quick: ToolProps[];
  more: ToolProps[];
  /** Dialogs. */
  children?: ComponentChildren;
}

/** A game being played, at one device or in a room. */
export function Table(props: TableProps) {
  const { title, playback, bottom, bar, result } = props;
  const { frame, browsing } = playback;
  const roomy = useRoomy();
  const [sheet, setSheet] = useState<"moves" | "more">();
  const close = () => setSheet(undefined);
  useTitle(title);
  useStepKeys(playback);
  const stepping = useStepper(playback);

  // Stepping, offers and the result bring buttons that go away again, perhaps with the focus on them.
  const offered = props.quick.map((tool) => tool.icon).join();
  useEffect(() => {
    if (document.activeElement === document.body) document.querySelector("main")?.focus();
  }, [browsing, stepping, result.card, offered]);

  const resultCard = result.over && (
    <ResultCard
      outcome={result.outcome}
      player={props.player}
      name={props.name}
      onClose={roomy ? undefined : result.close}
    >
      {props.next}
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
      <strong>{t(`rules.${props.rules}.name`)}</strong> <small class="soft">{t(`rules.${props.rules}.about`)}</small>
    </p>
  );
  const panel = (
    <div class="game-panel">
      {resultCard}
      {props.notice}
      <div class="card game-record">
        {!result.over && !props.notice && rules}
        {props.aside}
        {moves}
        {props.analysis && <Tool {...props.analysis} look="row" />}
      </div>
    </div>
  );
  const stacked = (tools: ToolProps[]) => tools.map((tool) => <Tool key={tool.icon} {...tool} />);
  const compactActions = (
    <>
      {stepping ? <Stepper {...playback} /> : stacked(props.quick)}
      <Tool icon="list" label={t("moves.title")} onClick={() => setSheet("moves")} />
      <Tool icon="more" label={t("play.more")} onClick={() => setSheet("more")} />
    </>
  );

  return (
    <div class="game">
      <h1 class="sr-only">{title}</h1>
      <Stage
        top={bar(opposite(bottom))}
        bottom={bar(bottom)}
        board={
          <>
            <Board
              position={frame.position}
              last={frame.last}
              gathering={frame.gathering}
              bottom={bottom}
              onIdleTap={browsing ? () => playback.goTo(playback.count) : undefined}
              onBusy={playback.onBusy}
              {...props.board}
            />
            {!roomy && result.card === "shown" && !browsing && resultCard}
          </>
        }
        status={props.status}
        panel={roomy && panel}
        actions={roomy ? <div class="tool-grid">{stacked(props.tools)}</div> : compactActions}
      />
      {sheet === "moves" && (
        <Dialog sheet title={t("moves.title")} onClose={close}>
          {moves}
        </Dialog>
      )}
      {sheet === "more" && (
        <Dialog sheet title={title} onClose={close}>
          {rules}
          {props.aside}
          {props.more.map((tool) => (
            <Tool
              key={tool.icon}
              {...tool}
              look="row"
              onClick={() => {
                close();
                tool.onClick?.();
              }}
            />
          ))}
        </Dialog>
      )}
      {props.children}
    </div>
  );
}
