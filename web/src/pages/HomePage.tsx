import type { ComponentChildren } from "preact";
import { type BySide, type Level, sides } from "../api/game";
import { type GameSummary, longestName, type Position, type Rules, type Side } from "../api/generated";
import { whereUnchosen } from "../backup/merges";
import { isFlag, oneOf } from "../backup/shapes";
import { Diagram } from "../board/Diagram";
import { ClockChoice, defaultTerms, type Terms, termsShape, timeControl, useRules } from "../friends/choices";
import { isName } from "../friends/name";
import { RulesChoice } from "../friends/rules";
import { against, clockName, gameUrl } from "../friends/words";
import { t } from "../i18n";
import { OfflineLine } from "../offline/OfflineLine";
import { remembered } from "../remembered";
import { site } from "../site";
import { Choice } from "../ui/Choice";
import { Icon, type IconName } from "../ui/Icon";
import { computerLevels, computerName, opponentName, portrait } from "../ui/players";
import { useTitle } from "../ui/router";
import { useGames } from "./useGames";
import { useNewGame } from "./useNewGame";
import "./home.css";

interface Setup extends Terms {
  twoPeople: boolean;
  level: Level;
  side: Side;
  /** Two people's names. */
  south: string;
  north: string;
}

const setup = remembered<Setup>(
  "oware.setup.v1",
  { ...defaultTerms, twoPeople: false, level: 2, side: "south", south: "", north: "" },
  whereUnchosen({
    ...termsShape,
    twoPeople: isFlag,
    level: oneOf(computerLevels),
    side: oneOf(sides),
    south: isName,
    north: isName,
  }),
);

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

const isUnfinished = ({ room, outcome, moveCount }: GameSummary) =>
  room ? room.stage !== "over" : !outcome.ending && moveCount > 0;

export function HomePage() {
  useTitle("");
  const chosen = setup.use();
  const { start, problem } = useNewGame();
  const unfinished = useGames().list?.games.find(isUnfinished);
  const levels = seats(chosen);
  const rules = useRules(chosen);
  const clock = timeControl(chosen);
  const names: BySide<string> = chosen.twoPeople ? [chosen.south.trim(), chosen.north.trim()] : ["", ""];
  const summary = [
    opponentName({ levels, names }),
    !chosen.twoPeople && t(`side.${chosen.side}`),
    t(`rules.${rules}.name`),
    clock && clockName(clock),
  ];
  function play(event: Event): void {
    event.preventDefault();
    void start({ rules, levels, names, clock });
  }
  return (
    <form class="page home" onSubmit={play}>
      <div class="home-hero">
        <h1>{t("home.title")}</h1>
        <p class="soft">{t("home.about")}</p>
        <Diagram position={pictured} />
      </div>
      <div class="home-start">
        <button type="submit" class="button primary" aria-describedby="home-summary">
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
        {site.server && <Way href="/friends" icon="people" title={t("friends.title")} text={t("friends.way")} />}
        {unfinished ? (
          <Way
            href={gameUrl(unfinished)}
            icon="games"
            title={t("home.resume")}
            text={
              unfinished.room?.stage === "waiting" ? (
                t("friends.waiting")
              ) : (
                <>
                  <bdi>{against(unfinished)}</bdi> · {t("games.moves", { Count: unfinished.moveCount })}
                </>
              )
            }
          />
        ) : (
          <Way href="/rules" icon="rules" title={t("rule.title")} text={t("home.rules")} />
        )}
      </div>
      <OfflineLine />
      <Choices chosen={chosen} rules={rules} />
    </form>
  );
}

function Way({ href, icon, title, text }: { href: string; icon: IconName; title: string; text: ComponentChildren }) {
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

function Choices({ chosen, rules }: { chosen: Setup; rules: Rules }) {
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
      {chosen.twoPeople ? (
        <div class="home-names">
          {sides.map((side) => (
            <label key={side} class="labelled">
              {t(`setup.name.${side}`)}
              <input
                class="field"
                dir="auto"
                autocomplete="off"
                maxLength={longestName}
                placeholder={t("friends.name.optional")}
                value={chosen[side]}
                onInput={(event) => setup.set({ [side]: event.currentTarget.value })}
              />
            </label>
          ))}
        </div>
      ) : (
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
      <ClockChoice terms={chosen} onChange={setup.set} />
      <RulesChoice value={rules} onChange={(rules) => setup.set({ rules })} />
    </div>
  );
}
