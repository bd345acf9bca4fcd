import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import { messageOf } from "../api/error";
import { ofSide, sides } from "../api/game";
import type { CheckedPosition, Draft, Position, Rules, Side } from "../api/generated";
import { letterOf } from "../board/geometry";
import { RulesChoice } from "../friends/rules";
import { t } from "../i18n";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { blank, type Study } from "./study";

/** As South sees them. */
const rows = [11, 10, 9, 8, 7, 6, 0, 1, 2, 3, 4, 5];

function Count({ name, seeds, onChange }: { name: string; seeds: number; onChange: (seeds: number) => void }) {
  return (
    <input
      type="number"
      inputMode="numeric"
      min={0}
      max={48}
      placeholder="0"
      aria-label={name}
      value={seeds || ""}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => onChange(Number(event.currentTarget.value.replace(/\D/g, "").slice(-2)))}
    />
  );
}

interface EditorProps {
  position: Position;
  rules: Rules;
  onOpen: (study: Study) => void;
  onClose: () => void;
}

export function Editor({ position: { pits, stores, turn }, rules, onOpen, onClose }: EditorProps) {
  const [draft, setDraft] = useState<Draft>({ pits, stores, turn, rules });
  const [checked, setChecked] = useState<CheckedPosition & { of?: Draft }>({});
  const change = (part: Partial<Draft>) => setDraft({ ...draft, ...part });
  useEffect(() => {
    const asking = new AbortController();
    call("checkPosition", draft, asking.signal).then(
      (answer) => setChecked({ ...answer, of: draft }),
      (error) => asking.signal.aborted || setChecked({ problem: messageOf(error) }),
    );
    return () => asking.abort();
  }, [draft]);
  const ready = checked.of === draft ? checked.text : undefined;

  const store = (side: Side) => {
    const name = t("editor.store", { Side: t(`side.${side}`) });
    const fill = (seeds: number) =>
      change({ stores: side === "south" ? [seeds, draft.stores[1]] : [draft.stores[0], seeds] });
    return (
      <div class="editor-store">
        <span aria-hidden="true">{name}</span>
        <Count name={name} seeds={ofSide(draft.stores, side)} onChange={fill} />
      </div>
    );
  };
  return (
    <Dialog title={t("editor.title")} onClose={onClose}>
      <div class="editor-board">
        {store("north")}
        {rows.map((pit) => (
          <div key={pit} class="editor-pit" data-far={pit > 5}>
            <Count
              name={t("editor.pit", { Pit: letterOf(pit) })}
              seeds={draft.pits[pit] ?? 0}
              onChange={(seeds) => change({ pits: draft.pits.map((old, at) => (at === pit ? seeds : old)) })}
            />
            <span aria-hidden="true">{letterOf(pit)}</span>
          </div>
        ))}
        {store("south")}
      </div>
      <p class={checked.problem ? "editor-verdict problem" : "editor-verdict soft"} role="status">
        {checked.problem ?? checked.remark ?? (checked.text && t("editor.good"))}
      </p>
      <Choice
        legend={t("editor.turn")}
        value={draft.turn}
        options={sides.map((value) => ({ value, label: t(`side.${value}`) }))}
        onChange={(turn) => change({ turn })}
      />
      <RulesChoice value={draft.rules} onChange={(rules) => change({ rules })} />
      <div class="dialog-answers">
        <button type="button" class="button" onClick={() => change({ pits: draft.pits.map(() => 0) })}>
          {t("editor.clear")}
        </button>
        <button
          type="button"
          class="button primary"
          aria-disabled={!ready}
          onClick={() => ready && onOpen(blank(draft.rules, ready))}
        >
          {t("editor.analyse")}
        </button>
      </div>
    </Dialog>
  );
}
