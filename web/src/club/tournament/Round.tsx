import { useEffect, useState } from "preact/hooks";
import { isolated, t } from "../../i18n";
import { Tool } from "../../ui/Tool";
import { ByHand } from "./ByHand";
import type { Desk } from "./desk";
import { Games } from "./Games";
import { SureOrder } from "./orders";
import type { Followed } from "./useTournament";
import { pointsText } from "./words";

/** A round of a Swiss or a round robin. `onRound` is given no number for the last, which then follows the tournament. */
export function Round({ desk, onRound }: { desk: Desk; onRound: (round?: number) => void }) {
  const { view, hosts } = desk;
  const round = view.games[0]?.round ?? view.round;
  const unpaired = view.round > 0 && view.games.length === 0;
  useEffect(() => {
    if (unpaired) onRound();
  }, [unpaired]);
  if (round === 0) return <p class="desk-empty">{t("desk.round.none")}</p>;

  const last = round === view.round;
  const earlier = view.pending - view.games.filter(({ result }) => !result).length;
  return (
    <>
      <div class="desk-rounds">
        <Tool
          look="icon"
          icon="previous"
          label={t("desk.round.previous")}
          disabled={round === 1}
          onClick={() => onRound(round - 1)}
        />
        <h2 aria-live="polite">{t("desk.round", { Round: round })}</h2>
        <Tool
          look="icon"
          icon="next"
          label={t("desk.round.next")}
          disabled={last}
          onClick={() => onRound(round + 1 < view.round ? round + 1 : undefined)}
        />
      </div>
      {hosts && last && earlier > 0 && <p class="club-hint">{t("desk.pending.earlier", { Count: earlier })}</p>}
      <Games desk={desk} games={view.games} />
      <SittingOut view={view} round={round} />
      {hosts && last && <Changes desk={desk} />}
    </>
  );
}

function SittingOut({ view, round }: { view: Followed; round: number }) {
  const bye = view.byes.find((bye) => bye.round === round);
  const seated = new Set([bye?.id, ...view.games.flatMap(({ players }) => players.map(({ id }) => id))]);
  const whole = view.standings.length === view.entrants;
  const lines = view.standings.flatMap(({ id, name, absences, withdrawn }) => {
    const absence = absences.find((absence) => absence.round === round);
    if (seated.has(id)) return [];
    if (absence) return t("desk.out.excused", { Name: isolated(name), Points: pointsText(absence.halves / 2) });
    return whole && !withdrawn && round === view.round ? t("desk.out.unpaired", { Name: isolated(name) }) : [];
  });
  if (bye) lines.unshift(t("desk.out.bye", { Name: isolated(bye.name) }));
  return lines.length === 0 ? null : (
    <ul class="desk-out soft">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

function Changes({ desk }: { desk: Desk }) {
  const { round, allRounds, pending, closed, settings } = desk.view;
  const [dialog, setDialog] = useState<"hand" | "unpair" | "pair">();
  const shared = { desk, onClose: () => setDialog(undefined) };
  const [unpair, pair] = [t("desk.unpair", { Round: round }), t("desk.pair.early", { Round: round + 1 })];
  const button = (name: typeof dialog, label: string) => (
    <button type="button" class="button" onClick={() => setDialog(name)}>
      {label}
    </button>
  );
  return (
    <div class="club-buttons desk-changes">
      {!closed && button("hand", t(settings.format === "swiss" ? "desk.hand" : "desk.hand.sides"))}
      {button("unpair", unpair)}
      {!closed && pending > 0 && round < allRounds && button("pair", pair)}
      {dialog === "hand" && <ByHand {...shared} round={round} />}
      {dialog === "unpair" && (
        <SureOrder {...shared} verb={unpair} text={t("desk.unpair.text")} order={{ deed: "unpair", round }} />
      )}
      {dialog === "pair" && (
        <SureOrder
          {...shared}
          verb={pair}
          text={t("tournament.problem.pending", { Count: pending })}
          order={{ deed: "pair", round: round + 1, insist: true }}
        />
      )}
    </div>
  );
}
