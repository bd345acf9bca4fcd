import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Account } from "../api/types";
import { t } from "../i18n";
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
        const seeds = move.harvest.reduce((sum, haul) => sum + haul.seeds, 0);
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

/** Steps by key from anywhere on the page, unless the board or a form wants that key. */
export function useStepKeys({ ply, count, goTo }: Stepping): void {
  useLayoutEffect(() => {
    const targets: Record<string, number> = {
      ArrowLeft: ply - 1,
      PageUp: ply - 1,
      ArrowRight: ply + 1,
      PageDown: ply + 1,
      Home: 0,
      End: count,
    };
    const step = (event: KeyboardEvent) => {
      const target = targets[event.key];
      if (target === undefined || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.target instanceof Element && event.target.closest("input, textarea, dialog:not(:has(.moves))")) return;
      event.preventDefault();
      goTo(Math.min(Math.max(target, 0), count));
    };
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  }, [ply, count, goTo]);
}
