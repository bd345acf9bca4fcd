// How each move stands in the book, and how it has gone in the player's games.

import { useState } from "preact/hooks";
import { hedged } from "../analysis/Engine";
import type { Study } from "../analysis/study";
import { useAnswer } from "../analysis/useServer";
import { call } from "../api/client";
import { sides } from "../api/game";
import type { Among, Explored, ExploredMove, ExploreRequest, LineSpec, Position } from "../api/generated";
import { percent, t } from "../i18n";
import { Icon } from "../ui/Icon";
import { isOwn, sideOf } from "./lines";
import { MarkLine } from "./MarkLine";
import { endedIn, Reached, ResultBar, resultsOf } from "./Reached";
import { useRepertoire } from "./repertoire";
import "./explorer.css";

interface ExplorerProps {
  line: LineSpec;
  /** The line's first position, once it is known. */
  start: Position | undefined;
  onPlay: (letter: string) => void;
  onOpen: (study: Study) => void;
}

const openingPosition = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";

/** The choice lasts while the app is open. */
let lastAmong: Among = "all";

export function Explorer({ line, start, onPlay, onOpen }: ExplorerProps) {
  const [among, setAmong] = useState(lastAmong);
  lastAmong = among;
  const [opened, setOpened] = useState<"games" | "mark">();
  const close = () => setOpened(undefined);
  const { value, current, problem } = useAnswer<Explored, ExploreRequest>({ ...line, among }, (asked, signal, answer) =>
    call("explore", asked, signal).then(answer),
  );
  useRepertoire();
  const fromOpening = !line.position || start?.text === openingPosition;
  const owned = (moves: string) =>
    fromOpening && moves !== "" && sides.some((side) => isOwn({ rules: line.rules, side, moves }));
  const marked = owned(line.moves);
  return (
    <section class="explorer" aria-label={t("explorer.title")} aria-busy={!current && !problem}>
      <div class="explorer-head">
        <button type="button" class="button quiet" onClick={() => setOpened("games")}>
          <Icon name="games" />
          <span>
            {value ? t("explorer.games", { Count: value.total.games }) : "…"}
            {among !== "all" && <span class="soft"> · {t(`explorer.among.${among}`)}</span>}
          </span>
        </button>
        <button type="button" class="button quiet" data-marked={marked} onClick={() => setOpened("mark")}>
          <Icon name="star" />
          {t("repertoire.title")}
          {marked && <span class="sr-only">: {t("repertoire.mine")}</span>}
        </button>
      </div>
      {problem || value?.moves.length === 0 ? (
        <p class="soft">{problem || t("explorer.over")}</p>
      ) : (
        <div class="explorer-moves">
          <div class="explorer-key soft" aria-hidden="true">
            <span />
            <span>{t("explorer.book")}</span>
            <span>{t("explorer.played")}</span>
            <span>{t("explorer.scored")}</span>
          </div>
          {value?.moves.map((move) => (
            <Move
              key={move.pit}
              move={move}
              own={current && owned(line.moves + move.letter)}
              onPlay={() => current && onPlay(move.letter)}
            />
          ))}
        </div>
      )}
      {opened === "games" && (
        <Reached explored={value} among={among} onAmong={setAmong} onOpen={onOpen} onClose={close} />
      )}
      {opened === "mark" && <MarkLine line={line} fromOpening={fromOpening} onClose={close} />}
    </section>
  );
}

function Move({ move, own, onPlay }: { move: ExploredMove; own: boolean; onPlay: () => void }) {
  const { letter, book, tally, pit } = move;
  const mover = sideOf(letter);
  const ended = endedIn(tally);
  const score = ended > 0 && percent((tally[mover] + tally.draws / 2) / ended);
  const chances = book && percent(hedged(book.chances));
  const said = [
    letter,
    chances && t("analysis.book", { Chances: chances }),
    book?.chosen && t("analysis.book-move"),
    t("explorer.games", { Count: tally.games }),
    score && t("explorer.scored.said", { Side: t(`side.${mover}`), Score: score }),
    score && resultsOf(tally),
    own && t("repertoire.mine"),
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <button type="button" style={{ gridColumn: (pit % 6) + 2 }} title={said} onClick={onPlay}>
      <span class="sr-only">{said}</span>
      <b aria-hidden="true" data-marked={own}>
        {letter}
        {own && <Icon name="star" />}
      </b>
      <span aria-hidden="true" data-chosen={book?.chosen}>
        {chances ?? "–"}
      </span>
      <span aria-hidden="true">{tally.games || "–"}</span>
      <span aria-hidden="true" class="explorer-score">
        {score || "–"}
        {score && <ResultBar tally={tally} />}
      </span>
    </button>
  );
}
