import { useRef, useState } from "preact/hooks";
import { desk } from "../analysis/desk";
import type { Study } from "../analysis/study";
import { call } from "../api/client";
import { ofSide, opposite } from "../api/game";
import type { Deletion, Found, FoundGame, Search, Side } from "../api/generated";
import { lineUrl } from "../api/line";
import { isolated, t } from "../i18n";
import { announceChange } from "../pages/sync";
import { Confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { computerName } from "../ui/players";
import { Tool } from "../ui/Tool";
import { dateOf } from "./dateOf";
import { countOf, figure } from "./Finder";
import { resultMarks } from "./results";
import { Tags } from "./Tags";
import { gamesPerPage, narrows } from "./useSearch";

function playerOf({ names, own }: FoundGame, side: Side): string {
  const name = ofSide(names, side);
  const level = /^Oware, level (\d+)$/.exec(name)?.[1]; // as a record names the computer
  if (level) return computerName(Number(level));
  return name || t(ofSide(own, side) && !ofSide(own, opposite(side)) ? "library.you" : `side.${side}`);
}

const playersOf = (game: FoundGame) => `${isolated(playerOf(game, "south"))} – ${isolated(playerOf(game, "north"))}`;

const nameOf = (game: FoundGame) => (game.title ? isolated(game.title) : playersOf(game));

interface FoundListProps {
  search: Search;
  found: Found;
  onMore: (count: number) => void;
  onChanged: () => void;
  onFailure: (error: unknown) => void;
}

export function FoundList({ search, found, onMore, onChanged, onFailure }: FoundListProps) {
  const [edited, setEdited] = useState<Study>();
  const [doomed, setDoomed] = useState<{ title: string; text: string; deletion: Deletion }>();
  const top = useRef<HTMLDivElement>(null);
  const total = countOf(found, search.kind);
  const doom = (game: FoundGame) =>
    setDoomed({
      title: t(game.title ? "library.delete.analysis" : "games.delete.title"),
      text: t("games.delete.text", { Game: nameOf(game) }),
      deletion: { id: game.id },
    });
  const doomAll = () =>
    setDoomed({
      title: t("library.delete.title", { Total: figure(total) }),
      text: t("library.delete.text"),
      deletion: { found: search },
    });
  async function remove(deletion: Deletion): Promise<void> {
    await call("deleteEntries", deletion);
    // What the board shows may have been among them, and can then be saved again.
    const { study } = desk.get();
    if (study.kept && (deletion.id ?? study.kept.id) === study.kept.id)
      desk.set({ study: { ...study, unsaved: true } });
    announceChange("");
    onChanged();
    top.current?.focus({ preventScroll: true });
  }
  const none = narrows(search) ? "found" : (search.kind ?? "imported");
  return (
    <div ref={top} class="found" tabIndex={-1}>
      <p class="sr-only" role="status">
        {t("library.found", { Total: figure(total) })}
      </p>
      {total === 0 ? (
        <Notice icon="games" title={t(`library.none.${none}`)} text={t(`library.none.${none}.text`)} />
      ) : (
        <ul class="card">
          {found.games.map((game) => (
            <Row
              key={game.id}
              game={game}
              onEdit={() => call("gameStudy", { id: game.id }).then(setEdited, onFailure)}
              onDelete={() => doom(game)}
            />
          ))}
        </ul>
      )}
      <div class="found-foot">
        {total > found.games.length && (
          <button type="button" class="button" onClick={() => onMore(found.games.length + gamesPerPage)}>
            {t("games.more")}
          </button>
        )}
        {total > 1 && search.kind === "imported" && (
          <button type="button" class="button quiet" onClick={doomAll}>
            {t("library.delete", { Total: figure(total) })}
          </button>
        )}
      </div>
      {edited && (
        <Tags
          study={edited}
          over={!!found.games.find(({ id }) => id === edited.kept?.id)?.winner}
          onKept={({ tags, decision, kept }) => {
            const { study } = desk.get();
            const sameEnd = decision === edited.decision;
            if (sameEnd && study.kept?.mark === edited.kept?.mark) desk.set({ study: { ...study, tags, kept } });
            onChanged();
          }}
          onClose={() => setEdited(undefined)}
        />
      )}
      {doomed && (
        <Confirm
          title={doomed.title}
          text={doomed.text}
          answers={[{ label: t("games.delete"), act: () => remove(doomed.deletion).catch(onFailure) }]}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </div>
  );
}

function Row({ game, onEdit, onDelete }: { game: FoundGame; onEdit: () => void; onDelete: () => void }) {
  const about = [
    game.title && game.names.some(Boolean) && game.title !== game.names.join(" – ") && playersOf(game),
    game.event && isolated(game.event),
    game.date && isolated(dateOf(game)),
    t(`rules.${game.rules}.name`),
    t("games.moves", { Count: game.moves }).replace(" ", "\u00a0"),
  ];
  const side = game.own[1] && !game.own[0] ? "north" : "south";
  return (
    <li>
      <a href={lineUrl("/analysis", game.line, { game: game.id, side })}>
        <span class="found-result" data-kind={game.kind}>
          {game.kind === "analysis" ? <Icon name="analysis" /> : resultMarks[game.winner ?? "open"]}
        </span>
        <span>
          <strong>
            {game.title ? (
              <bdi>{game.title}</bdi>
            ) : (
              <>
                <bdi class="clipped">{playerOf(game, "south")}</bdi> <span>–</span>{" "}
                <bdi class="clipped">{playerOf(game, "north")}</bdi>
              </>
            )}
          </strong>
          <small class="soft">{about.filter(Boolean).join(" · ")}</small>
        </span>
      </a>
      {game.kind !== "played" && (
        <>
          <Tool look="icon" icon="edit" label={t("library.tags")} onClick={onEdit} />
          <Tool look="icon" icon="remove" label={t("games.delete")} onClick={onDelete} />
        </>
      )}
    </li>
  );
}
