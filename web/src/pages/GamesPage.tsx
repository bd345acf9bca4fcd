import { useRef, useState } from "preact/hooks";
import { games, messageOf } from "../api/client";
import { ofSide, opposite } from "../api/game";
import type { GameSummary } from "../api/types";
import { Diagram } from "../board/Diagram";
import { against, clockName, gameUrl } from "../friends/words";
import { isolated, languageTag, t } from "../i18n";
import { Confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { loneSide } from "../ui/players";
import { verdict } from "../ui/ResultCard";
import { useTitle } from "../ui/router";
import { Tool } from "../ui/Tool";
import { useGames } from "./useGames";
import "./games.css";

const when = (game: GameSummary) =>
  new Date(game.updated).toLocaleString(languageTag(), { dateStyle: "medium", timeStyle: "short" });

export function GamesPage() {
  useTitle(t("nav.games"));
  const { list, failure, showMore, remove } = useGames();
  const [doomed, setDoomed] = useState<GameSummary>();
  const heading = useRef<HTMLHeadingElement>(null);
  return (
    <div class="page">
      <div class="games-head">
        <h1 ref={heading} tabIndex={-1}>
          {t("nav.games")}
        </h1>
        {list?.games[0] && (
          <a class="button" href={games.exportUrl} download="">
            <Icon name="download" />
            {t("games.export")}
          </a>
        )}
      </div>
      <p class="problem" role="alert">
        {failure ? messageOf(failure) : ""}
      </p>
      {list?.games.length === 0 && (
        <Notice icon="sprout" title={t("games.none.title")} text={t("games.none.text")}>
          <a class="button primary" href="/">
            {t("play.new")}
          </a>
        </Notice>
      )}
      <ul class="games">
        {list?.games.map((game) => (
          <GameCard key={game.id} game={game} onDelete={() => setDoomed(game)} />
        ))}
      </ul>
      {list?.more && (
        <button type="button" class="button games-more" onClick={showMore}>
          {t("games.more")}
        </button>
      )}
      {doomed && (
        <Confirm
          title={t("games.delete.title")}
          text={t("games.delete.text", { Game: `${isolated(against(doomed))} · ${when(doomed)}` })}
          answers={[{ label: t("games.delete"), act: () => remove(doomed.id).then(() => heading.current?.focus()) }]}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </div>
  );
}

function GameCard({ game, onDelete }: { game: GameSummary; onDelete: () => void }) {
  const { ending, winner, score } = game.outcome;
  const { room } = game;
  const lone = room?.you ?? loneSide(game.levels);
  const live = room && room.stage !== "over";
  const state = room?.stage === "waiting" ? t("friends.waiting") : t("games.playing");
  const first = lone ?? "south";
  return (
    <li class="card game-card">
      <Diagram position={game.position} />
      <div class="game-card-title">
        <h2>
          <bdi>{against(game)}</bdi>
        </h2>
        <strong>
          {ofSide(score, first)}–{ofSide(score, opposite(first))}
        </strong>
      </div>
      <p class="soft">
        <strong class={ending && winner === lone ? "game-card-won" : undefined}>
          {ending ? verdict(game.outcome, lone) : state}
        </strong>
        {` · ${t(`rules.${game.rules}.name`)}`}
        {room?.clock && ` · ${clockName(room.clock)}`}
        {room?.stage !== "waiting" && ` · ${t("games.moves", { Count: game.moveCount })}`}
        <time dateTime={game.updated}>{when(game)}</time>
      </p>
      <div class="game-card-actions">
        <a class={ending ? "button" : "button primary"} href={gameUrl(game)}>
          {t(ending ? "games.view" : "games.resume")}
        </a>
        {!live && game.moveCount > 0 && (
          <a class="button" href={`/review?game=${game.id}`}>
            {t("review.short")}
          </a>
        )}
        <Tool look="icon" icon="download" label={t("play.download")} href={games.recordUrl(game.id)} download />
        {!live && <Tool look="icon" icon="remove" label={t("games.delete")} onClick={onDelete} />}
      </div>
    </li>
  );
}
