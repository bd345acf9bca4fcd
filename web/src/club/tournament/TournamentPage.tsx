import { useState } from "preact/hooks";
import type { InTournament, TournamentView } from "../../api/generated";
import { t } from "../../i18n";
import { currentPath, currentSearch, replaceAddress } from "../../ui/router";
import { Tool } from "../../ui/Tool";
import { DeskFrame } from "./DeskFrame";
import type { Desk } from "./desk";
import { FreeGames } from "./FreeGames";
import { Log } from "./Log";
import { OwnCard } from "./OwnCard";
import { Players } from "./Players";
import { Progress } from "./Progress";
import { Round } from "./Round";
import { Standings } from "./Standings";
import { everybody, tournamentPath } from "./useTournament";
import { byRounds, settingsText } from "./words";

const tabs = ["games", "standings", "players", "log"] as const;

/** What the reader has chosen to look at. Without a choice, the page follows the tournament. */
interface Sight {
  tab?: (typeof tabs)[number] | undefined;
  round?: number | undefined;
}

function useSight(): [Sight, (sight: Sight) => void] {
  const [sight, setSight] = useState<Sight>(() => {
    const query = new URLSearchParams(currentSearch());
    const round = Number.parseInt(query.get("round") ?? "", 10);
    return { tab: tabs.find((tab) => tab === query.get("tab")), round: round > 0 ? round : undefined };
  });
  function look({ tab, round }: Sight): void {
    const query = [tab && `tab=${tab}`, round && `round=${round}`].filter(Boolean).join("&");
    replaceAddress(currentPath() + (query && `?${query}`));
    setSight({ tab, round });
  }
  return [sight, look];
}

function usualTab({ stage, settings }: TournamentView, hosts: boolean): Sight["tab"] {
  if (stage === "planned") return "players";
  return stage === "running" && (hosts || byRounds(settings)) ? "games" : "standings";
}

export function TournamentPage(request: InTournament) {
  const [sight, look] = useSight();
  const [count, setCount] = useState<number>();
  function page(desk: Desk) {
    const { view, hosts } = desk;
    const { tab = usualTab(view, hosts) } = sight;
    return (
      <>
        <p class="soft desk-terms">{settingsText(view.settings)}</p>
        <div class="desk">
          <div class="desk-now">
            <Progress desk={desk} onStep={() => look({})} />
            <OwnCard desk={desk} />
          </div>
          <div class="desk-main">
            <nav class="desk-tabs" aria-label={t("desk.tabs")}>
              {tabs.map((name) => (
                <button key={name} type="button" aria-pressed={name === tab} onClick={() => look({ tab: name })}>
                  {t(name === "log" ? "club.log" : `desk.${name}`)}
                </button>
              ))}
            </nav>
            {tab === "games" &&
              (byRounds(view.settings) ? (
                <Round desk={desk} onRound={(round) => look({ tab, round })} />
              ) : (
                <FreeGames desk={desk} />
              ))}
            {tab === "standings" &&
              (view.entrants > 0 ? <Standings view={view} /> : <p class="desk-empty">{t("desk.players.none")}</p>)}
            {tab === "players" && <Players desk={desk} />}
            {tab === "log" && <Log view={view} />}
            {tab !== "log" && view.entrants > view.standings.length && (
              <button type="button" class="button" onClick={() => setCount(everybody)}>
                {t("desk.everybody", { Count: view.entrants })}
              </button>
            )}
          </div>
          <Links desk={desk} />
        </div>
      </>
    );
  }
  return <DeskFrame request={{ ...request, round: sight.round, count }}>{page}</DeskFrame>;
}

function Links({ desk: { view, hosts } }: { desk: Desk }) {
  const path = tournamentPath(view.club, view.id);
  const begun = view.stage !== "planned";
  const over = view.stage === "finished";
  return (
    <nav class="card tool-list desk-links" aria-label={t("desk.links")}>
      <Tool look="row" icon="computer" label={t("desk.link.projector")} href={`${path}/projector`} />
      {begun && !view.settings.wood && (
        <Tool look="row" icon="games" label={t("desk.link.wall")} href={`${path}/wall`} />
      )}
      {begun && (hosts || view.settings.wood) && (
        <Tool
          look="row"
          icon="list"
          label={t(over ? "desk.link.print.results" : "desk.link.print")}
          href={`${path}/print${over ? "?sheet=crosstable" : ""}`}
        />
      )}
      {begun && <Tool look="row" icon="download" label={t("desk.link.crosstable")} href={`${path}/crosstable`} />}
      {hosts && <Tool look="row" icon="settings" label={t("desk.settings")} href={`${path}/settings`} />}
    </nav>
  );
}
