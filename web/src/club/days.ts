import { languageTag } from "../i18n";

export const dayOf = (time: string): string =>
  new Date(time).toLocaleDateString(languageTag(), { dateStyle: "medium" });
