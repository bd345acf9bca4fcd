import { useRef, useState } from "preact/hooks";
import { useOffered } from "../analysis/Import";
import { download } from "../api/client";
import { messageOf } from "../api/error";
import { ofSide, opposite } from "../api/game";
import type { DamagedGame, GameSummary } from "../api/generated";
import { Backup } from "../backup/Backup";
import { Diagram } from "../board/Diagram";
import { against, clockName, gameUrl } from "../friends/words";
import { isolated, languageTag, t } from "../i18n";
import { countOf, Finder } from "../library/Finder";
import { FoundList } from "../library/FoundList";
import { Importing } from "../library/Importing";
import { narrows, useSearch } from "../library/useSearch";
import { useReviewed } from "../study/reviewed";
import { Confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { loneSide, shortName } from "../ui/players";
import { verdict } from "../ui/ResultCard";
import { useTitle } from "../ui/router";
import { Tool } from "../ui/Tool";
import { saveRecord } from "./saveRecord";
import { useGames } from "./useGames";
import "./games.css";

const when = (game: GameSummary | DamagedGame) =>
  new Date(game.updated).toLocaleString(languageTag(), { dateStyle: "medium", timeStyle: "short" });

/** With as much of its id as the server's log gives. */
const damagedName = ({ id }: DamagedGame) => `${t("games.damaged.title")} ${id.slice(0, 6)}`;

/** So few played games need no search. */
const fewGames = 5;

/** Once shown the search stays, so that the page moves neither as it is cleared nor after Back. */
let findable = false;

export function GamesPage() {
  useTitle(t("nav.games"));
  const { list, failure, setFailure, refresh, showMore, remove } = useGames();
  const [doomed, setDoomed] = useState<{ id: string; name: string }>();
  const doom = (game: GameSummary | DamagedGame, title: string) => () =>
    setDoomed({ id: game.id, name: `${isolated(title)} · ${when(game)}` });
  const heading = useRef<HTMLHeadingElement>(null);
  const { search, answer, change, ...library } = useSearch();
  const searching = narrows(search) || search.kind !== "played";
  const hasGames = searching || !!list?.games[0] || (!!answer && countOf(answer.found, undefined) > 0);
  findable ||= searching || (list?.games.length ?? 0) > fewGames;
  findable ||= !!answer && answer.found.imported + answer.found.analyses > 0;
  const problem = (list && failure) || (searching && library.failure);
  const hasReviews = useReviewed().length > 0;
  const picker = useRef<HTMLInputElement>(null);
  const [files, setFiles] = useState<File[]>();
  useOffered((source) => typeof source === "string" || setFiles(files ?? [source]));
  return (
    <div class="page">
      <div class="games-head">
        <div class="games-title">
          <h1 ref={heading} tabIndex={-1}>
            {t("nav.games")}
          </h1>
          {hasReviews && (
            <a class="button quiet" href="/progress">
              <Icon name="target" />
              {t("training.title")}
            </a>
          )}
        </div>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="upload" />
          {t("library.import")}
        </button>
        {hasGames && (
          <button type="button" class="button" onClick={() => download("exportGames", {}).catch(setFailure)}>
            <Icon name="download" />
            {t("games.export")}
          </button>
        )}
      </div>
      <p class="problem" role="alert">
        {problem ? messageOf(problem) : ""}
      </p>
      {!list && failure !== undefined && (
        <div role="alert">
          <Notice icon="games" title={t("games.failed")} text={messageOf(failure)}>
            <button type="button" class="button primary" onClick={refresh}>
              {t("learn.retry")}
            </button>
          </Notice>
        </div>
      )}
      {findable && <Finder search={search} found={answer?.found} onChange={change} />}
      {searching && answer && (narrows(answer.search) || answer.search.kind !== "played") && (
        <FoundList
          {...answer}
          onMore={(count) => change({ count })}
          onChanged={library.refresh}
          onFailure={setFailure}
        />
      )}
      {!searching && list?.games.length === 0 && list.damaged.length === 0 && (
        <Notice icon="sprout" title={t("games.none.title")} text={t("games.none.text")}>
          <a class="button primary" href="/">
            {t("play.new")}
          </a>
        </Notice>
      )}
      <ul class="games" hidden={searching}>
        {list?.damaged.map((game) => (
          <DamagedCard key={game.id} game={game} onDelete={doom(game, damagedName(game))} />
        ))}
        {list?.games.map((game) => (
          <GameCard key={game.id} game={game} onFailure={setFailure} onDelete={doom(game, against(game))} />
        ))}
      </ul>
      {!searching && list?.more && (
        <button type="button" class="button games-more" onClick={showMore}>
          {t("games.more")}
        </button>
      )}
      {!searching && <Backup onRestored={() => void Promise.all([refresh(), library.refresh()])} />}
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) setFiles([...input.files]);
          input.value = ""; // or the same file, once mended, could not be chosen again
        }}
      />
      {files && (
        <Importing
          files={files}
          onImported={(added) =>
            added && heading.current && change({ words: "", result: undefined, line: undefined, kind: undefined })
          }
          onClose={() => setFiles(undefined)}
        />
      )}
      {doomed && (
        <Confirm
          title={t("games.delete.title")}
          text={t("games.delete.text", { Game: doomed.name })}
          answers={[
            {
              label: t("games.delete"),
              act: () =>
                remove(doomed.id)
                  .then(library.refresh)
                  .then(() => heading.current?.focus({ preventScroll: true })),
            },
          ]}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </div>
  );
}

function DamagedCard({ game, onDelete }: { game: DamagedGame; onDelete: () => void }) {
  return (
    <li class="card game-card game-card-damaged">
      <div class="game-card-title">
        <h2>{damagedName(game)}</h2>
        <Tool look="row" icon="remove" label={t("games.delete")} onClick={onDelete} />
      </div>
      <p class="soft">
        <time dateTime={game.updated}>{when(game)}</time>
        {t("games.damaged.text")}
      </p>
    </li>
  );
}

interface GameCardProps {
  game: GameSummary;
  onFailure: (error: unknown) => void;
  onDelete: () => void;
}

function GameCard({ game, onFailure, onDelete }: GameCardProps) {
  const [caution, setCaution] = useState<string>();
  const onSave = () => saveRecord(game.id).then(setCaution, onFailure);
  const { ending, winner, score } = game.outcome;
  const { room } = game;
  const lone = room?.you ?? loneSide(game.levels);
  const live = room && room.stage !== "over";
  const state = room?.stage === "waiting" ? t("friends.waiting") : t("games.playing");
  const first = lone ?? "south";
  return (
    <li class="card game-card">
      <Diagram position={game.position} gathering={game.gathering} />
      <div class="game-card-title">
        <h2>
          {!lone && game.names.some(Boolean) ? (
            <span class="game-card-pair">
              <bdi class="clipped">{shortName(game, "south")}</bdi> –{" "}
              <bdi class="clipped">{shortName(game, "north")}</bdi>
            </span>
          ) : (
            <bdi class="clipped">{against(game)}</bdi>
          )}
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
        {game.clock && ` · ${clockName(game.clock)}`}
        {room?.stage !== "waiting" && ` · ${t("games.moves", { Count: game.moveCount })}`}
        <time dateTime={game.updated}>{when(game)}</time>
      </p>
      {caution && <p role="alert">{caution}</p>}
      <div class="game-card-actions">
        <a class={ending ? "button" : "button primary"} href={gameUrl(game)}>
          {t(ending ? "games.view" : "games.resume")}
        </a>
        {!live && game.moveCount > 0 && (
          <a class="button" href={`/review?game=${game.id}`}>
            {t("review.short")}
          </a>
        )}
        <Tool look="icon" icon="download" label={t("play.download")} onClick={onSave} />
        {!live && <Tool look="icon" icon="remove" label={t("games.delete")} onClick={onDelete} />}
      </div>
    </li>
  );
}
