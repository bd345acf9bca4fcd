import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { lettersOf, seedsIn } from "../api/game";
import { type Puzzle, puzzleRules } from "../api/generated";
import { lineUrl } from "../api/line";
import { Board } from "../board/Board";
import { signed, t } from "../i18n";
import { Icon } from "../ui/Icon";
import { Stage } from "../ui/Stage";
import { Tool } from "../ui/Tool";
import { useRecord } from "./record";
import { type Solving, useSolving } from "./useSolving";

interface PuzzleViewProps {
  puzzle: Puzzle;
  daily: boolean;
  /** It replaces a puzzle that had the focus. */
  focused: boolean;
  onNext: () => void;
  onDaily: () => void;
}

export function PuzzleView({ puzzle, daily, focused, onNext, onDaily }: PuzzleViewProps) {
  const [busy, setBusy] = useState(false);
  const [explanation, setExplanation] = useState("");
  const solving = useSolving(puzzle, daily, busy);
  const { step, mood, hints, choosing, finished, played } = solving;
  const last = played.at(-1);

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
      rules: puzzleRules,
      position: puzzle.steps[0]?.spot.position.text,
      moves: lettersOf(played),
    },
    { side: "south" },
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
            bottom="south"
            unaided
            marked={hints === 2 ? [step.answer] : []}
            onPlay={({ pit }) => solving.play(pit)}
            onExplain={setExplanation}
            onBusy={setBusy}
          />
        }
        panel={<Card puzzle={puzzle} daily={daily} solving={solving} explanation={explanation} />}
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
    </div>
  );
}

interface CardProps {
  puzzle: Puzzle;
  daily: boolean;
  solving: Solving;
  explanation: string;
}

const moodIcons = { task: "puzzle", wrong: "close", solved: "check", shown: "hint" } as const;

function Card({ puzzle, daily, solving, explanation }: CardProps) {
  const { step, mood, hints, finished, said, played, change } = solving;
  const { rating, seen, solved } = useRecord();
  return (
    <div class="task-card puzzle-card" data-mood={mood}>
      <h1>{t(daily ? "puzzle.daily" : "puzzle.name")}</h1>
      <div class="puzzle-words" role="status" aria-atomic="false">
        <p class="sr-only">{played.at(-1)?.told}</p>
        <p class="puzzle-mood">
          <Icon name={moodIcons[mood]} />
          {t(`puzzle.mood.${mood}`)}
        </p>
        <p>{step.hints[hints - 1] ?? said ?? t("puzzle.task")}</p>
        {explanation && <p class="puzzle-note">{explanation}</p>}
      </div>
      {!explanation && played.length > 0 && (
        <p class="puzzle-line">
          {played.map((move) => (
            <span key={move.number} data-side={move.side}>
              {move.letter}
              {move.harvest.length > 0 && <small>+{seedsIn(move.harvest)}</small>}{" "}
            </span>
          ))}
        </p>
      )}
      {finished && (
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
