// The choices that a game against a friend and one against the computer have in common.

import { useId } from "preact/hooks";
import { mostIncrement, mostMinutes, type Rules, ruleSets, type TimeControl } from "../api/generated";
import { isText, oneOf, type Shape } from "../backup/shapes";
import { t } from "../i18n";
import { Choice } from "../ui/Choice";
import { useDefaultRules } from "./rules";
import { clockName } from "./words";
import "./choices.css";

export interface Terms {
  /** Null until the player chooses. */
  rules: Rules | null;
  clock: "none" | "blitz" | "rapid" | "custom";
  /** The custom clock, as typed. */
  minutes: string;
  increment: string;
}

export const defaultTerms: Terms = { rules: null, clock: "none", minutes: "10", increment: "5" };

export const termsShape: Shape<Terms> = {
  rules: oneOf([null, ...ruleSets]),
  clock: oneOf(["none", "blitz", "rapid", "custom"]),
  minutes: isText,
  increment: isText,
};

const presets = { blitz: { initial: 180, increment: 2 }, rapid: { initial: 900, increment: 5 } };

export function timeControl({ clock, minutes, increment }: Terms): TimeControl | undefined {
  if (clock === "custom") return { initial: Math.round(Number(minutes) * 60), increment: Number(increment) };
  return clock === "none" ? undefined : presets[clock];
}

export function useRules({ rules, clock }: Terms): Rules {
  const { unhurried, clocked } = useDefaultRules();
  return rules ?? (clock === "none" ? unhurried : clocked);
}

interface TermsProps {
  terms: Terms;
  onChange: (change: Partial<Terms>) => void;
}

const explained = (clock: TimeControl | undefined) =>
  clock
    ? t("friends.clock.about", { Minutes: clock.initial / 60, Seconds: clock.increment })
    : t("friends.clock.unhurried");

/** It belongs in a form, which refuses a custom clock outside the limits. */
export function ClockChoice({ terms, onChange }: TermsProps) {
  const limits = useId();
  const { unhurried, clocked } = useDefaultRules();
  const changesRules = terms.clock !== "none" && !terms.rules && clocked !== unhurried;
  const field = (name: "minutes" | "increment", label: string, least: number, most: number, step: number) => (
    <label class="labelled">
      {label}
      <input
        class="field"
        type="number"
        required
        min={least}
        max={most}
        step={step}
        value={terms[name]}
        aria-describedby={limits}
        onInput={(event) => onChange({ [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <div>
      <Choice<Terms["clock"]>
        legend={t("friends.clock")}
        value={terms.clock}
        options={[
          { value: "none", label: t("friends.clock.none") },
          { value: "blitz", label: clockName(presets.blitz) },
          { value: "rapid", label: clockName(presets.rapid) },
          { value: "custom", label: t("friends.clock.custom") },
        ]}
        note={terms.clock === "custom" ? "" : explained(timeControl(terms))}
        onChange={(clock) => onChange({ clock })}
      />
      <div aria-live="polite">
        {changesRules && <p class="clock-rules">{t("setup.rules.clocked", { Name: t(`rules.${clocked}.name`) })}</p>}
      </div>
      {terms.clock === "custom" && (
        <div class="clock-custom">
          {field("minutes", t("friends.clock.minutes"), 0.5, mostMinutes, 0.5)}
          {field("increment", t("friends.clock.increment"), 0, mostIncrement, 1)}
          <p id={limits} class="choice-note">
            {t("friends.clock.limits")}
          </p>
        </div>
      )}
    </div>
  );
}
