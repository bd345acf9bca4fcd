import { useState } from "preact/hooks";
import { desk } from "../analysis/desk";
import { sides } from "../api/game";
import { ruleFamilies, type Side, unnamedRules } from "../api/generated";
import { lineUrl } from "../api/line";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { currentSearch, useTitle } from "../ui/router";
import { LineDialog } from "./LineDialog";
import { LineDrill } from "./LineDrill";
import { dayName } from "./lines";
import { Moves } from "./Moves";
import { idOf, isDue, isSaved, type OwnLine, passesThrough, useRepertoire } from "./repertoire";
import "./repertoire.css";

export function RepertoirePage() {
  useTitle(t("repertoire.title"));
  const lines = useRepertoire();
  // The address names the lines that are due, those of a side, or one line. A drill keeps those that it began with.
  const [drilled] = useState(() => {
    const asked = new URLSearchParams(currentSearch()).get("drill");
    return lines.filter((line) => (asked === "due" ? isDue(line) : asked === line.side || asked === idOf(line)));
  });
  return drilled.length > 0 ? <LineDrill lines={drilled} /> : <Overview lines={lines} />;
}

function ExplorerLink({ primary }: { primary: boolean }) {
  const href = lineUrl("/analysis", { rules: desk.get().study.rules, moves: "" });
  return (
    <a class={primary ? "button primary" : "button"} href={href} onClick={() => desk.set({ exploring: true })}>
      <Icon name="rules" />
      {t("explorer.title")}
    </a>
  );
}

/** How many of its first moves a line has in common with another. */
const shared = (line: OwnLine, other: OwnLine | undefined) =>
  other
    ? [...line.moves].findIndex((_, n) => !passesThrough(other, { ...line, moves: line.moves.slice(0, n + 1) }))
    : 0;

function Overview({ lines }: { lines: OwnLine[] }) {
  const [opened, setOpened] = useState<{ line: OwnLine; ply: number }>();
  const [removal, setRemoval] = useState<{ move: string; undo: () => void }>();
  const due = lines.filter(isDue).length;
  const [soonest = ""] = lines.map(({ due }) => due ?? "").sort();

  function row(line: OwnLine, index: number, all: OwnLine[]) {
    const [above = 0, below = 0] = [all[index - 1], all[index + 1]].map((other) => shared(line, other));
    // It opens at its first move that no other line has, so that removing from there takes only this line.
    const ply = Math.max(above, below) + 1;
    return (
      <li key={idOf(line)}>
        <button type="button" onClick={() => setOpened({ line, ply })}>
          <Moves moves={line.moves} faint={above} />
          <small class="soft" data-due={isDue(line)}>
            {ruleFamilies[line.rules] !== ruleFamilies[unnamedRules] && `${t(`rules.${line.rules}.name`)} · `}
            {line.due && !isDue(line) ? dayName(line.due) : t("repertoire.today")}
          </small>
        </button>
      </li>
    );
  }

  function section(side: Side) {
    const own = lines.filter((line) => line.side === side);
    return (
      own.length > 0 && (
        <section key={side} class="card repertoire-side">
          <div>
            <h2>{t(`repertoire.as.${side}`)}</h2>
            <a class="button quiet" href={`/repertoire?drill=${side}`}>
              {t("repertoire.drill.all")}
            </a>
          </div>
          <ul>{own.map(row)}</ul>
        </section>
      )
    );
  }

  function undo(): void {
    removal?.undo();
    setRemoval(undefined);
  }

  return (
    <div class="page repertoire">
      {lines.length === 0 ? (
        <Notice alone icon="star" title={t("repertoire.title")} text={t("repertoire.none")}>
          <ExplorerLink primary />
        </Notice>
      ) : (
        <div class="study-head">
          <div>
            <h1>{t("repertoire.title")}</h1>
            <p class="soft">
              {due > 0 ? t("repertoire.due", { Count: due }) : t("repertoire.rested", { Date: dayName(soonest) })}
            </p>
          </div>
          <div class="dialog-answers">
            <ExplorerLink primary={false} />
            {due > 0 && (
              <a class="button primary" href="/repertoire?drill=due">
                {t("repertoire.drill")}
              </a>
            )}
          </div>
        </div>
      )}
      <div class="repertoire-sides">{sides.map(section)}</div>
      <div class="repertoire-note" role="status">
        {removal && (
          <p class="card">
            {isSaved() ? t("repertoire.removed", { Move: removal.move }) : t("repertoire.unsaved")}
            <button type="button" class="button" onClick={undo}>
              {t("repertoire.undo")}
            </button>
          </p>
        )}
      </div>
      {opened && (
        <LineDialog
          {...opened}
          onCut={(move, undo) => setRemoval({ move, undo })}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}
