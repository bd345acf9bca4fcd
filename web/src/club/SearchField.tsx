import { t } from "../i18n";

/** A list this short is read at a glance. */
const fewNames = 12;

/** Narrows a list of names, if it is long enough to need that. */
export function SearchField(props: { among: number; typed: string; onType: (typed: string) => void }) {
  if (props.among <= fewNames && !props.typed) return null;
  return (
    <input
      type="search"
      class="field"
      aria-label={t("club.search")}
      placeholder={t("club.search")}
      value={props.typed}
      onInput={(event) => props.onType(event.currentTarget.value)}
    />
  );
}
