import { useState } from "preact/hooks";
import type { Absence, StandingRow, TournamentView } from "../../api/generated";
import { isolated, t } from "../../i18n";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { type DialogProps, type Orders, useDialogOrders } from "./orders";
import { byRounds, pointsText } from "./words";

export const absenceText = ({ round, halves }: Absence): string =>
  t("desk.absence", { Round: round, Points: pointsText(halves / 2) });

export function PlayerDialog(props: DialogProps & { player: StandingRow }) {
  const { player, onClose } = props;
  const { view } = props.desk;
  const orders = useDialogOrders(props);
  const { format } = view.settings;
  const effect = view.stage === "planned" ? "planned" : byRounds(view.settings) ? format : "arena";
  return (
    <Dialog title={isolated(player.name)} onClose={onClose}>
      {orders.feedback}
      {format === "swiss" && !player.withdrawn && <RequestedBye view={view} player={player} orders={orders} />}
      <section class="desk-form desk-part">
        <p class="soft">{t(player.withdrawn ? "desk.return.text" : `desk.withdraw.${effect}`)}</p>
        <button
          type="button"
          class={player.withdrawn ? "button primary" : "button club-danger"}
          aria-disabled={orders.busy}
          onClick={() => orders.give({ deed: player.withdrawn ? "enter" : "withdraw", members: [player.id] })}
        >
          {t(player.withdrawn ? "desk.return" : "desk.withdraw")}
        </button>
      </section>
    </Dialog>
  );
}

function RequestedBye({ view, player, orders }: { view: TournamentView; player: StandingRow; orders: Orders }) {
  const [round, setRound] = useState(Math.min(view.round + 1, view.allRounds));
  const [halves, setHalves] = useState(1);
  const excuse = (absence: Partial<Absence>) => orders.give({ deed: "excuse", members: [player.id], ...absence });
  return (
    <section class="desk-form desk-part">
      <h3>{t("desk.bye")}</h3>
      {player.absences.map((absence) => (
        <p key={absence.round} class="club-hint">
          <span>{absenceText(absence)}</span>
          <button type="button" class="button" onClick={() => excuse({ round: absence.round })}>
            {t("desk.bye.annul")}
          </button>
        </p>
      ))}
      <div class="desk-bye">
        <label class="labelled">
          {t("desk.bye.round")}
          <select class="field" value={round} onChange={(event) => setRound(Number(event.currentTarget.value))}>
            {Array.from({ length: view.allRounds }, (_, i) => (
              <option key={i} value={i + 1}>
                {i + 1}
              </option>
            ))}
          </select>
        </label>
        <Choice
          legend={t(view.settings.legs === 2 ? "desk.bye.each" : "tournament.column.points")}
          value={halves}
          options={[0, 1, 2].map((value) => ({ value, label: pointsText(value / 2) }))}
          onChange={setHalves}
        />
      </div>
      <button type="button" class="button" aria-disabled={orders.busy} onClick={() => excuse({ round, halves })}>
        {t("desk.bye.give")}
      </button>
    </section>
  );
}
