import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { ofSide, opposite, sides } from "../api/game";
import type { GameSummary, RoomSummary } from "../api/generated";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { useLobby } from "./useLobby";
import { clockName, gameUrl, listedName } from "./words";

/** The games that their makers have listed. */
export function Lobby() {
  const { games, problem } = useLobby();
  const heading = useRef<HTMLHeadingElement>(null);

  // A row that moves or goes drops the focus, which would send a keyboard back to the top of the page.
  const focused = document.activeElement;
  const inList = focused instanceof HTMLElement && focused.closest(".lobby-games") ? focused : undefined;
  useLayoutEffect(() => {
    if (!inList || inList === document.activeElement) return;
    (inList.isConnected ? inList : heading.current)?.focus({ preventScroll: true });
  });

  return (
    <section class="lobby">
      <h2 id="lobby" ref={heading} tabIndex={-1}>
        {t("friends.lobby")}
      </h2>
      <p class="problem" role="alert">
        {problem}
      </p>
      {games?.length === 0 && <Notice icon="people" title={t("friends.none.title")} text={t("friends.none.text")} />}
      <ul class="lobby-games">
        {games?.map((game) => game.room && <Row key={game.id} game={game} room={game.room} />)}
      </ul>
    </section>
  );
}

function Row({ game, room }: { game: GameSummary; room: RoomSummary }) {
  const about = useId();
  const free = sides.find((side) => ofSide(room.seats, side).free);
  const action = room.you ? t("games.resume") : free ? t("friends.join") : t("friends.watch");
  return (
    <li class="card lobby-game">
      <Icon name={free ? "person" : "people"} />
      <div id={about}>
        <p class="lobby-names">
          <bdi>{listedName(room, free ? opposite(free) : "south")}</bdi>
          {!free && (
            <>
              <span class="soft">{` ${game.outcome.score.join("–")} `}</span>
              <bdi>{listedName(room, "north")}</bdi>
            </>
          )}
        </p>
        <p class="soft">
          {t(`rules.${game.rules}.name`)}
          {room.clock && ` · ${clockName(room.clock)}`}
        </p>
        <p class="soft">{free ? t(`friends.free.${free}`) : t("games.moves", { Count: game.moveCount })}</p>
      </div>
      <a class={free && !room.you ? "button primary" : "button"} href={gameUrl(game)} aria-describedby={about}>
        {action}
      </a>
    </li>
  );
}
