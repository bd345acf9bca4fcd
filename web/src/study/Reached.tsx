import { useEffect, useState } from "preact/hooks";
import { mainLine, type Study } from "../analysis/study";
import { call } from "../api/client";
import { messageOf } from "../api/error";
import { ofSide, sides } from "../api/game";
import type { Among, Explored, FoundGame, Tally } from "../api/generated";
import { isolated, t } from "../i18n";
import { dateOf } from "../library/dateOf";
import { resultMarks } from "../library/results";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";

const choices: Among[] = ["all", "imported", "south", "north"];

export const endedIn = ({ south, draws, north }: Tally): number => south + draws + north;

export const resultsOf = ({ south, draws, north }: Tally): string =>
  t("explorer.results", { South: south, Draws: draws, North: north });

/** In the colours of the evaluation bar. */
export const ResultBar = ({ tally }: { tally: Tally }) => (
  <span class="result-bar">
    {(["south", "draws", "north"] as const).map((result) => (
      <span key={result} data-result={result} style={{ flexGrow: tally[result] }} />
    ))}
  </span>
);

const playersOf = ({ names }: FoundGame) =>
  sides.map((side) => isolated(ofSide(names, side) || t(`side.${side}`))).join(" – ");

interface ReachedProps {
  explored: Explored | undefined;
  among: Among;
  onAmong: (among: Among) => void;
  onOpen: (study: Study) => void;
  onClose: () => void;
}

/** Chooses the games that the explorer counts, and opens one of them at the position. */
export function Reached({ explored, among, onAmong, onOpen, onClose }: ReachedProps) {
  const [wanted, setWanted] = useState<FoundGame>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    if (!wanted) return;
    const leaving = new AbortController();
    call("gameStudy", { id: wanted.id }, leaving.signal).then(
      (study) => {
        onOpen({ ...study, at: mainLine(study)[wanted.at - 1]?.id ?? 0 });
        onClose();
      },
      (error: unknown) => leaving.signal.aborted || setProblem(messageOf(error)),
    );
    return () => leaving.abort();
  }, [wanted]);
  return (
    <Dialog title={t("explorer.reached")} onClose={onClose}>
      <Choice
        class="choice-four"
        legend={t("training.span")}
        value={among}
        options={choices.map((value) => ({ value, label: t(`explorer.among.${value}`) }))}
        onChange={onAmong}
      />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {explored?.total.games === 0 && <p class="soft">{t("explorer.none")}</p>}
      {!!explored?.total.games && (
        <>
          {endedIn(explored.total) > 0 && (
            <p class="soft">
              {resultsOf(explored.total)}
              <ResultBar tally={explored.total} />
            </p>
          )}
          <div class="picks">
            {explored.games.map((game) => (
              <button key={game.id} type="button" class="button" onClick={() => setWanted({ ...game })}>
                {playersOf(game)}
                <small class="soft">
                  {[game.winner && resultMarks[game.winner], game.event && isolated(game.event), dateOf(game)]
                    .filter(Boolean)
                    .join(" · ")}
                </small>
              </button>
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}
