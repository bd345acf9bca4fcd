import type { FoundGame } from "../api/generated";
import { languageTag } from "../i18n";

/** A date that is partly unknown, or that no reader could make out, stays as it was written. */
export function dateOf({ date }: FoundGame): string {
  const day = new Date(`${date.replaceAll(".", "-")}T12:00`);
  if (!/^\d{4}\.\d\d\.\d\d$/.test(date) || Number.isNaN(day.getTime())) return date.replaceAll(".??", "");
  return day.toLocaleDateString(languageTag(), { dateStyle: "medium" }).replaceAll(" ", "\u00a0");
}
