import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { seedsIn } from "../api/game";
import type { Account } from "../api/types";
import { t } from "../i18n";
import { usePageKeys } from "./keys";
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

/** The moves in two columns. Only the current one is a tab stop: the keys of useStepKeys reach the rest. */
export function MoveList({ moves, marks, ply, goTo }: MoveListProps) {
  const ref = useRef<HTMLOListElement>(null);
  const stop = Math.min(Math.max(ply, 1), moves.length);
  useEffect(() => {
    const list = ref.current;
    const current = list?.querySelectorAll("button")[stop - 1];
    if (!list || !current) return;
    if (list.contains(document.activeElement)) current.focus();
    // This also fires once at the start.
    const resizing = new ResizeObserver(() => current.scrollIntoView({ block: "nearest" }));
    resizing.observe(list);
    return () => resizing.disconnect();
  }, [stop]);

  if (moves.length === 0) return <p class="moves-none">{t("moves.none")}</p>;
  return (
    <ol class="moves" ref={ref} aria-label={t("moves.title")}>
      {moves.map((move, index) => {
        const seeds = seedsIn(move.harvest);
        const haul = seeds > 0 ? ` +${seeds}` : "";
        const mark = marks?.[index];
        return (
          <li key={move.number} class={`moves-${move.side}`}>
            {(move.side === "south" || index === 0) && (
              <span aria-hidden="true">{Number.parseInt(move.number, 10)}</span>
            )}
            <button
              type="button"
              tabIndex={index + 1 === stop ? 0 : -1}
              aria-current={index + 1 === ply ? "step" : undefined}
              aria-label={`${move.number} ${move.letter}${haul}${mark ? `, ${mark.name}` : ""}`}
              title={move.told}
              onClick={() => goTo(index + 1)}
            >
              {move.letter}
              {haul && <small>{haul}</small>}
              {mark?.glyph}
            </button>
          </li>
        );
      })}
    </ol>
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
