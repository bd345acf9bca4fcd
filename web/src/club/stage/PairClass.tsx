import { useState } from "preact/hooks";
import { call } from "../../api/client";
import { longestName, type PupilProgress, type Settings, type TournamentView } from "../../api/generated";
import { ClockChoice, defaultTerms, timeControl, useRules } from "../../friends/choices";
import { RulesChoice } from "../../friends/rules";
import { isolated, t } from "../../i18n";
import { Switch } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { navigate } from "../../ui/router";
import { Problem } from "../ClubFrame";
import { dayOf } from "../days";
import { byName } from "../names";
import { Sure } from "../Sure";
import { tournamentPath } from "../tournament/useTournament";
import { settingsText } from "../tournament/words";
import { useAsked, useDoing } from "../useAsked";

/** More absentees than this are only counted. */
const mostNamed = 8;

const wallPath = (club: string, id: string) => `${tournamentPath(club, id)}/wall`;

export const isOpenClass = ({ settings, closed }: TournamentView): boolean =>
  settings.format === "class" && !settings.wood && !closed;

async function findOpenClass(club: string, signal: AbortSignal): Promise<{ open?: TournamentView }> {
  const { tournaments } = await call("listTournaments", { club }, signal);
  for (const { id, settings, stage } of tournaments) {
    if (settings.format !== "class" || stage === "finished") continue;
    const view = await call("getTournament", { club, tournament: id, count: 1 }, signal);
    if (isOpenClass(view)) return { open: view };
  }
  return {};
}

/** The teacher's way to set everybody playing. */
export function PairClass({ club, pupils }: { club: string; pupils: PupilProgress[] }) {
  const { value, failure, reload } = useAsked((signal) => findOpenClass(club, signal));
  const away = byName(pupils.filter(({ here }) => !here)).map(({ name }) => isolated(name));
  return (
    <section class="card club-card">
      <h2>{t("stage.class")}</h2>
      <p>
        <strong>{t("stage.class.here", { Here: pupils.length - away.length, Total: pupils.length })}</strong>{" "}
        {away.length > 0 && away.length <= mostNamed && (
          <span class="soft">{t("stage.class.away", { Names: away.join(", ") })}</span>
        )}
      </p>
      <Problem of={failure} />
      {value && (value.open ? <GoingOn club={club} view={value.open} onEnded={reload} /> : <Beginning club={club} />)}
    </section>
  );
}

function usePairing(club: string) {
  const { busy, problem, run } = useDoing();
  const pair = (settings: Settings) =>
    run(async () => navigate(wallPath(club, (await call("pairClass", { club, settings })).id)));
  return { busy, problem, pair };
}

function Beginning({ club }: { club: string }) {
  const [terms, setTerms] = useState(defaultTerms);
  const [rated, setRated] = useState(false);
  const [choosing, setChoosing] = useState(false);
  const { busy, problem, pair } = usePairing(club);
  const settings: Settings = {
    name: t("stage.class.name", { Day: dayOf(new Date().toISOString()) }).slice(0, longestName),
    format: "class",
    rules: useRules(terms),
    clock: timeControl(terms) ?? null,
    wood: false,
    rated,
    selfEntry: false,
    legs: 1,
    tieBreaks: ["seeds"],
  };
  function submit(event: Event): void {
    event.preventDefault();
    void pair(settings);
  }
  return (
    <form class="club-section" onSubmit={submit}>
      {choosing ? (
        <div class="class-terms">
          <div class="club-section">
            <ClockChoice terms={terms} onChange={(change) => setTerms({ ...terms, ...change })} />
            <Switch label={t("desk.rated")} on={rated} onChange={setRated} />
          </div>
          <RulesChoice value={settings.rules} onChange={(rules) => setTerms({ ...terms, rules })} />
        </div>
      ) : (
        <p class="soft">
          {t(`rules.${settings.rules}.name`)} · {t("stage.class.unclocked")}
        </p>
      )}
      <Problem of={problem} />
      <div class="club-buttons">
        <button type="submit" class="button primary" aria-disabled={busy}>
          <Icon name="people" />
          {t("stage.class.pair")}
        </button>
        {!choosing && (
          <button type="button" class="button" onClick={() => setChoosing(true)}>
            {t("stage.class.terms")}
          </button>
        )}
      </div>
    </form>
  );
}

function GoingOn({ club, view, onEnded }: { club: string; view: TournamentView; onEnded: () => Promise<void> }) {
  const { busy, problem, pair } = usePairing(club);
  return (
    <>
      <p class="soft">
        <bdi>{view.settings.name}</bdi> · {settingsText(view.settings)}
      </p>
      <Problem of={problem} />
      <div class="club-buttons">
        <button type="button" class="button primary" aria-disabled={busy} onClick={() => pair(view.settings)}>
          <Icon name="people" />
          {t("stage.class.again")}
        </button>
        <a class="button" href={wallPath(club, view.id)}>
          {t("stage.wall")}
        </a>
        <EndClass club={club} view={view} onEnded={onEnded} />
      </div>
    </>
  );
}

export function EndClass({
  club,
  view,
  onEnded,
}: {
  club: string;
  view: TournamentView;
  onEnded: () => Promise<void>;
}) {
  const [asking, setAsking] = useState(false);
  const end = () =>
    call("orderTournament", { club, tournament: view.id, deed: "close", revision: view.revision }).then(onEnded);
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {t("stage.class.end")}
      </button>
      {asking && (
        <Dialog title={t("stage.class.end")} onClose={() => setAsking(false)}>
          <Sure text={t("stage.class.end.text")} verb={t("stage.class.end")} act={end} />
        </Dialog>
      )}
    </>
  );
}
