import type { Format, Rules, Settings, TieBreak, TimeControl } from "../../api/generated";
import { defaultTerms, type Terms, timeControl } from "../../friends/choices";

/** Settings as a form holds them, with the numbers as typed. */
export interface Draft extends Omit<Settings, "clock" | "rounds" | "minutes"> {
  terms: Terms;
  rounds: string;
  minutes: string;
}

/** In the usual order. */
export const tieBreaksFor = (format: Format): TieBreak[] =>
  format === "arena" || format === "class"
    ? ["wins", "seeds"]
    : ["direct", "buchholz", "sonneborn-berger", "wins", "seeds"];

/** What the host has chosen, and for the rest what is usual with those choices. */
export function completed(chosen: Partial<Draft>, rules: Rules): Draft {
  const { format = "swiss", wood = format !== "arena" } = chosen;
  return {
    name: "",
    format,
    wood,
    rules,
    terms: { ...defaultTerms, rules, clock: format === "arena" ? "blitz" : "rapid" },
    rated: true,
    selfEntry: !wood,
    rounds: "5",
    cycles: 1,
    minutes: "60",
    legs: 1,
    noShow: 120,
    break: 60,
    // In a round robin, those who are level have the same Buchholz.
    tieBreaks: tieBreaksFor(format).filter((name) => format !== "round-robin" || name !== "buchholz"),
    ...chosen,
  };
}

function termsOf(clock: TimeControl | null, rules: Rules): Terms {
  const terms = { ...defaultTerms, rules };
  if (!clock) return terms;
  const preset = (["blitz", "rapid"] as const).find((name) => {
    const offered = timeControl({ ...terms, clock: name });
    return offered?.initial === clock.initial && offered.increment === clock.increment;
  });
  return { rules, clock: preset ?? "custom", minutes: String(clock.initial / 60), increment: String(clock.increment) };
}

export const draftOf = ({ clock, rounds, minutes, ...rest }: Settings): Partial<Draft> => ({
  ...rest,
  terms: termsOf(clock, rest.rules),
  ...(rounds ? { rounds: String(rounds) } : {}),
  ...(minutes ? { minutes: String(minutes) } : {}),
  break: rest.break ?? 0,
});

export const settingsOf = ({ terms, rounds, minutes, ...rest }: Draft): Settings => ({
  ...rest,
  clock: timeControl(terms) ?? null,
  rounds: Number(rounds),
  minutes: Number(minutes),
});
