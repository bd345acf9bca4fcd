// Which rule set a form starts with, and the choice of another.

import { useEffect, useId, useState } from "preact/hooks";
import { call } from "../api/client";
import { clockedRules, type RuleOffer, type Rules, ruleOffers, usualRules } from "../api/generated";
import { language, t } from "../i18n";
import { remembered } from "../remembered";
import "../ui/choice.css";
import "./rules.css";

/** The set that speakers of the page's language know as their own, if there is one. */
export const ownRules = (): Rules | undefined => ruleOffers.find((offer) => offer.language === language())?.rules;

/** Whether this browser had played other rules when it was first offered its own. Null until then. */
const habit = remembered<{ formed: boolean | null }>(
  "oware.habit.v1",
  { formed: null },
  { part: "settings", join: (_, theirs) => (theirs.formed === true ? { formed: true } : {}) },
);

/** The rules of a player who has not chosen any. */
export function useDefaultRules(): { unhurried: Rules; clocked: Rules } {
  const own = ownRules();
  const { formed } = habit.use();
  useEffect(() => {
    if (!own || formed !== null) return;
    call("listGames", {}).then(
      ({ games }) => habit.set({ formed: games.some(({ rules }) => rules !== own) }),
      () => {}, // The next form asks again.
    );
  }, [own, formed]);
  return own && !formed ? { unhurried: own, clocked: own } : { unhurried: usualRules, clocked: clockedRules };
}

/** Every set, in the order in which to offer it in the page's language. */
export function offers(): RuleOffer[] {
  const own = ownRules();
  return [...ruleOffers].sort((a, b) => Number(b.rules === own) - Number(a.rules === own));
}

export function RulesChoice({ value, onChange }: { value: Rules; onChange: (rules: Rules) => void }) {
  const group = useId();
  const tucked = ruleOffers.some(({ rules, more }) => more && rules === value);
  const [open, setOpen] = useState(tucked);
  const tiles = (more: boolean) => (
    <div class="choice-options">
      {offers()
        .filter((offer) => offer.more === more)
        .map(({ rules }) => (
          <label key={rules}>
            <input type="radio" name={group} checked={rules === value} onChange={() => onChange(rules)} />
            <strong>{t(`rules.${rules}.offer`)}</strong> <small>{t(`rules.${rules}.about`)}</small>
          </label>
        ))}
    </div>
  );
  return (
    <fieldset class="choice rules-choice">
      <legend>{t("setup.rules")}</legend>
      {tiles(false)}
      <details open={open || tucked} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t("setup.rules.more")}</summary>
        {tiles(true)}
      </details>
    </fieldset>
  );
}
