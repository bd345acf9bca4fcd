import { useState } from "preact/hooks";
import { desk } from "../analysis/desk";
import { analysisUrl } from "../api/line";
import { Diagram } from "../board/Diagram";
import { t } from "../i18n";
import { moveName } from "../review/faults";
import { Dialog } from "../ui/Dialog";
import { cutFrom } from "./lines";
import { idOf, type OwnLine, passesThrough, repertoire } from "./repertoire";
import { useLine } from "./useLine";

interface LineDialogProps {
  line: OwnLine;
  /** The move to show first, counted from 1. */
  ply: number;
  onCut: (move: string, undo: () => void) => void;
  onClose: () => void;
}

/** One line of the repertoire, to look through and to prune. */
export function LineDialog({ line, ply: first, onCut, onClose }: LineDialogProps) {
  const [ply, setPly] = useState(first);
  const { rules, side, moves } = line;
  const { value, problem } = useLine(rules, moves);
  const account = value?.moves[ply - 1];
  const upToHere = { rules, side, moves: moves.slice(0, ply) };
  const name = account ? moveName({ account }) : moves.charAt(ply - 1);
  function cut(): void {
    onCut(name, cutFrom(upToHere));
    onClose();
  }
  return (
    <Dialog title={t(`repertoire.as.${side}`)} onClose={onClose}>
      <div class="repertoire-diagram">
        {account ? <Diagram position={account.after} marked={[account.pit]} /> : <p class="problem">{problem}</p>}
      </div>
      <div class="repertoire-steps">
        {[...moves].map((letter, index) => (
          <button
            key={index}
            type="button"
            class={index + 1 === ply ? "button primary" : "button"}
            aria-current={index + 1 === ply ? "step" : undefined}
            onClick={() => setPly(index + 1)}
          >
            {letter}
          </button>
        ))}
      </div>
      <p class="soft">
        {t("repertoire.cut.lines", { Count: repertoire().filter((other) => passesThrough(other, upToHere)).length })}
      </p>
      <div class="dialog-answers">
        <a
          class="button"
          href={analysisUrl({ rules, moves }, upToHere.moves, { side })}
          onClick={() => desk.set({ exploring: true })}
        >
          {t("review.analyse")}
        </a>
        <a class="button" href={`/repertoire?drill=${idOf(line)}`}>
          {t("repertoire.drill")}
        </a>
        <button type="button" class="button repertoire-cut" onClick={cut}>
          {t("repertoire.cut", { Move: name })}
        </button>
      </div>
    </Dialog>
  );
}
