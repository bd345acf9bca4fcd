import { longestName } from "../api/generated";
import { whereUnchosen } from "../backup/merges";
import type { Check } from "../backup/shapes";
import { t } from "../i18n";
import { remembered } from "../remembered";

export const isName: Check = (name) => typeof name === "string" && name.length <= longestName;

/** The name that this browser last played under. */
export const playerName = remembered("oware.name.v1", { name: "" }, whereUnchosen({ name: isName }));

export function NameField({ placeholder }: { placeholder: string }) {
  const { name } = playerName.use();
  return (
    <label class="labelled">
      {t("friends.name")}
      <input
        class="field"
        dir="auto"
        autocomplete="nickname"
        maxLength={longestName}
        placeholder={placeholder}
        value={name}
        onInput={(event) => playerName.set({ name: event.currentTarget.value })}
      />
    </label>
  );
}
