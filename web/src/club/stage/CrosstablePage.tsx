import { call, download } from "../../api/client";
import type { Crosstable } from "../../api/generated";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { Problem } from "../ClubFrame";
import { tournamentPath } from "../tournament/useTournament";
import { byRounds, progressText, settingsText } from "../tournament/words";
import { type Asked, useAsked, useDoing } from "../useAsked";
import { CrossGrid, CrossKey } from "./CrossGrid";
import { EventFrame, type EventProps } from "./EventFrame";

const refreshMs = 10_000;

export const useCrosstable = (club: string, tournament: string): Asked<Crosstable> =>
  useAsked((signal) => call("getCrosstable", { club, tournament }, signal), refreshMs);

export function CrosstablePage({ club, id }: EventProps) {
  const print = () => (
    <a class="button" href={`${tournamentPath(club, id)}/print?sheet=crosstable`}>
      {t("club.print")}
    </a>
  );
  return (
    <EventFrame club={club} asked={useCrosstable(club, id)} title={t("stage.cross")} look="cross-page" tools={print}>
      {(table) => (
        <>
          <p class="soft">
            {progressText(table)} · {settingsText(table.settings)}
          </p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
          <section class="card club-table cross-frame" tabIndex={0} aria-label={t("stage.cross")}>
            <CrossGrid table={table} />
          </section>
          <CrossKey table={table} />
          <Downloads club={club} table={table} />
        </>
      )}
    </EventFrame>
  );
}

function Downloads({ club, table: { id, settings, rows } }: { club: string; table: Crosstable }) {
  const { busy, problem, run } = useDoing();
  const played = !settings.wood && rows.some(({ cells }) => cells.some(({ kind }) => kind === "played"));
  const formats = ["csv", ...(byRounds(settings) ? ["trf"] : []), ...(played ? ["ogn"] : [])];
  return (
    <section class="club-section">
      <h2>{t("stage.files")}</h2>
      <div class="club-buttons">
        {formats.map((format) => (
          <button
            key={format}
            type="button"
            class="button"
            aria-disabled={busy}
            onClick={() => run(() => download("exportTournament", { club, tournament: id, format }))}
          >
            <Icon name="download" />
            {t(`stage.files.${format}`)}
          </button>
        ))}
      </div>
      <Problem of={problem} />
    </section>
  );
}
