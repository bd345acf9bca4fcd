import type { BySide, Level, Position, Rules, Side } from "../api/types";
import { Diagram } from "../board/Diagram";
import { t } from "../i18n";
import { remembered } from "../settings";
import { Choice } from "../ui/Choice";
import { Icon, type IconName } from "../ui/Icon";
import { computerLevels, computerName, opponentName, portrait, sides } from "../ui/players";
import { useTitle } from "../ui/router";
import { useGames } from "./useGames";
import { useNewGame } from "./useNewGame";
import "./home.css";

interface Setup {
  twoPeople: boolean;
  level: Level;
  side: Side;
  rules: Rules;
}

const setup = remembered<Setup>("oware.setup.v1", { twoPeople: false, level: 2, side: "south", rules: "traditional" });

const ruleSets: Rules[] = ["traditional", "abapa", "playstrategy", "awari"];

/** From level 1. */
const strengths = ["first", "first", "casual", "casual", "keen", "keen", "keen", "strong", "strong", "full"];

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

export function HomePage() {
  useTitle("");
  const chosen = setup.use();
  const { start, problem } = useNewGame();
  const unfinished = useGames().list?.games.find((game) => !game.outcome.ending && game.moveCount > 0);
  const levels = seats(chosen);
  const summary = [
    opponentName(levels),
    !chosen.twoPeople && t(`side.${chosen.side}`),
    t(`rules.${chosen.rules}.name`),
  ];
  return (
    <div class="page home">
      <div class="home-hero">
        <h1>{t("home.title")}</h1>
        <p class="soft">{t("home.about")}</p>
        <Diagram position={pictured} />
      </div>
      <div class="home-start">
        <button
          type="button"
          class="button primary"
          aria-describedby="home-summary"
          onClick={() => start({ rules: chosen.rules, levels })}
        >
          <Icon name="play" />
          {t("home.play")}
        </button>
        <p id="home-summary" class="soft">
          {summary.filter(Boolean).join(" · ")}
        </p>
        <p class="problem" role="alert">
          {problem}
        </p>
      </div>
      <div class="home-ways">
        <Way href="/learn" icon="learn" title={t("home.learn.title")} text={t("home.learn.text")} />
        {unfinished ? (
          <Way
            href={`/game/${unfinished.id}`}
            icon="games"
            title={t("home.resume")}
            text={`${opponentName(unfinished.levels)} · ${t("games.moves", { Count: unfinished.moveCount })}`}
          />
        ) : (
          <Way href="/rules" icon="rules" title={t("rule.title")} text={t("home.rules")} />
        )}
      </div>
      <Choices chosen={chosen} />
    </div>
  );
}

function Way({ href, icon, title, text }: { href: string; icon: IconName; title: string; text: string }) {
  return (
    <a class="card home-way" href={href}>
      <Icon name={icon} />
      <span>
        <strong>{title}</strong> <small class="soft">{text}</small>
      </span>
    </a>
  );
}

const pictureAnd = (icon: IconName, text: string | number) => (
  <>
    <Icon name={icon} />
    {text}
  </>
);

function Choices({ chosen }: { chosen: Setup }) {
  return (
    <div class="card home-choices">
      <Choice
        legend={t("setup.opponent")}
        value={chosen.twoPeople}
        options={[
          { value: false, label: pictureAnd("computer", t("setup.computer")) },
          { value: true, label: pictureAnd("people", t("setup.two")) },
        ]}
        onChange={(twoPeople) => setup.set({ twoPeople })}
      />
      {!chosen.twoPeople && (
        <>
          <Choice
            class="home-levels"
            legend={t("setup.level")}
            value={chosen.level}
            options={computerLevels.map((value) => ({
              value,
              name: computerName(value),
              label: (
                <>
                  <small>{value}</small>
                  {pictureAnd(portrait(value), t(`level.${value}`))}
                </>
              ),
            }))}
            note={t(`strength.${strengths[chosen.level - 1]}`)}
            onChange={(level) => setup.set({ level })}
          />
          <Choice
            legend={t("setup.side")}
            value={chosen.side}
            options={sides.map((value) => ({ value, label: t(`setup.side.${value}`) }))}
            onChange={(side) => setup.set({ side })}
          />
        </>
      )}
      <Choice
        class="home-rules"
        legend={t("setup.rules")}
        value={chosen.rules}
        options={ruleSets.map((value) => ({
          value,
          label: (
            <>
              <strong>{t(`rules.${value}.name`)}</strong> <small class="soft">{t(`rules.${value}.about`)}</small>
            </>
          ),
        }))}
        onChange={(rules) => setup.set({ rules })}
      />
    </div>
  );
}
