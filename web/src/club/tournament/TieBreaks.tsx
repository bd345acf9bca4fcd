import type { Format, TieBreak } from "../../api/generated";
import { t } from "../../i18n";
import { Tool } from "../../ui/Tool";
import { tieBreaksFor } from "./draft";

/** Which tie-breaks count, and in what order. */
export function TieBreaks(props: { format: Format; value: TieBreak[]; onChange: (value: TieBreak[]) => void }) {
  const offered = tieBreaksFor(props.format);
  const used = props.value.filter((name) => offered.includes(name));
  const without = (name: TieBreak) => used.filter((other) => other !== name);
  function raise(name: TieBreak, place: number): void {
    const order = without(name);
    order.splice(place - 1, 0, name);
    props.onChange(order);
  }
  return (
    <fieldset class="pick tie-breaks">
      <legend>{t("desk.tie-breaks")}</legend>
      {[...new Set([...used, ...offered])].map((name, place) => {
        const [on, Name] = [used.includes(name), t(`tournament.column.${name}`)];
        return (
          <div key={name}>
            <label class="tick">
              <input
                type="checkbox"
                checked={on}
                onChange={() => props.onChange(on ? without(name) : [...used, name])}
              />
              <span>
                {on ? `${place + 1}. ${Name}` : Name} <small class="soft">{t(`desk.about.${name}`)}</small>
              </span>
            </label>
            <Tool
              look="icon"
              icon="promote"
              label={t("desk.raise", { Name })}
              disabled={!on || place === 0}
              onClick={() => raise(name, place)}
            />
          </div>
        );
      })}
    </fieldset>
  );
}
