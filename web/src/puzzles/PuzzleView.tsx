import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { lettersOf, seedsIn } from "../api/game";
import { puzzleRules } from "../api/generated";
import { lineUrl } from "../api/line";
import { Board } from "../board/Board";
import { signed, t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Stage } from "../ui/Stage";
import { Tool } from "../ui/Tool";
import type { Problem } from "./faults";
import { useRecord } from "./record";
import { Shelf } from "./Shelf";
import { type Solving, useSolving } from "./useSolving";

interface PuzzleViewProps {
  puzzle: Problem;
  /** "daily", or as sourceIn gives it. */
  source: string;
  /** It replaces a puzzle that had the focus. */
  focused: boolean;
  onNext: () => void;
  onDaily: () => void;
}

export function PuzzleView({ puzzle, source, focused, onNext, onDaily }: PuzzleViewProps) {
  const daily = source === "daily";
  const [browsing, setBrowsing] = useState(false);
  const [busy, setBusy] = useState(false);
  const [explanation, setExplanation] = useState("");
  const solving = useSolving(puzzle, daily, busy);
  const { step, mood, hints, choosing, finished, played } = solving;
  const last = played.at(-1);
  const side = step.spot.position.turn;
  const shelf = <Shelf source={source} met={finished ? puzzle.themes : []} />;

  // The focus goes to the button that leads on, and from there back to the board.
  const root = useRef<HTMLDivElement>(null);
  const returning = useRef(focused);
  const waiting = finished || mood === "wrong";
  useLayoutEffect(() => {
    const target = waiting ? ".stage-actions .primary" : '.board-pit[tabindex="0"]';
    if (waiting || returning.current) root.current?.querySelector<HTMLElement>(target)?.focus();
    returning.current = waiting;
  }, [waiting]);

  const analysis = lineUrl(
    "/analysis",
    {
      rules: puzzle.fault?.rules ?? puzzleRules,
      position: puzzle.steps[0]?.spot.position.text,
      moves: lettersOf(played),
    },
    { side },
  );

  return (
    <div class="puzzle" ref={root}>
      <Stage
        board={
          <Board
            position={last?.after ?? step.spot.position}
            last={last}
            gathering={last?.gathering}
            options={choosing ? step.spot.options : undefined}
            bottom={side}
            unaided
            marked={hints === 2 ? [step.answer] : []}
            onPlay={({ pit }) => solving.play(pit)}
            onExplain={setExplanation}
            onBusy={setBusy}
          />
        }
        bottom={shelf}
        panel={
          <Card
            puzzle={puzzle}
            source={source}
            solving={solving}
            explanation={explanation}
            onBrowse={() => setBrowsing(true)}
          />
        }
        actions={
          finished ? (
            <>
              <Tool key="restart" icon="undo" label={t("puzzle.retry")} onClick={solving.restart} />
              <Tool key="analyse" icon="analysis" label={t("puzzle.analyse")} href={analysis} />
              <Tool key="next" icon="next" label={t("puzzle.next")} primary onClick={onNext} />
            </>
          ) : (
            <>
              {daily ? (
                <Tool icon="puzzle" label={t("puzzle.title")} onClick={onNext} />
              ) : (
                <Tool icon="star" label={t("puzzle.today")} onClick={onDaily} />
              )}
              <Tool
                icon="check"
                label={t("puzzle.solution")}
                disabled={!choosing && mood !== "wrong"}
                onClick={solving.giveUp}
              />
              {mood === "wrong" ? (
                <Tool icon="undo" label={t("puzzle.retry")} primary onClick={solving.retry} />
              ) : (
                <Tool
                  icon="hint"
                  label={t(hints === 0 ? "play.hint" : "puzzle.which-pit")}
                  disabled={!choosing || hints === 2}
                  onClick={solving.hint}
                />
              )}
            </>
          )
        }
      />
      {browsing && (
        <Dialog title={t("puzzle.title")} onClose={() => setBrowsing(false)}>
          {shelf}
        </Dialog>
      )}
    </div>
  );
}

interface CardProps {
  puzzle: Problem;
  source: string;
  onBrowse: () => void;
  solving: Solving;
  explanation: string;
}

const moodIcons = { task: "puzzle", wrong: "close", solved: "check", shown: "hint" } as const;

function titleOf({ fault }: Problem, source: string): string {
  const theme = new URLSearchParams(source).get("theme");
  if (theme) return t(`puzzle.theme.${theme}`);
  return t(fault ? "puzzle.own.name" : source === "daily" ? "puzzle.daily" : "puzzle.name");
}

const taskOf = ({ fault }: Problem) =>
  fault
    ? t("puzzle.own.task", { Pit: fault.played.charAt(0), Rules: t(`rules.${fault.rules}.name`) })
    : t("puzzle.task");

function Card({ puzzle, source, solving, explanation, onBrowse }: CardProps) {
  const { step, mood, hints, finished, said, played, change } = solving;
  const { rating, seen, solved } = useRecord();
  const atStake = !puzzle.fault && !seen.includes(puzzle.id);
  return (
    <div class="task-card puzzle-card" data-mood={mood}>
      <h1>{titleOf(puzzle, source)}</h1>
      <span class="puzzle-choose">
        <Tool look="icon" icon="list" label={t("puzzle.choose")} onClick={onBrowse} />
      </span>
      <div class="puzzle-words" role="status" aria-atomic="false">
        <p class="sr-only">{played.at(-1)?.told}</p>
        <p class="puzzle-mood">
          <Icon name={moodIcons[mood]} />
          {t(`puzzle.mood.${mood}`)}
        </p>
        <p>{step.hints[hints - 1] ?? said ?? taskOf(puzzle)}</p>
        {explanation && <p class="puzzle-note">{explanation}</p>}
      </div>
      {!explanation && played.length > 0 && (
        <p class="puzzle-line">
          {played.map((move) => (
            <span key={move.number} data-own={move.side === step.spot.position.turn}>
              {move.letter}
              {move.harvest.length > 0 && <small>+{seedsIn(move.harvest)}</small>}{" "}
            </span>
          ))}
        </p>
      )}
      {atStake && !explanation && played.length === 0 && (
        <p class="puzzle-stake soft">{t(hints === 0 ? "puzzle.stake" : "puzzle.stake.pit")}</p>
      )}
      {finished && !puzzle.fault && (
        <ul class="puzzle-themes">
          <li>{t("puzzle.difficulty", { Rating: puzzle.rating })}</li>
          {puzzle.themes.map((theme) => (
            <li key={theme}>{t(`puzzle.theme.${theme}`)}</li>
          ))}
        </ul>
      )}
      <p class="puzzle-rating">
        <span>{t("puzzle.rating")}</span> <strong>{rating}</strong>{" "}
        {change ? <b data-up={change > 0}>{signed(change)}</b> : null}
        {seen.length > 0 && <small>{t("puzzle.tally", { Solved: solved, Tried: seen.length })}</small>}
      </p>
    </div>
  );
}
