import { call } from "../../api/client";
import type { TournamentView } from "../../api/generated";
import { t } from "../../i18n";
import { Problem } from "../ClubFrame";
import { type Followed, useTournament } from "../tournament/useTournament";
import { useCountdownText } from "../tournament/words";
import { useDoing } from "../useAsked";

function outlook({ stage, closed, me, mayEnter, settings: { format }, round, allRounds }: TournamentView): string {
  if (stage === "finished") return t("stage.next.finished");
  if (!me?.playing && (closed || (allRounds > 0 && round === allRounds))) return t("stage.next.last");
  // A teacher's tap brings back a pupil who has forfeited.
  if (format === "class" && mayEnter) return t("stage.next.class");
  if (me?.withdrawn) return t(format === "arena" && mayEnter ? "stage.next.paused" : "stage.next.withdrawn");
  return t("stage.next.itself");
}

const Countdown = ({ view }: { view: Followed }) => <strong role="timer">{useCountdownText(view)}</strong>;

/** Tells a player whose game has ended where they stand and what follows, and lets them pause in an arena. */
export function BetweenGames({ club, id: tournament }: { club: string; id: string }) {
  const { value, reload } = useTournament({ club, tournament, count: 1 });
  const { busy, problem, run } = useDoing();
  if (!value?.me) return null;
  const { withdrawn, rank } = value.me;
  const { format } = value.settings;
  const open = !value.closed && value.stage === "running" && format !== "class";
  const switchable = open && (withdrawn ? value.mayEnter : format === "arena");
  const toggle = () => run(() => call("setEntry", { club, tournament, playing: withdrawn }).then(reload));
  return (
    <div class="between-games">
      <p role="status">
        <strong>{t("stage.next.place", { Place: rank, Total: value.entrants })}</strong> {outlook(value)}{" "}
        {value.nextRoundIn !== undefined && !withdrawn && <Countdown view={value} />}
      </p>
      {switchable && (
        <button type="button" class="button" aria-disabled={busy} onClick={toggle}>
          {t(withdrawn ? "stage.next.resume" : "stage.next.pause")}
        </button>
      )}
      <Problem of={problem} />
    </div>
  );
}
