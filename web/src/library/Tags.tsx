import { useState } from "preact/hooks";
import { mainLine, type Study, titleTag } from "../analysis/study";
import { messageOf } from "../api/error";
import type { Winner } from "../api/generated";
import { t } from "../i18n";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { keep } from "./keep";
import { resultMarks } from "./results";
import "./library.css";

const usualTags = [titleTag, "South", "North", "Event", "Site", "Date", "Round"];
const winners: Winner[] = ["south", "draw", "north"];

interface TagsProps {
  study: Study;
  /** The name to offer for one that is not yet in the library. */
  suggested?: string;
  /** The game has a result, which can be changed unless the board gave it. Absent, no result is offered. */
  over?: boolean;
  onKept: (study: Study) => void;
  onClose: () => void;
}

function decided(study: Study, winner: Winner | undefined): Study {
  if (winner === study.decision?.winner) return study;
  const at = mainLine(study).at(-1)?.id ?? 0;
  return { ...study, decision: winner && { at, ending: winner === "draw" ? "draw" : "resignation", winner, text: "" } };
}

/** Edits a study's tags, and keeps it in the library. */
export function Tags({ study, suggested = "", over, onKept, onClose }: TagsProps) {
  const [values, setValues] = useState(() => new Map([[titleTag, suggested], ...study.tags]));
  const [winner, setWinner] = useState(study.decision?.winner);
  const [{ busy, problem }, setState] = useState({ busy: false, problem: "" });
  const byPlayers = study.decision && study.decision.ending !== "agreement" && study.decision.ending !== "majority";

  function save(event: Event): void {
    event.preventDefault();
    if (busy) return;
    setState({ busy: true, problem: "" });
    const tags = [...values]
      .map(([name, value]): [string, string] => [name, value.trim()])
      .filter(([, value]) => value);
    keep(decided({ ...study, tags }, winner)).then(
      (kept) => {
        onKept(kept);
        onClose();
      },
      (error: unknown) => setState({ busy: false, problem: messageOf(error) }),
    );
  }

  return (
    <Dialog title={t(study.kept ? "library.tags" : "library.keep")} onClose={onClose}>
      <form class="tags" onSubmit={save}>
        {[...new Set([...usualTags, ...values.keys()])].map((name) => (
          <label key={name} class="labelled" data-tag={name}>
            {usualTags.includes(name) ? t(`library.tag.${name}`) : name}
            <input
              class="field"
              dir="auto"
              maxLength={200}
              autocomplete="off"
              placeholder={name === "Date" ? "2026.03.14" : undefined}
              value={values.get(name) ?? ""}
              onInput={(event) => setValues(new Map(values).set(name, event.currentTarget.value))}
            />
            {name === titleTag && <small>{t("library.tag.Title.about")}</small>}
          </label>
        ))}
        {over !== undefined && (byPlayers || !over) && (
          <Choice
            legend={t("library.result")}
            value={winner}
            options={[...winners, undefined].map((value) => ({
              value,
              label: resultMarks[value ?? "open"],
              name: t(`library.result.${value ?? "open"}`),
            }))}
            onChange={setWinner}
          />
        )}
        <div class="tags-foot">
          <p class="problem" role="alert">
            {problem}
          </p>
          <button type="submit" class="button primary" aria-disabled={busy}>
            {t("library.save")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
