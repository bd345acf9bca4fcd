import { useState } from "preact/hooks";
import { sides } from "../api/game";
import type { LineSpec, Side } from "../api/generated";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { addLine, isOwn, ownPart } from "./lines";
import { Moves } from "./Moves";
import { isSaved, longestLine, mostLines } from "./repertoire";

interface MarkLineProps {
  line: LineSpec;
  fromOpening: boolean;
  onClose: () => void;
}

/** Adds the line on the board to the repertoire, for one side. */
export function MarkLine({ line: { rules, moves }, fromOpening, onClose }: MarkLineProps) {
  const [problem, setProblem] = useState("");
  const fits = fromOpening && moves.length <= longestLine;

  function answer(side: Side) {
    const opening = { rules, side, moves };
    const own = isOwn(opening);
    function add(): void {
      if (!addLine(opening)) setProblem(t("repertoire.full", { Most: mostLines }));
      else if (!isSaved()) setProblem(t("repertoire.unsaved"));
      else onClose();
    }
    return (
      <button key={side} type="button" class="button primary" disabled={own || !ownPart(opening)} onClick={add}>
        <Icon name={own ? "check" : "plus"} />
        {t(`repertoire.as.${side}`)}
        {own && <span class="sr-only">: {t("repertoire.mine")}</span>}
      </button>
    );
  }

  return (
    <Dialog title={t("repertoire.title")} onClose={onClose}>
      {fits && moves ? (
        <>
          <p class="soft">
            {t(sides.some((side) => isOwn({ rules, side, moves })) ? "repertoire.mine" : "repertoire.add")}
          </p>
          <Moves moves={moves} />
          <div class="study-pair">{sides.map(answer)}</div>
        </>
      ) : (
        <p class="soft">{fits ? t("repertoire.unplayed") : t("repertoire.bounds", { Most: longestLine })}</p>
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <a class="button" href="/repertoire">
        {t("repertoire.see")}
      </a>
    </Dialog>
  );
}
