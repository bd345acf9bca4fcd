import { useEffect, useState } from "preact/hooks";
import type { Settings, StandingRow } from "../../api/generated";
import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Tool } from "../../ui/Tool";
import { byName, matching } from "../names";
import { PickMembers } from "../PickMembers";
import { SearchField } from "../SearchField";
import type { Desk } from "./desk";
import { type DialogProps, OrderForm, useDialogOrders } from "./orders";
import { absenceText, PlayerDialog } from "./PlayerDialog";
import { byRounds } from "./words";

export function Players({ desk }: { desk: Desk }) {
  const { view, hosts } = desk;
  const [typed, setTyped] = useState("");
  const [adding, setAdding] = useState(false);
  const [opened, setOpened] = useState<StandingRow>();
  const open = hosts && view.stage !== "finished" && !view.closed;
  const rows = matching(byName(view.standings), typed);
  const line = (row: StandingRow) => (
    <>
      <span class={row.withdrawn ? "soft" : undefined}>
        <bdi>{row.name}</bdi> <small class="soft">{notes(row, view.settings, open)}</small>
      </span>
      {row.rating > 0 && <span class="soft">{row.rating}</span>}
    </>
  );
  return (
    <>
      <div class="desk-bar">
        <h2>{t("desk.players.count", { Count: view.entrants })}</h2>
        {open && <Tool look="row" icon="plus" label={t("desk.add")} onClick={() => setAdding(true)} />}
      </div>
      <SearchField among={view.standings.length} typed={typed} onType={setTyped} />
      {rows.length > 0 && (
        <ul class="card entrants">
          {rows.map((row) => (
            <li key={row.id}>
              {open ? (
                <button type="button" onClick={() => setOpened(row)}>
                  {line(row)}
                  <Icon name="more" />
                </button>
              ) : (
                <div>{line(row)}</div>
              )}
            </li>
          ))}
        </ul>
      )}
      {adding && <AddPlayers desk={desk} onClose={() => setAdding(false)} />}
      {opened && <PlayerDialog desk={desk} player={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

function notes({ withdrawn, here, absences }: StandingRow, settings: Settings, toHost: boolean): string {
  if (withdrawn) return t(byRounds(settings) ? "desk.withdrawn" : "desk.paused");
  return [toHost && !settings.wood && !here && t("desk.not-here"), ...absences.map(absenceText)]
    .filter(Boolean)
    .join(" · ");
}

export function AddPlayers(props: DialogProps) {
  const { club, view, reloadClub } = props.desk;
  const orders = useDialogOrders(props);
  const [members, setMembers] = useState<string[]>([]);
  useEffect(() => void reloadClub(), []);
  const late = view.stage === "running" && byRounds(view.settings);
  return (
    <Dialog title={t("desk.add")} onClose={props.onClose}>
      <OrderForm
        orders={orders}
        verb={members.length > 0 ? t("desk.add.count", { Count: members.length }) : t("app.close")}
        onSubmit={members.length > 0 ? () => orders.give({ deed: "enter", members }) : props.onClose}
      >
        {late && <p class="soft">{t(`desk.late.${view.settings.format}`)}</p>}
        <PickMembers
          club={club}
          legend={t("club.members")}
          chosen={members}
          onChange={setMembers}
          without={view.standings.filter(({ withdrawn }) => !withdrawn).map(({ id }) => id)}
          reload={reloadClub}
        />
      </OrderForm>
    </Dialog>
  );
}
