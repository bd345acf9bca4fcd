import { useState } from "preact/hooks";
import type { TournamentView } from "../../api/generated";
import { t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { Tool } from "../../ui/Tool";
import { Problem } from "../ClubFrame";
import { type DialogProps, OrderForm, useDialogOrders } from "./orders";
import { pointsText } from "./words";

/** Members by seat: "bye", or a table's number and a side, as in "3s". Anybody else is not paired. */
type Seating = Record<string, string>;

/** A seat, or with none the place of somebody who is not paired. Either may be empty. */
interface Place {
  seat: string;
  member: string;
}

const seatsAt = (table: number): [string, string] => [`${table}s`, `${table}n`];

/** The round as it is paired, or else its players in the order of the standings, as a beginning. */
function seatingOf({ games, byes, standings, round: paired }: TournamentView, round: number): Seating {
  const seating: Seating = {};
  function seat(table: number, south: string, north: string): void {
    const [s, n] = seatsAt(table);
    Object.assign(seating, { [s]: south, [n]: north });
  }
  if (round === paired) {
    for (const { table, leg, players } of games) if (leg === 1) seat(table, players[0].id, players[1].id);
    return { ...seating, bye: byes.find((bye) => bye.round === round)?.id ?? "" };
  }
  const free = standings.filter((row) => !row.withdrawn && !row.absences.some((absence) => absence.round === round));
  const ids = free.map(({ id }) => id);
  for (let table = 1; ids.length > 1; table++) seat(table, ids.shift() ?? "", ids.shift() ?? "");
  return { ...seating, bye: ids[0] ?? "" };
}

/** Changes the last round's pairing, or pairs the next one, by swapping two places at a time. */
export function ByHand(props: DialogProps & { round: number }) {
  const orders = useDialogOrders(props);
  const [{ round, view }] = useState({ round: props.round, view: props.desk.view });
  const [first] = useState(() => seatingOf(view, round));
  const [seating, setSeating] = useState(first);
  const [held, setHeld] = useState<Place>();
  const [problem, setProblem] = useState("");
  const free = view.settings.format === "swiss";
  const rows = new Map(view.standings.map((row) => [row.id, row]));

  const at = (seat: string): Place => ({ seat, member: seating[seat] ?? "" });
  const [seated, wereSeated] = [new Set(Object.values(seating)), new Set(Object.values(first))];
  const bench = view.standings.filter(({ id, withdrawn }) => !seated.has(id) && (!withdrawn || wereSeated.has(id)));
  const tables = [...new Set(Object.keys(seating).map((seat) => Number.parseInt(seat, 10)))].filter(Boolean);
  const isFull = (table: number) => seatsAt(table).every((seat) => seating[seat]);
  if (free && tables.every(isFull) && bench.length + (seating.bye ? 1 : 0) > 1) tables.push(Math.max(0, ...tables) + 1);

  function swap(a: Place, b: Place): void {
    setSeating({ ...seating, ...(a.seat && { [a.seat]: b.member }), ...(b.seat && { [b.seat]: a.member }) });
    setHeld(undefined);
    setProblem("");
  }
  function save(): void {
    const used = tables.filter((table) => seatsAt(table).some((seat) => seating[seat]));
    const short = used.find((table) => !isFull(table));
    if (short) setProblem(t("desk.hand.short", { Table: short }));
    else {
      const pairs = used.map(seatsAt).map<[string, string]>(([s, n]) => [at(s).member, at(n).member]);
      void orders.give({ deed: "rearrange", round, pairs, bye: seating.bye });
    }
  }
  function button(place: Place, empty = t("desk.hand.empty")) {
    const row = rows.get(place.member);
    const moved = place.seat ? place.member !== (first[place.seat] ?? "") : row && wereSeated.has(row.id);
    return (
      <button
        key={place.seat || place.member}
        type="button"
        class={`seat-place ${row ? "" : "empty"} ${moved ? "moved" : ""}`}
        disabled={!free}
        aria-pressed={held?.seat === place.seat && held.member === place.member}
        onClick={() => (held ? swap(held, place) : setHeld(place))}
      >
        <bdi>{row?.name ?? empty}</bdi> {row && <small class="soft">{pointsText(row.points)}</small>}
      </button>
    );
  }

  return (
    <Dialog title={t("desk.round", { Round: round })} onClose={props.onClose}>
      <OrderForm
        orders={problem ? { ...orders, feedback: <Problem of={problem} /> } : orders}
        verb={t("desk.hand.save")}
        onSubmit={save}
      >
        <p class="soft">{t(free ? "desk.hand.about" : "tournament.problem.berger")}</p>
        <div class="seats">
          <div class="seats-table soft" aria-hidden="true">
            <span />
            <small>{t("side.south")}</small>
            <span />
            <small>{t("side.north")}</small>
          </div>
          {tables.map((table) => {
            const [south, north] = seatsAt(table);
            return (
              <div key={table} class="seats-table">
                <span class="soft">{table}</span>
                {button(at(south))}
                <Tool
                  look="icon"
                  icon="turn"
                  label={t("desk.hand.turn", { Table: table })}
                  onClick={() => swap(at(south), at(north))}
                />
                {button(at(north))}
              </div>
            );
          })}
        </div>
        {free && (
          <div class="seats-aside">
            <fieldset class="pick">
              <legend>{t("tournament.cell.bye")}</legend>
              {button(at("bye"))}
            </fieldset>
            <fieldset class="pick">
              <legend>{t("tournament.cell.absent")}</legend>
              {bench.map(({ id }) => button({ seat: "", member: id }))}
              {button({ seat: "", member: "" }, t("desk.hand.out"))}
            </fieldset>
          </div>
        )}
      </OrderForm>
    </Dialog>
  );
}
