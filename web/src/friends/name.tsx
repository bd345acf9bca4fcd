import { longestName } from "../api/generated";
import { t } from "../i18n";
import { remembered } from "../remembered";

/** The name that this browser last played under. */
export const playerName = remembered("oware.name.v1", { name: "" });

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
