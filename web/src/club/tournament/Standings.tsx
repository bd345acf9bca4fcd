import type { StandingRow, TournamentView } from "../../api/generated";
import { t } from "../../i18n";
import { byRounds, pointsText, tieBreaksKey, tieBreakText } from "./words";

export function Standings({ view }: { view: TournamentView }) {
  return (
    <>
      <Table view={view} />
      <p class="soft standings-key">{tieBreaksKey(view.settings)}</p>
    </>
  );
}

function Table({ view: { settings, standings, stage, me } }: { view: TournamentView }) {
  const { tieBreaks } = settings;
  const counted = !byRounds(settings);
  const hasMedal = (row: StandingRow) => stage === "finished" && row.rank <= 3 && row.points > 0;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it sideways.
    <section class="card club-table standings" aria-label={t("desk.standings")} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <Heading full={t("tournament.column.rank")} short="#" />
            <th scope="col">{t("tournament.column.name")}</th>
            <Heading full={t("tournament.column.points")} short={t("desk.short.points")} />
            {counted && <Heading full={t("club.column.games")} short={t("desk.short.games")} />}
            {tieBreaks.map((name) => (
              <Heading key={name} full={t(`tournament.column.${name}`)} short={t(`desk.short.${name}`)} />
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((row) => (
            <tr key={row.id} aria-current={row.id === me?.id || undefined}>
              <td>
                <span class={hasMedal(row) ? `place medal-${row.rank}` : "place"}>{row.rank}</span>
              </td>
              <th scope="row">
                <bdi>{row.name}</bdi>
                {row.onStreak && stage === "running" && (
                  <span class="streak" title={t("desk.streak")}>
                    ×2
                  </span>
                )}
                {row.withdrawn && !counted && <small class="soft">{t("desk.withdrawn")}</small>}
              </th>
              <td class="points">{pointsText(row.points)}</td>
              {counted && <td class="soft">{row.games}</td>}
              {tieBreaks.map((name, i) => (
                <td key={name} class="soft">
                  {tieBreakText(name, row.tieBreaks[i] ?? 0)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Heading({ full, short }: { full: string; short: string }) {
  return (
    <th scope="col">
      <span title={full} aria-hidden="true">
        {short}
      </span>
      <span class="sr-only">{full}</span>
    </th>
  );
}
