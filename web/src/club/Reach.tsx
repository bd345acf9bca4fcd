import { call } from "../api/client";
import { t } from "../i18n";
import { useAsked } from "./useAsked";

/** Warns a host, before links are made, if other devices could not open them. */
export function Reach({ club }: { club: string }) {
  const { value } = useAsked((signal) => call("clubCode", { club }, signal));
  return value?.localOnly ? <p class="club-hint">{t("room.local.title")}</p> : null;
}
