import { useState } from "preact/hooks";
import type { BySide, Level } from "../../api/game";
import { type GameSummary, highestRung, type Position, rungsPerLevel } from "../../api/generated";
import { Diagram } from "../../board/Diagram";
import { timeControl, useRules } from "../../friends/choices";
import { clockName } from "../../friends/words";
import { t } from "../../i18n";
import { progress } from "../../learn/progress";
import { useCourse } from "../../learn/useCourse";
import { OfflineLine } from "../../offline/OfflineLine";
import { usePuzzleStanding } from "../../puzzles/standing";
import { Icon } from "../../ui/Icon";
import { opponentName } from "../../ui/players";
import { useTitle } from "../../ui/router";
import { ladder } from "../ladder";
import { useGames } from "../useGames";
import { useNewGame } from "../useNewGame";
import { Choices } from "./Choices";
import { type Setup, setup } from "./setup";
import { Ways } from "./Ways";
import "./home.css";

const pictured: Position = {
  pits: [5, 1, 7, 2, 0, 6, 2, 1, 4, 8, 0, 3],
  stores: [5, 4],
  turn: "south",
  text: "5-1-7-2-0-6-2-1-4-8-0-3-5-4-S",
};

function seats({ twoPeople, level, side }: Setup): BySide<Level> {
  if (twoPeople) return [0, 0];
  return side === "south" ? [0, level] : [level, 0];
}

const isUnfinished = ({ room, outcome, moveCount }: GameSummary) =>
  room ? room.stage !== "over" : !outcome.ending && moveCount > 0;

export function HomePage() {
  useTitle("");
  const chosen = setup.use();
  const [choosing, setChoosing] = useState(false);
  const { start, problem } = useNewGame();
  const games = useGames().list?.games ?? [];
  const unfinished = games.find(isUnfinished);
  const course = useCourse();
  const standing = ladder.use();
  // What the browser remembers is known at once, so the page seldom changes when the games are listed.
  const traces = [Object.keys(progress.use()).length, usePuzzleStanding().tried, standing.rung, standing.beaten.length];
  const regular = traces.some(Boolean) || games.some(({ moveCount }) => moveCount > 0);

  const levels = seats(chosen);
  const matched = chosen.matched && !chosen.twoPeople;
  const rung = matched ? standing.rung || Math.min(chosen.level * rungsPerLevel, highestRung) : undefined;
  const rules = useRules(chosen);
  const clock = timeControl(chosen);
  const names: BySide<string> = chosen.twoPeople ? [chosen.south.trim(), chosen.north.trim()] : ["", ""];
  const summary = [
    opponentName({ levels, names, rung }),
    !chosen.twoPeople && t(`side.${chosen.side}`),
    t(`rules.${rules}.name`),
    clock && clockName(clock),
  ];
  function play(event: Event): void {
    event.preventDefault();
    void start({ rules, levels, names, clock, rung });
  }
  return (
    <form class={regular ? "page home regular" : "page home"} onSubmit={play}>
      <div class="home-hero">
        <h1>{t(regular ? "home.back" : "home.title")}</h1>
        {!regular && <p class="soft">{t("home.about")}</p>}
        <Diagram position={unfinished?.position ?? pictured} />
      </div>
      <div class="home-start">
        <button type="submit" class="button primary" aria-describedby="home-summary">
          <Icon name="play" />
          {t("home.play")}
        </button>
        <button
          type="button"
          class="button home-options"
          aria-expanded={choosing}
          onClick={() => setChoosing(!choosing)}
        >
          <Icon name={choosing ? "close" : "settings"} />
          {t("home.options")}
        </button>
        <p id="home-summary" class="soft">
          {summary.filter(Boolean).join(" · ")}
        </p>
        <p class="problem" role="alert">
          {problem}
        </p>
      </div>
      <OfflineLine />
      {choosing ? (
        <Choices chosen={chosen} rules={rules} />
      ) : (
        <Ways unfinished={unfinished} course={course} regular={regular} />
      )}
    </form>
  );
}
