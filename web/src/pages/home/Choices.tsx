import { sides } from "../../api/game";
import { longestName, type Rules } from "../../api/generated";
import { ClockChoice } from "../../friends/choices";
import { RulesChoice } from "../../friends/rules";
import { t } from "../../i18n";
import { Choice } from "../../ui/Choice";
import { Icon, type IconName } from "../../ui/Icon";
import { computerLevels, computerName, portrait } from "../../ui/players";
import { ladder } from "../ladder";
import { type Setup, setup } from "./setup";

/** From level 1. */
const strengths = ["first", "first", "casual", "casual", "keen", "keen", "keen", "strong", "strong", "full"];

const pictureAnd = (icon: IconName, text: string | number) => (
  <>
    <Icon name={icon} />
    {text}
  </>
);

export function Choices({ chosen, rules }: { chosen: Setup; rules: Rules }) {
  const opponent = chosen.twoPeople ? "two" : chosen.matched ? "match" : "computer";
  return (
    <div class="card home-choices">
      <Choice
        class="home-opponents"
        legend={t("setup.opponent")}
        value={opponent}
        options={[
          { value: "computer", label: pictureAnd("computer", t("setup.computer")) },
          { value: "match", label: pictureAnd("review", t("setup.match")) },
          { value: "two", label: pictureAnd("people", t("setup.two")) },
        ]}
        note={opponent === "match" ? t("setup.match.about") : ""}
        onChange={(value) => setup.set({ twoPeople: value === "two", matched: value === "match" })}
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
          {!chosen.matched && <Levels chosen={chosen} />}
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

function Levels({ chosen }: { chosen: Setup }) {
  const { beaten } = ladder.use();
  return (
    <Choice
      class="home-levels"
      legend={t("setup.level")}
      value={chosen.level}
      options={computerLevels.map((value) => ({
        value,
        name: beaten.includes(value) ? t("setup.beaten", { Name: computerName(value) }) : computerName(value),
        label: (
          <>
            <small>{value}</small>
            {beaten.includes(value) && (
              <span class="home-beaten">
                <Icon name="check" />
              </span>
            )}
            {pictureAnd(portrait(value), t(`level.${value}`))}
          </>
        ),
      }))}
      note={t(`strength.${strengths[chosen.level - 1]}`)}
      onChange={(level) => setup.set({ level })}
    />
  );
}
