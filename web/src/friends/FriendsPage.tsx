import { useState } from "preact/hooks";
import { sides } from "../api/game";
import type { Side } from "../api/generated";
import { whereUnchosen } from "../backup/merges";
import { oneOf } from "../backup/shapes";
import { t } from "../i18n";
import { useNewGame } from "../pages/useNewGame";
import { remembered } from "../remembered";
import { Choice, Switch } from "../ui/Choice";
import { peopleSections } from "../ui/Header";
import { Icon } from "../ui/Icon";
import { useTitle } from "../ui/router";
import { ClockChoice, defaultTerms, type Terms, termsShape, timeControl, useRules } from "./choices";
import { Lobby } from "./Lobby";
import { NameField, playerName } from "./name";
import { RulesChoice } from "./rules";
import "./friends.css";

const setup = remembered<Terms & { side: Side | null }>(
  "oware.friends.v1",
  { ...defaultTerms, side: null },
  whereUnchosen({ ...termsShape, side: oneOf([null, "south", "north"]) }),
);

export function FriendsPage() {
  useTitle(t("friends.nav"));
  return (
    <div class="page friends">
      <div class="friends-head">
        <h1>{t("friends.title")}</h1>
        <p class="soft">{t("friends.about")}</p>
        <a class="button friends-jump" href="#lobby">
          <Icon name="people" />
          {t("friends.lobby")}
        </a>
      </div>
      <NewGameForm />
      <Lobby />
      <p class="friends-people">
        {peopleSections.map(({ href, icon, label }) => (
          <a key={href} class="button" href={href}>
            <Icon name={icon} />
            {t(label)}
          </a>
        ))}
      </p>
    </div>
  );
}

function NewGameForm() {
  const chosen = setup.use();
  const rules = useRules(chosen);
  const { name } = playerName.use();
  // Not remembered: each game is private unless its maker says otherwise.
  const [listed, setListed] = useState(false);
  const { startRoom, problem } = useNewGame();
  function create(event: Event): void {
    event.preventDefault();
    const { side } = chosen;
    const clock = timeControl(chosen);
    void startRoom({ name, listed, rules, ...(side && { side }), ...(clock && { clock }) });
  }
  return (
    <form class="card friends-form" aria-label={t("play.new")} onSubmit={create}>
      <NameField placeholder={t("friends.name.optional")} />
      <Choice<Side | null>
        legend={t("setup.side")}
        value={chosen.side}
        options={[
          { value: null, label: t("friends.toss") },
          ...sides.map((value) => ({ value, label: t(`side.${value}`), name: t(`setup.side.${value}`) })),
        ]}
        onChange={(side) => setup.set({ side })}
      />
      <ClockChoice terms={chosen} onChange={setup.set} />
      <RulesChoice value={rules} onChange={(rules) => setup.set({ rules })} />
      <div class="friends-listed">
        <Switch label={t("friends.listed")} on={listed} onChange={setListed} />
        <p class="soft" aria-live="polite">
          {listed ? t("friends.listed.on") : t("friends.listed.off")}
        </p>
      </div>
      <div class="friends-create">
        <button type="submit" class="button primary">
          <Icon name="link" />
          {t("friends.create")}
        </button>
        <p class="problem" role="alert">
          {problem}
        </p>
      </div>
    </form>
  );
}
