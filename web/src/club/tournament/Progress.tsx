import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { Problem } from "../ClubFrame";
import { ByHand } from "./ByHand";
import type { Desk } from "./desk";
import { useOrders } from "./orders";
import { AddPlayers } from "./Players";
import type { Followed } from "./useTournament";
import { byRounds, progressText, scoreText, useCountdownText } from "./words";

interface ProgressProps {
  desk: Desk;
  /** The host has moved the tournament on. */
  onStep: () => void;
}

/** How far the tournament has come, and for a host the next step. */
export function Progress({ desk, onStep }: ProgressProps) {
  const { view, hosts } = desk;
  const countdown = useCountdownText(view);
  if (view.stage === "finished") return <Winners view={view} />;
  return (
    <section class="card club-card desk-progress">
      <div class="desk-bar">
        <h2>{progressText(view)}</h2>
        {countdown && <strong role="timer">{countdown}</strong>}
      </div>
      {view.allRounds > 1 && view.round > 0 && <RoundsBar view={view} />}
      <p class="soft" role="status">
        {stateText(desk)}
      </p>
      {hosts && !view.closed && <Problem of={view.stuck} />}
      {hosts && !view.closed && <NextStep key={view.round} desk={desk} onStep={onStep} />}
    </section>
  );
}

function stateText({ view: { stage, pending, closed, entrants, settings }, hosts }: Desk): string {
  if (stage === "planned") return entrants > 0 ? t("desk.entered", { Count: entrants }) : t("desk.players.none");
  if (pending === 0) return t(byRounds(settings) ? "desk.pending.none" : "desk.games.none");
  const awaited = t(settings.wood ? "desk.pending.wood" : "stage.playing", { Count: pending });
  return [closed && t("desk.closed"), awaited, hosts && settings.wood && t("desk.pending.tap")]
    .filter(Boolean)
    .join(" ");
}

function RoundsBar({ view: { round, allRounds, pending } }: { view: Followed }) {
  const done = pending > 0 ? round - 1 : round;
  return (
    <div class="rounds-bar">
      {Array.from({ length: allRounds }, (_, i) => (
        <span key={i} class={i < done ? "done" : i < round ? "begun" : undefined} />
      ))}
    </div>
  );
}

function NextStep({ desk, onStep }: ProgressProps) {
  const { stage, settings, pending, round, allRounds, entrants, revision } = desk.view;
  const { give, busy, feedback } = useOrders(desk, revision, onStep);
  const [dialog, setDialog] = useState<"players" | "hand">();
  const close = () => setDialog(undefined);
  const pair = () => give({ deed: "pair", round: round + 1 });
  const primary = (label: string, act: () => void) => (
    <button type="button" class="button primary" aria-disabled={busy} onClick={act}>
      {label}
    </button>
  );
  function step() {
    if (settings.format === "class") return primary(t("desk.pair.again"), pair);
    if (stage === "planned" && entrants < 2 && (byRounds(settings) || !settings.selfEntry))
      return primary(t("desk.add"), () => setDialog("players"));
    if (!byRounds(settings)) return stage === "planned" && primary(t("desk.start"), () => give({ deed: "start" }));
    if (pending > 0 || round >= allRounds) return null;
    return (
      <div class="club-buttons">
        {primary(t("desk.pair", { Round: round + 1 }), pair)}
        {settings.format === "swiss" && (
          <button type="button" class="button quiet" onClick={() => setDialog("hand")}>
            {t("desk.pair.hand")}
          </button>
        )}
      </div>
    );
  }
  return (
    <>
      {feedback}
      {step()}
      {dialog === "players" && <AddPlayers desk={desk} onClose={close} />}
      {dialog === "hand" && <ByHand desk={desk} round={round + 1} onClose={close} />}
    </>
  );
}

const mostWinners = 3;

function Winners({ view }: { view: Followed }) {
  const first = view.standings.filter(({ rank, points }) => rank === 1 && points > 0);
  const winners = first.length > mostWinners ? [] : first;
  return (
    <section class="card desk-winners">
      <Icon name="cup" />
      <div>
        <h2>{progressText(view)}</h2>
        {winners.map(({ id, name, points }) => (
          <p key={id}>
            <bdi>{name}</bdi> <span class="soft">{scoreText(points)}</span>
          </p>
        ))}
      </div>
    </section>
  );
}
