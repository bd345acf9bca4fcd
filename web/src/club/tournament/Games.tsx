import { useEffect, useState } from "preact/hooks";
import type { TournamentGame } from "../../api/generated";
import { isolated, t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { Tool } from "../../ui/Tool";
import type { Desk } from "./desk";
import { ResultDialog } from "./ResultDialog";
import { resultNote, resultText, winnerOf } from "./words";

/** A tap on a game leads to its room. For a host it enters the result, if there is no room. */
export function Games({ desk, games }: { desk: Desk; games: TournamentGame[] }) {
  const [opened, setOpened] = useState<TournamentGame>();
  const { hosts, view } = desk;
  const edits = hosts && !view.settings.wood;
  // After a round's last result, the next step is at the top of the page.
  useEffect(() => {
    if (opened && !opened.result && view.pending === 0) return () => scrollTo(0, 0);
  }, [opened, view.pending]);
  function row(game: TournamentGame) {
    const line = <Line game={game} enters={hosts && view.settings.wood} />;
    if (game.room) {
      return (
        <a class="pairing" href={`/room/${game.room}`}>
          {line}
        </a>
      );
    }
    return hosts ? (
      <button type="button" class="pairing" onClick={() => setOpened(game)}>
        {line}
      </button>
    ) : (
      <div class="pairing">{line}</div>
    );
  }
  return (
    <>
      {games.length > 0 && (
        <ol class={edits ? "card pairings edited" : "card pairings"}>
          <li aria-hidden="true">
            <div class="pairing">
              <span />
              <span>{t("side.south")}</span>
              <span />
              <span>{t("side.north")}</span>
            </div>
          </li>
          {games.map((game) => (
            <li key={game.id} class={game.players.some(({ id }) => id === view.me?.id) ? "own" : undefined}>
              {row(game)}
              {edits && <Tool look="icon" icon="edit" label={editLabel(game)} onClick={() => setOpened(game)} />}
            </li>
          ))}
        </ol>
      )}
      {opened && <ResultDialog desk={desk} game={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

const editLabel = ({ players: [south, north] }: TournamentGame) =>
  t("desk.result.of", { South: isolated(south.name), North: isolated(north.name) });

function Line({ game, enters }: { game: TournamentGame; enters: boolean }) {
  const { table, leg, players, result, room } = game;
  const name = (side: 0 | 1) => (
    <span class={winnerOf(result) === side ? "winner" : undefined}>
      <bdi>{players[side].name}</bdi>
    </span>
  );
  function outcome() {
    if (result) {
      return (
        <span class="outcome">
          {resultText(result)} <small class="soft">{resultNote(result)}</small>
        </span>
      );
    }
    if (room) return <span class="outcome live">{t("desk.watch")}</span>;
    if (!enters) return <span class="outcome soft">–</span>;
    return (
      <span class="outcome wanted">
        <Icon name="edit" />
        <span class="sr-only">{t("desk.result.enter")}</span>
      </span>
    );
  }
  return (
    <>
      <span class="soft">
        <span class="sr-only">{t("desk.table", { Table: table })}</span>
        <span aria-hidden="true">{leg === 1 && table}</span>
      </span>{" "}
      {name(0)} {outcome()} {name(1)}
    </>
  );
}
