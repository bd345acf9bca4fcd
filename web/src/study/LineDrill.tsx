import { useEffect, useState } from "preact/hooks";
import type { Account } from "../api/generated";
import { analysisUrl } from "../api/line";
import { Board } from "../board/Board";
import { t } from "../i18n";
import { today } from "../puzzles/days";
import { useChoice } from "../review/useChoice";
import { Icon } from "../ui/Icon";
import { moveOn } from "../ui/router";
import { Stage } from "../ui/Stage";
import { Tool } from "../ui/Tool";
import { dayName, isOwn, lineOf, noteDrill, ownPart } from "./lines";
import { Moves } from "./Moves";
import type { Opening } from "./repertoire";
import { useLine } from "./useLine";
import "../ui/task-card.css";
import "../drills/drills.css";

/** Between a move's end and the answer to it, so that they read as two. */
const breathMs = 300;

/** Or each answer would be known from the line before. */
const shuffled = <T,>(all: T[]): T[] =>
  all
    .map((item) => ({ item, lot: Math.random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);

/** Goes through lines until each has been played without a slip. */
export function LineDrill({ lines }: { lines: Opening[] }) {
  const [{ queue, turn }, setRound] = useState(() => ({ queue: shuffled(lines), turn: 0 }));
  const [line, ...rest] = queue;
  if (!line) return null;
  function next(again: boolean): void {
    if (again || rest.length > 0) setRound({ queue: again && line ? [...rest, line] : rest, turn: turn + 1 });
    else moveOn("/repertoire");
  }
  return <OneLine key={turn} line={line} left={queue.length} onNext={next} />;
}

function OneLine({ line, left, onNext }: { line: Opening; left: number; onNext: (again: boolean) => void }) {
  const { rules, side } = line;
  const moves = ownPart(line);
  const { value, problem } = useLine(rules, moves);
  const [ply, setPly] = useState(0);
  const [busy, setBusy] = useState(false);
  const [slipped, setSlipped] = useState(false);
  /** What is said of the move in hand, and whether that gives it away. */
  const [remark, setRemark] = useState<{ text: string; shows: boolean }>();
  const [explanation, setExplanation] = useState("");
  const [last, expected] = [value?.moves[ply - 1], value?.moves[ply]];
  const choosing = expected?.side === side;
  const finished = value !== undefined && !expected;
  const choice = useChoice({ rules, moves }, choosing ? moves.slice(0, ply) : undefined);

  useEffect(() => {
    if (!expected || choosing || busy) return;
    const timer = setTimeout(() => setPly(ply + 1), breathMs);
    return () => clearTimeout(timer);
  }, [expected, busy]);

  function slip(text: string): void {
    noteDrill(line, false);
    setSlipped(true);
    setRemark({ text, shows: true });
  }

  function play({ letter }: Account): void {
    const said = { Played: letter, Pit: moves.charAt(ply) };
    if (letter === said.Pit) {
      if (ply + 1 === moves.length && !slipped) noteDrill(line, true);
      setRemark(undefined);
      setPly(ply + 1);
    } else if (isOwn({ rules, side, moves: moves.slice(0, ply) + letter })) {
      setRemark({ text: t("repertoire.other", said), shows: false });
    } else slip(t("repertoire.wrong", said));
  }

  const mood = finished ? "solved" : remark?.shows ? "wrong" : "task";
  const ending = slipped
    ? t("repertoire.again")
    : t("repertoire.right", { Date: dayName(lineOf(line)?.due ?? today()) });
  const words = finished ? ending : (remark?.text ?? (choosing && (explanation || t("repertoire.task"))));
  return (
    <div class="drill line-drill">
      <Stage
        board={
          value && (
            <Board
              position={last?.after ?? value.start}
              last={last}
              options={choice.options}
              bottom={side}
              marked={remark?.shows && expected ? [expected.pit] : []}
              onPlay={play}
              onExplain={setExplanation}
              onBusy={setBusy}
            />
          )
        }
        panel={
          <div class="task-card drill-card" data-mood={mood}>
            <h1>
              <Icon name={({ task: "star", wrong: "close", solved: "check" } as const)[mood]} />
              {t(`repertoire.as.${side}`)}
              <small class="soft">{t("repertoire.left", { Count: left })}</small>
            </h1>
            <p role="status">
              <span class="sr-only">{last?.told} </span>
              {problem || choice.problem || words}
            </p>
            <Moves moves={moves.slice(0, ply)} />
          </div>
        }
        actions={
          <>
            <Tool icon="list" label={t("repertoire.title")} href="/repertoire" />
            <Tool
              icon="analysis"
              label={t("review.analyse")}
              {...(finished ? { href: analysisUrl(line, moves, { side }) } : { disabled: true })}
            />
            {finished || problem ? (
              <Tool
                icon="next"
                label={t(left > 1 || slipped ? "repertoire.next" : "repertoire.finish")}
                primary
                onClick={() => onNext(slipped)}
              />
            ) : (
              <Tool
                icon="hint"
                label={t("puzzle.which-pit")}
                disabled={!choosing || mood === "wrong"}
                onClick={() => slip(t("repertoire.shown", { Pit: moves.charAt(ply) }))}
              />
            )}
          </>
        }
      />
    </div>
  );
}
