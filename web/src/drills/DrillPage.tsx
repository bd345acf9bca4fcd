import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import { codeOf, messageOf, retryMs } from "../api/error";
import { lettersOf } from "../api/game";
import { type DrillRequest, type DrillStep, type DrillVerdict, drillSizes, type Goal } from "../api/generated";
import { Board } from "../board/Board";
import { t } from "../i18n";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { currentSearch, navigate, replaceAddress, useTitle } from "../ui/router";
import { Stage } from "../ui/Stage";
import { Tool } from "../ui/Tool";
import "../ui/task-card.css";
import "./drills.css";

const addressOf = ({ seeds, goal, luck, moves }: DrillRequest) =>
  `/drills?seeds=${seeds}&goal=${goal}&luck=${luck}&moves=${moves}`;

const begin = (seeds: number, goal: Goal) =>
  navigate(addressOf({ seeds, goal, luck: Math.floor(Math.random() * 1e9), moves: "" }));

/** The address holds the drill and the moves so far, so that a reload loses nothing. */
export function DrillPage() {
  useTitle(t("drill.title"));
  const [query] = useState(() => new URLSearchParams(currentSearch()));
  if (!query.has("luck")) return <Choosing />;
  const [seeds, luck] = [Number(query.get("seeds")), Number(query.get("luck"))];
  return <Drilling first={{ seeds, luck, goal: query.get("goal") as Goal, moves: query.get("moves") ?? "" }} />;
}

function Choosing() {
  const [seeds, setSeeds] = useState(6);
  const [goal, setGoal] = useState<Goal>("win");
  return (
    <div class="page drill-choices">
      <h1>{t("drill.title")}</h1>
      <p class="soft">{t("drill.about")}</p>
      <div class="card">
        <Choice<Goal>
          legend={t("drill.goal")}
          value={goal}
          options={(["win", "hold"] as const).map((value) => ({ value, label: t(`drill.goal.${value}`) }))}
          onChange={setGoal}
        />
        <Choice
          legend={t("drill.seeds")}
          value={seeds}
          options={drillSizes.map((value) => ({ value, label: value }))}
          onChange={setSeeds}
        />
      </div>
      <button type="button" class="button primary" onClick={() => begin(seeds, goal)}>
        {t("drill.begin")}
      </button>
    </div>
  );
}

/** Between a move's end and the answer to it, so that they read as two. */
const breathMs = 300;

function Drilling({ first }: { first: DrillRequest }) {
  const [asked, setAsked] = useState(first);
  const [known, setKnown] = useState<{ step: DrillStep; moves: string }>();
  const [failure, setFailure] = useState<unknown>();
  /** The last try, and how many of its moves are on the board. */
  const [tried, setTried] = useState<{ said: DrillVerdict; shown: number }>();
  /** The first hint gives the idea, and the second the pit. */
  const [hints, setHints] = useState(0);
  const [busy, setBusy] = useState(false);
  const [explanation, setExplanation] = useState("");

  useEffect(() => {
    const leaving = new AbortController();
    replaceAddress(addressOf(asked));
    call("drillStep", asked, leaving.signal).then(
      (step) => setKnown({ step, moves: asked.moves }),
      (error: unknown) => {
        if (codeOf(error) === "busy") setTimeout(() => leaving.signal.aborted || setAsked({ ...asked }), retryMs);
        else if (!leaving.signal.aborted) setFailure(error);
      },
    );
    return () => leaving.abort();
  }, [asked]);

  const answering = tried !== undefined && tried.shown < tried.said.moves.length;
  useEffect(() => {
    if (!answering || busy) return;
    const timer = setTimeout(() => setTried({ ...tried, shown: tried.shown + 1 }), breathMs);
    return () => clearTimeout(timer);
  }, [answering, busy, tried]);

  if (!known || failure) {
    return (
      <Notice alone icon="seed" title={t("drill.title")} text={failure ? messageOf(failure) : t("review.asking.text")}>
        <a class="button" href="/drills">
          {t("drill.change")}
        </a>
      </Notice>
    );
  }
  const { step } = known;
  const verdict = tried?.said.verdict;
  const last = tried?.said.moves[tried.shown - 1];
  const choosing = known.moves === asked.moves && !answering && (!verdict || verdict === "keeps");
  const mood = verdict === "solved" ? "solved" : !verdict || verdict === "keeps" ? "task" : "wrong";

  function play(pit: number): void {
    const said = step.verdicts[pit];
    if (!said) return;
    setTried({ said, shown: 1 });
    setHints(0);
    if (said.verdict === "keeps") setAsked({ ...asked, moves: asked.moves + lettersOf(said.moves) });
  }

  function goBack(moves: string): void {
    setTried(undefined);
    setHints(0);
    if (moves !== asked.moves) setAsked({ ...asked, moves });
  }

  const next = () => begin(asked.seeds, asked.goal);
  return (
    <div class="drill">
      <Stage
        board={
          <Board
            position={last?.after ?? step.spot.position}
            last={last}
            gathering={last?.gathering}
            options={choosing ? step.spot.options : undefined}
            bottom="south"
            marked={hints > 1 && choosing && step.hint !== null ? [step.hint] : []}
            onPlay={({ pit }) => play(pit)}
            onExplain={setExplanation}
            onBusy={setBusy}
          />
        }
        panel={
          <div class="task-card drill-card" data-mood={mood}>
            <h1>
              <Icon name={({ task: "seed", wrong: "close", solved: "check" } as const)[mood]} />
              {t(`drill.task.${asked.goal}`)}
            </h1>
            <p role="status">
              <span class="sr-only">{last?.told} </span>
              {(choosing && (explanation || (hints > 0 && step.idea))) || tried?.said.text || t("drill.first")}
            </p>
          </div>
        }
        actions={
          <>
            <Tool icon="settings" label={t("drill.change")} href="/drills" />
            <Tool icon="rematch" label={t("drill.restart")} disabled={!asked.moves} onClick={() => goBack("")} />
            <Tool icon="next" label={t("drill.next")} primary={mood === "solved"} onClick={next} />
            {mood === "wrong" ? (
              <Tool icon="undo" label={t("puzzle.retry")} primary onClick={() => goBack(asked.moves)} />
            ) : (
              <Tool
                icon="hint"
                label={t(hints ? "puzzle.which-pit" : "play.hint")}
                disabled={!choosing || step.hint === null}
                onClick={() => setHints(hints + 1)}
              />
            )}
          </>
        }
      />
    </div>
  );
}
