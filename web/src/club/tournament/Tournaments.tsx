import { useState } from "preact/hooks";
import { call } from "../../api/client";
import type { ClubView, TournamentHeading } from "../../api/generated";
import { t } from "../../i18n";
import { Tool } from "../../ui/Tool";
import { Problem } from "../ClubFrame";
import { dayOf } from "../days";
import { useAsked } from "../useAsked";
import { Way } from "../Way";
import { tournamentPath } from "./useTournament";
import { formatText, progressText } from "./words";

const refreshMs = 5000;

/** A club's tournaments, for its hub. */
export function Tournaments({ club }: { club: ClubView }) {
  return (
    <section class="club-section tournaments">
      <div class="desk-bar">
        <h2>{t("desk.tournaments")}</h2>
        {club.role === "host" && (
          <Tool
            look="row"
            primary={club.members.length > 1}
            icon="plus"
            label={t("desk.new")}
            href={`/club/${club.id}/new`}
          />
        )}
      </div>
      <Page club={club} skip={0} />
    </section>
  );
}

function Page({ club, skip }: { club: ClubView; skip: number }) {
  const ask = (signal: AbortSignal) => call("listTournaments", { club: club.id, skip }, signal);
  const { value, failure } = useAsked(ask, skip ? 0 : refreshMs);
  const [continued, setContinued] = useState(false);
  if (!value) return <Problem of={failure} />;
  const { tournaments, more } = value;
  return (
    <>
      {skip + tournaments.length === 0 && (
        <p class="desk-empty">{t(club.role === "host" ? "desk.none.host" : "desk.none")}</p>
      )}
      {tournaments.map((heading) => (
        <Tournament key={heading.id} club={club.id} heading={heading} />
      ))}
      {continued && <Page club={club} skip={skip + tournaments.length} />}
      {more && !continued && (
        <button type="button" class="button" onClick={() => setContinued(true)}>
          {t("desk.earlier")}
        </button>
      )}
    </>
  );
}

function Tournament({ club, heading }: { club: string; heading: TournamentHeading }) {
  const { id, settings, stage, entrants, date } = heading;
  return (
    <Way href={tournamentPath(club, id)} icon={settings.format === "class" ? "learn" : "cup"} title={settings.name}>
      <span class={`progress-${stage}`}>{stage === "finished" ? dayOf(date) : progressText(heading)}</span>
      {` · ${formatText(settings)} · ${t("desk.players.count", { Count: entrants })}`}
    </Way>
  );
}
