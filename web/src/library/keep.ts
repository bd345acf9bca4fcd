import type { Study } from "../analysis/study";
import { call } from "../api/client";
import { announceChange } from "../pages/sync";

/** Stores a study in the library, and gives it back as it now stands there. */
export async function keep(study: Study): Promise<Study> {
  const kept = await call("keepStudy", study);
  announceChange(kept.id);
  return { ...study, kept, unsaved: undefined };
}
