import { useState } from "preact/hooks";
import type { InTournament } from "../../api/generated";
import { t } from "../../i18n";
import { moveOn } from "../../ui/router";
import { DeleteTournament } from "./DeleteTournament";
import { DeskFrame } from "./DeskFrame";
import type { Desk } from "./desk";
import { completed, draftOf, settingsOf } from "./draft";
import { OrderForm, SureOrder, useDialogOrders } from "./orders";
import { SettingsFields } from "./SettingsFields";
import { tournamentPath } from "./useTournament";

export function TournamentSettingsPage(request: InTournament) {
  return (
    <DeskFrame request={request} title={t("desk.settings")}>
      {(desk) => <Settings desk={desk} />}
    </DeskFrame>
  );
}

function Settings({ desk }: { desk: Desk }) {
  const { club, id, settings, stage, closed } = desk.view;
  const [chosen, setChosen] = useState(() => draftOf(settings));
  const [asking, setAsking] = useState<"close" | "reopen">();
  const orders = useDialogOrders({ desk, onClose: () => moveOn(tournamentPath(club, id)) });
  const draft = completed(chosen, settings.rules);
  const deed = closed ? "reopen" : "close";
  return (
    <div class="desk-form club-narrow">
      <div class="card club-card">
        <OrderForm
          orders={orders}
          verb={t("desk.save")}
          onSubmit={() => orders.give({ deed: "settle", settings: settingsOf(draft) })}
        >
          <SettingsFields
            draft={draft}
            begun={stage !== "planned"}
            onChange={(change) => setChosen({ ...chosen, ...change })}
          />
        </OrderForm>
      </div>
      <div class="club-buttons">
        {(closed || stage === "running") && (
          <button type="button" class="button" onClick={() => setAsking(deed)}>
            {t(`desk.${deed}`)}
          </button>
        )}
        <DeleteTournament club={club} tournament={id} />
      </div>
      {asking && (
        <SureOrder
          desk={desk}
          verb={t(`desk.${asking}`)}
          text={t(`desk.${asking}.text`)}
          order={{ deed: asking }}
          onClose={() => setAsking(undefined)}
        />
      )}
    </div>
  );
}
