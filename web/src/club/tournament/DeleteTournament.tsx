import { useState } from "preact/hooks";
import { call } from "../../api/client";
import type { InTournament } from "../../api/generated";
import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { moveOn } from "../../ui/router";
import { Sure } from "../Sure";

export function DeleteTournament({ club, tournament }: InTournament) {
  const [asking, setAsking] = useState(false);
  async function remove(): Promise<void> {
    await call("deleteTournament", { club, tournament });
    moveOn(`/club/${club}`);
  }
  return (
    <>
      <button type="button" class="button club-danger" onClick={() => setAsking(true)}>
        {t("desk.delete")}
      </button>
      {asking && (
        <Dialog title={t("desk.delete")} onClose={() => setAsking(false)}>
          <Sure text={t("desk.delete.text")} verb={t("club.delete.yes")} act={remove} />
        </Dialog>
      )}
    </>
  );
}
