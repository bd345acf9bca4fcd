// What goes on paper.

import { sides } from "../../api/game";
import type { Crosstable, TournamentGame, TournamentHeading, TournamentView } from "../../api/generated";
import { isolated, t } from "../../i18n";
import { dayOf } from "../days";
import { byName } from "../names";
import { progressText, resultText, settingsText } from "../tournament/words";
import { CrossGrid, CrossKey, columnsOf } from "./CrossGrid";

/** Up to so many games, both lists of a round share a page. */
const gamesSharingAPage = 8;
/** The columns of results that fit across a page. */
const columnsAcross = 14;

function SheetHead({ event, title }: { event: TournamentHeading; title: string }) {
  return (
    <div class="sheet-head">
      <h2>
        <bdi>{event.settings.name}</bdi>
      </h2>
      <strong>{title}</strong>
      <p>
        {dayOf(event.date)} · {settingsText(event.settings)}
      </p>
    </div>
  );
}

export interface RoundSheet {
  view: TournamentView;
  /** 0 where there are no rounds. */
  round: number;
  games: TournamentGame[];
}

const inRound = (round: number, text: string) => (round ? `${t("desk.round", { Round: round })} · ${text}` : text);

function Headings({ names }: { names: string[] }) {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}

export function Pairings({ view, round, games }: RoundSheet) {
  const bye = view.byes.find((bye) => bye.round === round);
  const seats = new Map(
    games
      .filter(({ leg }) => leg !== 2)
      .flatMap(({ table, players }) =>
        players.map(({ id }, side) => [id, { table, side: sides[side], opponent: players[1 - side]?.name }] as const),
      ),
  );
  const listed = byName(view.standings.filter(({ id, withdrawn }) => seats.has(id) || id === bye?.id || !withdrawn));
  const [table, side] = [t("stage.print.table"), t("tournament.column.side")];
  return (
    <>
      <section>
        <SheetHead event={view} title={inRound(round, t("stage.print.by-table"))} />
        <table class="sheet-tables">
          <Headings names={[table, t("side.south"), t("tournament.column.result"), t("side.north")]} />
          <tbody>
            {games.map(({ id, table, players: [south, north], result }) => (
              <tr key={id}>
                <th scope="row">{table}</th>
                <td>
                  <bdi>{south.name}</bdi>
                </td>
                <td>{result ? resultText(result) : "–"}</td>
                <td>
                  <bdi>{north.name}</bdi>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {bye && <p>{t("stage.bye", { Name: isolated(bye.name) })}</p>}
      </section>
      <section class={games.length > gamesSharingAPage ? "sheet-apart" : undefined}>
        <SheetHead event={view} title={inRound(round, t("stage.print.by-name"))} />
        <table class="sheet-names">
          <Headings names={[t("tournament.column.name"), table, side, t("tournament.column.opponent")]} />
          <tbody>
            {listed.map(({ id, name }) => {
              const seat = seats.get(id);
              return (
                <tr key={id}>
                  <th scope="row">
                    <bdi>{name}</bdi>
                  </th>
                  <td>{seat?.table}</td>
                  <td>{seat && t(`side.${seat.side}`)}</td>
                  <td>
                    {seat ? (
                      <bdi>{seat.opponent}</bdi>
                    ) : (
                      <i>{t(`tournament.cell.${id === bye?.id ? "bye" : "absent"}`)}</i>
                    )}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
    </>
  );
}

export function ResultSlips({ view: { settings }, round, games }: RoundSheet) {
  return (
    <ul class="result-slips">
      {games.map(({ id, table, leg, players }) => (
        <li key={id}>
          <div class="slip-head">
            <strong>{t("desk.table", { Table: table })}</strong>
            {round > 0 && <span>{t("desk.round", { Round: round })}</span>}
            {settings.legs > 1 && <span>{t("stage.print.leg", { Number: leg })}</span>}
            <bdi class="clipped">{settings.name}</bdi>
          </div>
          {players.map((player, side) => (
            <div key={player.id} class="slip-player">
              <div>
                <small>{t(`side.${sides[side]}`)}</small>
                <bdi>{player.name}</bdi>
              </div>
              <small class="slip-seeds">{t("tournament.column.seeds")}</small>
              <small class="slip-signed">{t("stage.print.signed")}</small>
            </div>
          ))}
        </li>
      ))}
    </ul>
  );
}

/** A table that is too wide goes on in another, with the names again. */
export function CrossSheet({ table }: { table: Crosstable }) {
  const columns = columnsOf(table);
  const parts = Math.max(1, Math.ceil(columns.length / columnsAcross));
  const length = Math.ceil(columns.length / parts);
  return (
    <>
      {Array.from({ length: parts }, (_, part) => (
        <section key={part} class={part > 0 ? "sheet-apart" : undefined} data-crowded={length > 7}>
          <SheetHead event={table} title={`${t("stage.cross")} · ${progressText(table)}`} />
          <CrossGrid table={table} columns={columns.slice(part * length, (part + 1) * length)} />
          <CrossKey table={table} />
        </section>
      ))}
    </>
  );
}
