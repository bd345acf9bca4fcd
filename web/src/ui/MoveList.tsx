import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { opensRow, seedsIn } from "../api/game";
import type { Account } from "../api/generated";
import { t } from "../i18n";
import { usePageKeys } from "./keys";
import { Memo } from "./Memo";
import { Tool } from "./Tool";
import "./move-list.css";

export interface Stepping {
  /** How many moves have been played in the position on show, out of count. */
  ply: number;
  count: number;
  goTo: (ply: number) => void;
}

interface MoveListProps extends Omit<Stepping, "count"> {
  moves: Account[];
  /** For each move that has one, a sign to show after it and the name to read out. */
  marks?: ({ glyph: ComponentChildren; name: string } | undefined)[];
}

/** The list is drawn in blocks of so many rows, and a move costs one block's work however long the game is. */
const blockRows = 10;

/** The moves in two columns. Only the current one is a tab stop: the keys of useStepKeys reach the rest. */
export function MoveList({ moves, marks, ply, goTo }: MoveListProps) {
  const ref = useRef<HTMLDivElement>(null);
  const latest = useRef(goTo);
  latest.current = goTo;
  const stop = Math.min(Math.max(ply, 1), moves.length);
  useEffect(() => {
    const list = ref.current;
    const current = list?.querySelector<HTMLElement>('button[tabindex="0"]');
    if (!list || !current) return;
    if (list.contains(document.activeElement)) current.focus();
    // This also fires once at the start.
    const resizing = new ResizeObserver(() => current.scrollIntoView({ block: "nearest" }));
    resizing.observe(list);
    return () => resizing.disconnect();
  }, [stop]);

  if (moves.length === 0) return <p class="moves-none">{t("moves.none")}</p>;

  function item(move: Account, index: number) {
    const seeds = seedsIn(move.harvest);
    const haul = seeds > 0 ? ` +${seeds}` : "";
    const mark = marks?.[index];
    return (
      // biome-ignore lint/a11y/useSemanticElements: an ol cannot hold blocks.
      <div key={index} role="listitem" class={`moves-${move.side}`}>
        {opensRow(moves, index) && <span aria-hidden="true">{Number.parseInt(move.number, 10)}</span>}
        <button
          type="button"
          tabIndex={index + 1 === stop ? 0 : -1}
          aria-current={index + 1 === ply ? "step" : undefined}
          aria-label={`${move.number} ${move.letter}${haul}${mark ? `, ${mark.name}` : ""}`}
          title={move.told}
          onClick={() => latest.current(index + 1)}
        >
          {move.letter}
          {haul && <small>{haul}</small>}
          {mark?.glyph}
        </button>
      </div>
    );
  }

  const rows = [...moves.keys()].filter((index) => opensRow(moves, index));
  const blocks = [];
  for (let row = 0; row < rows.length; row += blockRows) {
    const [from, to] = [rows[row] ?? 0, rows[row + blockRows] ?? moves.length];
    const holdsStop = from < stop && stop <= to;
    blocks.push(
      // A move's account stands for all those before it.
      <Memo key={row} of={[moves[to - 1], marks, holdsStop && ply]}>
        {() => (
          <div
            class="moves-block"
            data-resting={!holdsStop}
            style={{ "--rows": Math.min(blockRows, rows.length - row) }}
          >
            {moves.slice(from, to).map((move, nth) => item(move, from + nth))}
          </div>
        )}
      </Memo>,
    );
  }
  return (
    // biome-ignore lint/a11y/useSemanticElements: as above.
    <div class="moves" role="list" ref={ref} aria-label={t("moves.title")}>
      {blocks}
    </div>
  );
}

export function Stepper({ ply, count, goTo }: Stepping) {
  return (
    <div class="stepper">
      <Tool look="icon" icon="first" label={t("moves.first")} disabled={ply === 0} onClick={() => goTo(0)} />
      <Tool
        look="icon"
        icon="previous"
        label={t("moves.previous")}
        disabled={ply === 0}
        onClick={() => goTo(ply - 1)}
      />
      <Tool look="icon" icon="next" label={t("moves.next")} disabled={ply === count} onClick={() => goTo(ply + 1)} />
      <Tool look="icon" icon="last" label={t("moves.last")} disabled={ply === count} onClick={() => goTo(count)} />
    </div>
  );
}

export function useStepKeys({ ply, count, goTo }: Stepping): void {
  usePageKeys((key) => {
    const [back, on] = [ply - 1, ply + 1];
    const to = { ArrowLeft: back, PageUp: back, ArrowRight: on, PageDown: on, Home: 0, End: count }[key];
    if (to !== undefined) goTo(Math.min(Math.max(to, 0), count));
    return to !== undefined;
  });
}
