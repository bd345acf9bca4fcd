import { useState } from "preact/hooks";
import type { Score, TournamentGame, Winner } from "../../api/generated";
import { isolated, t } from "../../i18n";
import { Dialog } from "../../ui/Dialog";
import { type DialogProps, OrderForm, useDialogOrders } from "./orders";
import { byRounds, resultText, winnerBySeeds } from "./words";

const allSeeds = 48;

/** The ways in which a game can be decided. With no winner named, the seeds decide. */
const endings = {
  seeds: {},
  south: { winner: "south" },
  north: { winner: "north" },
  draw: { winner: "draw" },
  "forfeit.south": { winner: "south", forfeit: true },
  "forfeit.north": { winner: "north", forfeit: true },
  "forfeit.both": { forfeit: true },
} satisfies Record<string, Omit<Score, "seeds">>;
type Ending = keyof typeof endings;

function endingOf(result: Score | undefined): Ending {
  if (result?.forfeit)
    return result.winner === "south" || result.winner === "north" ? `forfeit.${result.winner}` : "forfeit.both";
  return !result?.winner || result.winner === winnerBySeeds(result.seeds) ? "seeds" : result.winner;
}

/** A side's seeds as typed. Until they are, they follow the other side's. */
interface Count {
  text: string;
  typed?: boolean;
  /** It is the rest of the seeds, and nothing that anybody counted. */
  guessed?: boolean;
}

export function ResultDialog(props: DialogProps & { game: TournamentGame }) {
  const { desk, game, onClose } = props;
  const { result, players } = game;
  const orders = useDialogOrders(props);
  const [ending, setEnding] = useState(endingOf(result));
  const [counts, setCounts] = useState<Count[]>(() =>
    [0, 1].map((side) => ({ text: result && !result.forfeit ? String(result.seeds[side]) : "" })),
  );
  const names = { South: isolated(players[0].name), North: isolated(players[1].name) };
  const score: Score = { ...endings[ending], seeds: [Number(counts[0]?.text), Number(counts[1]?.text)] };

  function type(side: number, typed: string): void {
    const text = typed.replace(/\D/g, "");
    const rest = text && Number(text) <= allSeeds ? String(allSeeds - Number(text)) : "";
    const follow = (count: Count) => (count.typed || ending !== "seeds" ? count : { text: rest, guessed: true });
    setCounts(counts.map((count, i) => (i === side ? { text, typed: true } : follow(count))));
  }
  function choose(next: Ending): void {
    // A game that was broken off has seeds left on the board.
    if (next !== "seeds") setCounts(counts.map((count) => (count.guessed ? { text: "" } : count)));
    setEnding(next);
  }
  function verdict(): string {
    const [south, north] = score.seeds;
    if (!score.forfeit && south + north > allSeeds) return t("desk.result.over");
    if (score.forfeit ? !score.winner : !score.winner && south + north === 0) return "";
    const winner: Winner = score.winner ?? winnerBySeeds(score.seeds);
    return winner === "draw"
      ? t("verdict.draw")
      : t("desk.result.wins", { Name: winner === "south" ? names.South : names.North });
  }

  const now = desk.view.games.find(({ id }) => id === game.id)?.result;
  const overtaken = now && !orders.busy && JSON.stringify(now) !== JSON.stringify(result);
  const title = [
    byRounds(desk.view.settings) && t("desk.round", { Round: game.round }),
    t("desk.table", { Table: game.table }),
    desk.view.settings.legs === 2 && t("desk.leg", { Leg: game.leg }),
  ];
  return (
    <Dialog title={title.filter(Boolean).join(" · ")} onClose={onClose}>
      <OrderForm
        orders={orders}
        verb={t(result ? "desk.result.correct" : "desk.save")}
        onSubmit={() => orders.give({ deed: "report", game: game.id, result: score })}
      >
        <div class="seed-counts">
          {players.map(({ id, name }, side) => (
            <label key={id}>
              <small class="soft">{t(side === 0 ? "side.south" : "side.north")}</small> <bdi>{name}</bdi>
              <input
                class="field"
                inputMode="numeric"
                enterKeyHint="done"
                autocomplete="off"
                autofocus={side === 0}
                maxLength={2}
                required={ending === "seeds"}
                disabled={score.forfeit}
                placeholder={score.forfeit ? "" : t("tournament.column.seeds")}
                value={score.forfeit ? "" : counts[side]?.text}
                onFocus={(event) => event.currentTarget.select()}
                onInput={(event) => type(side, event.currentTarget.value)}
              />
            </label>
          ))}
        </div>
        <p class="seed-verdict" role="status">
          {verdict()}
        </p>
        <select
          class="field"
          aria-label={t("desk.ending")}
          value={ending}
          onChange={(event) => choose(event.currentTarget.value as Ending)}
        >
          {Object.keys(endings).map((name) => (
            <option key={name} value={name}>
              {t(`desk.ending.${name}`, names)}
            </option>
          ))}
        </select>
        {overtaken && <p class="club-hint">{t("desk.result.overtaken", { Result: resultText(now) })}</p>}
      </OrderForm>
      {result ? (
        <button type="button" class="button quiet" onClick={() => orders.give({ deed: "report", game: game.id })}>
          {t("desk.result.annul")}
        </button>
      ) : (
        !byRounds(desk.view.settings) && (
          <button type="button" class="button quiet" onClick={() => orders.give({ deed: "unpair", game: game.id })}>
            {t("desk.unpair.game")}
          </button>
        )
      )}
    </Dialog>
  );
}
