import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isOffline } from "../../api/error";
import type { StandingRow } from "../../api/generated";
import { isolated, t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { useTitle } from "../../ui/router";
import { Tool } from "../../ui/Tool";
import { byName } from "../names";
import { everybody, type Followed, tournamentPath, useTournament } from "../tournament/useTournament";
import {
  byRounds,
  pointsText,
  progressText,
  resultText,
  settingsText,
  useCountdownText,
  winnerOf,
} from "../tournament/words";
import { Boards } from "./Boards";
import { type EventProps, Unreachable } from "./EventFrame";
import { capacity, narrowest, tileWidth, useSize } from "./fitBoards";
import { usePages } from "./usePages";
import { useWall } from "./useWall";

/** The lines of a list that can be read from the back of a hall, and the fewest that one is spread over. */
const [mostLines, leastLines] = [16, 9];
/** A board is at least this share of its pane's width. */
const leastBoard = 1 / 5.5;

/** A tournament for the whole room to see. Nobody need touch it again. */
export function ProjectorPage({ club, id }: EventProps) {
  const { value, failure } = useTournament({ club, tournament: id, count: everybody });
  // A server that is stopping or starting may refuse for a moment.
  const last = useRef(value);
  if (value || failure?.code === "not-found") last.current = value;
  const view = last.current;
  useTitle(view?.settings.name ?? "");
  useWakeLock();
  if (!view) return failure ? <Unreachable club={club} text={failure.message} /> : null;
  return (
    <div class="projector">
      <div class="projector-head">
        <div>
          <h1>
            <bdi class="clipped">{view.settings.name}</bdi>
          </h1>
          {failure ? (
            <p class="problem" role="alert">
              {isOffline(failure) ? t("room.reconnecting") : failure.message}
            </p>
          ) : (
            <p class="soft">{settingsText(view.settings)}</p>
          )}
        </div>
        <div class="projector-tools">
          {document.fullscreenEnabled && (
            <Tool look="icon" icon="computer" label={t("stage.projector.full")} onClick={toggleFullScreen} />
          )}
          <Tool look="icon" icon="close" label={t("app.close")} href={tournamentPath(club, id)} />
        </div>
        <Moment view={view} />
      </div>
      {view.stage === "planned" ? (
        <Entrants rows={view.standings} />
      ) : (
        <>
          {view.stage === "finished" ? (
            <Podium view={view} />
          ) : view.settings.wood ? (
            <Tables view={view} />
          ) : (
            <LiveBoards view={view} />
          )}
          <Places view={view} />
        </>
      )}
    </div>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

/** Keeps the screen on, where the browser can. A hidden page loses its lock. */
function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function hold(): void {
      if ("wakeLock" in navigator && !document.hidden) lock = navigator.wakeLock.request().catch(() => undefined);
    }
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

function Moment({ view }: { view: Followed }) {
  const lastGames = view.closed && view.stage === "running" && t("stage.projector.last");
  return <p class="projector-moment">{useCountdownText(view) || lastGames || progressText(view)}</p>;
}

interface PaneProps {
  title: string;
  note?: string;
  paging: { page: number; pages: number };
  children: ComponentChildren;
}

function Pane({ title, note, paging: { page, pages }, children }: PaneProps) {
  return (
    <section class="projector-pane">
      <div class="projector-title">
        <h2>{title}</h2>
        <p class="soft">{note}</p>
        {pages > 1 && <span class="soft">{`${page + 1} / ${pages}`}</span>}
      </div>
      {children}
    </section>
  );
}

/** Lines keep their size from page to page. */
const linesFor = (count: number, pages: number) => ({ "--lines": Math.max(leastLines, Math.ceil(count / pages)) });

function Entrants({ rows }: { rows: StandingRow[] }) {
  const entered = byName(rows.filter(({ withdrawn }) => !withdrawn));
  const { shown, ...paging } = usePages(entered, 36);
  return (
    <Pane title={t("stage.projector.entrants", { Count: entered.length })} paging={paging}>
      <ul class="projector-entrants">
        {shown.map(({ id, name }) => (
          <li key={id}>
            <bdi class="clipped">{name}</bdi>
          </li>
        ))}
      </ul>
    </Pane>
  );
}

function gamesNote({ byes, round, pending, settings }: Followed): string {
  const bye = byRounds(settings) && byes.find((bye) => bye.round === round);
  const parts = [
    pending > 0 && t("stage.playing", { Count: pending }),
    bye && t("stage.bye", { Name: isolated(bye.name) }),
  ];
  return parts.filter(Boolean).join(" · ");
}

const gamesTitle = ({ settings, round }: Followed) =>
  byRounds(settings) ? t("desk.round", { Round: round }) : t("stage.projector.games");

function Tables({ view }: { view: Followed }) {
  const games = byRounds(view.settings) ? view.games : view.games.filter(({ result }) => !result);
  const { shown, ...paging } = usePages(games, mostLines);
  return (
    <Pane title={gamesTitle(view)} note={gamesNote(view)} paging={paging}>
      <div class="projector-line projector-game projector-sides soft" aria-hidden="true">
        <span />
        <span>{t("side.south")}</span>
        <span />
        <span>{t("side.north")}</span>
      </div>
      <ol class="projector-list" style={linesFor(games.length, paging.pages)}>
        {shown.map(({ id, table, players, result }) => {
          const name = (side: 0 | 1) => (
            <span data-won={winnerOf(result) === side}>
              <bdi class="clipped">{players[side].name}</bdi>
            </span>
          );
          return (
            <li key={id} class="projector-line projector-game">
              <span class="projector-number">{table}</span>
              {name(0)}
              <b>{result ? resultText(result) : "·"}</b>
              {name(1)}
            </li>
          );
        })}
      </ol>
    </Pane>
  );
}

function LiveBoards({ view }: { view: Followed }) {
  const { value, failure } = useWall(view.club, view.id);
  const { ref, size } = useSize();
  const boards = value?.boards ?? [];
  const { shown, ...paging } = usePages(
    boards,
    size ? capacity(size, Math.max(narrowest, size.width * leastBoard)) : 1,
  );
  return (
    <Pane title={gamesTitle(view)} note={gamesNote(view)} paging={paging}>
      <div ref={ref} class="wall-room">
        {size && (
          <Boards
            boards={shown}
            width={tileWidth(size, Math.ceil(boards.length / paging.pages))}
            clocked={view.settings.clock !== null}
            since={failure ? undefined : value?.received}
          />
        )}
      </div>
    </Pane>
  );
}

function Places({ view: { standings, stage } }: { view: Followed }) {
  const { shown, ...paging } = usePages(standings, mostLines);
  return (
    <Pane title={t("desk.standings")} paging={paging}>
      <ol class="projector-list" style={linesFor(standings.length, paging.pages)}>
        {shown.map(({ id, rank, name, points, onStreak }) => (
          <li key={id} class="projector-line projector-place">
            <span class="projector-number">{rank}</span>
            <bdi class="clipped">{name}</bdi>
            <span>{onStreak && stage === "running" && <span class="streak">×2</span>}</span>
            <b>{pointsText(points)}</b>
          </li>
        ))}
      </ol>
    </Pane>
  );
}

/** Those who share a step beyond this many are left to the standings. */
const mostOnAStep = 4;

function Podium({ view: { standings } }: { view: Followed }) {
  const steps = [1, 2, 3]
    .map((place) => ({ place, rows: standings.filter(({ rank, points }) => rank === place && points > 0) }))
    .filter(({ rows }) => rows.length > 0);
  return (
    <ol class="podium" aria-label={t("stage.projector.podium")}>
      {steps.map(({ place, rows }) => (
        <li key={place} data-place={place}>
          {place === 1 && <Icon name="cup" />}
          {rows.slice(0, mostOnAStep).map(({ id, name }) => (
            <bdi key={id} class={rows.length > 1 ? "clipped" : undefined}>
              {name}
            </bdi>
          ))}
          {rows.length > mostOnAStep && <span>+{rows.length - mostOnAStep}</span>}
          <div class={`medal-${place}`}>
            <b>{place}</b>
            {t("stage.projector.points", { Count: pointsText(rows[0]?.points ?? 0) })}
          </div>
        </li>
      ))}
    </ol>
  );
}
