import { useState } from "preact/hooks";
import { call } from "../../api/client";
import type { OwnPart, TournamentGame } from "../../api/generated";
import { isolated, t } from "../../i18n";
import { Confirm } from "../../ui/Dialog";
import { Tool } from "../../ui/Tool";
import { Problem } from "../ClubFrame";
import { useDoing } from "../useAsked";
import type { Desk } from "./desk";
import type { Followed } from "./useTournament";
import { byRounds, scoreText } from "./words";

/** The reader's own game and score, and their way in and out. */
export function OwnCard({ desk: { view, club, hosts, reload } }: { desk: Desk }) {
  const { me, mayEnter, stage, closed, settings } = view;
  const { busy, problem, run } = useDoing();
  const [leaving, setLeaving] = useState(false);
  const open = stage !== "finished" && !closed;
  if (!me && (hosts || !open || !club.role)) return null;

  const setEntry = (playing: boolean) =>
    run(() => call("setEntry", { club: club.id, tournament: view.id, playing }).then(reload));
  const game = me?.latest.find(({ result }) => !result);
  const pauses = !byRounds(settings) && stage === "running";
  return (
    <section class="card club-card desk-own" aria-label={t("desk.own")}>
      {me && game ? <OwnGame me={me} game={game} /> : open && <p role="status">{waitingText(view)}</p>}
      <Problem of={problem} />
      {open && mayEnter && (!me || me.withdrawn) && (
        <button type="button" class="button primary" aria-disabled={busy} onClick={() => setEntry(true)}>
          {t(me ? "desk.own.return" : "desk.own.enter")}
        </button>
      )}
      {me && (stage !== "planned" || !me.withdrawn) && (
        <div class="desk-bar">
          {stage !== "planned" && (
            <strong>{t("desk.own.place", { Rank: me.rank, Score: scoreText(me.points) })}</strong>
          )}
          {open && !me.withdrawn && (
            <button
              type="button"
              class="button"
              aria-disabled={busy}
              onClick={() => (pauses ? setEntry(false) : setLeaving(true))}
            >
              {t(pauses ? "desk.own.pause" : "desk.own.withdraw")}
            </button>
          )}
        </div>
      )}
      {leaving && (
        <Confirm
          title={t("desk.own.withdraw")}
          text={t(
            settings.format === "round-robin" && stage === "running"
              ? "desk.own.withdraw.forfeits"
              : "desk.own.withdraw.text",
          )}
          answers={[{ label: t("desk.own.withdraw"), act: () => setEntry(false) }]}
          onClose={() => setLeaving(false)}
        />
      )}
    </section>
  );
}

function waitingText({ me, mayEnter, stage, settings, byes, round, allRounds }: Followed): string {
  if (!me) return t(mayEnter ? "desk.own.welcome" : "desk.own.ask");
  if (me.withdrawn && !mayEnter) return t("desk.own.barred");
  if (me.withdrawn) return t(byRounds(settings) ? "desk.own.withdrawn" : "desk.own.paused");
  if (stage === "planned") return t("desk.own.entered");
  if (byes.some((bye) => bye.id === me.id && bye.round === round)) return t("desk.own.bye");
  if (byRounds(settings) && round >= allRounds) return t("desk.own.done");
  return t(settings.wood ? "desk.own.waiting.wood" : "desk.own.waiting.screens");
}

function OwnGame({ me, game: { players, table, room } }: { me: OwnPart; game: TournamentGame }) {
  const [south, north] = players;
  const [side, opponent] = south.id === me.id ? ["south", north] : ["north", south];
  return (
    <>
      <div role="status">
        <h2>{t("desk.table", { Table: table })}</h2>
        <p>{t(`desk.own.${side}`, { Name: isolated(opponent.name) })}</p>
      </div>
      {room && <Tool look="row" primary icon="play" label={t("desk.own.play")} href={`/room/${room}`} />}
    </>
  );
}
