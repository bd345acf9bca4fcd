import { call } from "../api/client";
import { PhonesNote } from "../phones/Phones";
import { useAsked } from "./useAsked";

/** Warns a host, before links are made, if other devices could not open them. */
export function Reach({ club }: { club: string }) {
  const { value, reload } = useAsked((signal) => call("clubCode", { club }, signal));
  return value ? <PhonesNote localOnly={value.localOnly} onChange={reload} /> : null;
}
