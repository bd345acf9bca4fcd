import type { CrossCell, CrossRow, Crosstable } from "../../api/generated";
import { t } from "../../i18n";
import { byRounds, pointsText, tieBreaksKey, tieBreakText } from "../tournament/words";

/** A round robin has a column for each opponent, and anything else one for each game. */
const byOpponent = ({ settings }: Crosstable) => settings.format === "round-robin";

export const columnsOf = (table: Crosstable): number[] =>
  Array.from({ length: byOpponent(table) ? table.rows.length : table.columns }, (_, column) => column);

function label(table: Crosstable, column: number): string {
  const { legs } = table.settings;
  if (byOpponent(table) || legs === 1) return String(column + 1);
  return `${Math.floor(column / legs) + 1}${"ab"[column % legs]}`;
}

function mark({ kind, halves }: CrossCell): string {
  if (kind === "pending") return "…";
  if (kind === "forfeit") return halves > 0 ? "+" : "−";
  return kind === "absent" && halves === 0 ? "·" : pointsText(halves / 2);
}

const initial = (side: string) => t(`side.${side}`).charAt(0);

function Game({ cell, rows }: { cell: CrossCell; rows: CrossRow[] }) {
  const { kind, opponent, side, halves } = cell;
  const isBye = kind === "bye" || (kind === "absent" && halves > 0);
  return (
    <span class="cross-game" data-won={halves === 2} title={opponent ? rows[opponent - 1]?.name : undefined}>
      <b>{mark(cell)}</b> <small>{side ? `${opponent}${initial(side)}` : isBye && t("tournament.cell.bye")}</small>
    </span>
  );
}

function Cell({ table, row, column }: { table: Crosstable; row: number; column: number }) {
  const cells = table.rows[row]?.cells ?? [];
  const cell = cells[column];
  if (!byOpponent(table)) return <td>{cell && <Game cell={cell} rows={table.rows} />}</td>;
  if (row === column) return <td class="cross-self">×</td>;
  const met = cells.filter(({ opponent }) => opponent === column + 1);
  return <td title={table.rows[column]?.name}>{met.map(mark).join(" ")}</td>;
}

/** Every result, or those of some columns. */
export function CrossGrid({ table, columns = columnsOf(table) }: { table: Crosstable; columns?: number[] }) {
  const { rows, settings } = table;
  const placesShared = rows.some(({ rank }, row) => rank !== row + 1);
  return (
    <table class="cross">
      <thead>
        <tr>
          <th scope="col">{t("tournament.column.number")}</th>
          <th scope="col" class="cross-name">
            {t("tournament.column.name")}
          </th>
          {placesShared && <th scope="col">{t("tournament.column.rank")}</th>}
          <th scope="col">{t("desk.short.points")}</th>
          {columns.map((column) => (
            <th key={column} scope="col">
              {label(table, column)}
            </th>
          ))}
          {settings.tieBreaks.map((name) => (
            <th key={name} scope="col" title={t(`tournament.column.${name}`)}>
              {t(`desk.short.${name}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, rank, points, tieBreaks }, row) => (
          <tr key={id}>
            <td>{row + 1}</td>
            <th scope="row" class="cross-name">
              <bdi>{name}</bdi>
            </th>
            {placesShared && <td>{rank}</td>}
            <td class="cross-points">{pointsText(points)}</td>
            {columns.map((column) => (
              <Cell key={column} table={table} row={row} column={column} />
            ))}
            {settings.tieBreaks.map((tieBreak, i) => (
              <td key={tieBreak} class="soft">
                {tieBreakText(tieBreak, tieBreaks[i] ?? 0)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function CrossKey({ table }: { table: Crosstable }) {
  const { settings } = table;
  const sentences = [
    !byOpponent(table) && t("stage.cross.key", { South: initial("south"), North: initial("north") }),
    t(byRounds(settings) ? "stage.cross.marks" : "stage.cross.forfeits"),
    settings.format === "arena" && t("stage.cross.arena"),
    tieBreaksKey(settings),
  ];
  return <p class="soft cross-key">{sentences.filter(Boolean).join(" ")}</p>;
}
