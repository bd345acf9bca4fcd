import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { ClubMember, ClubView } from "../api/generated";
import { isolated, t } from "../i18n";
import { Icon } from "../ui/Icon";
import { Problem } from "./ClubFrame";
import { matching, wordsOf } from "./names";
import { useDoing } from "./useAsked";

interface PickMembersProps {
  club: ClubView;
  legend: string;
  /** Members' ids. */
  chosen: string[];
  onChange: (chosen: string[]) => void;
  /** Those who are not on offer, such as the players already entered. */
  without?: string[];
  /** useClub's reload. With it, a name that is typed or a list that is pasted can be added to the club, and is then chosen. */
  reload?: () => Promise<void>;
}

/** Chooses some of a club's members. */
export function PickMembers({ club, legend, chosen, onChange, without = [], reload }: PickMembersProps) {
  const [typed, setTyped] = useState("");
  const { busy, problem, run } = useDoing();
  const [ticked, barred] = [new Set(chosen), new Set(without)];
  const names = typed.split("\n").flatMap((line) => line.trim() || []);
  const [name = ""] = names;
  const offered = club.members.filter(({ id }) => !barred.has(id));
  const shown = names.length > 1 ? [] : matching(offered, name);
  const isKnown = () => club.members.some((member) => wordsOf(member.name).join() === wordsOf(name).join());
  const canAdd = reload && (names.length > 1 || (name !== "" && !isKnown()));

  const choose = (ids: string[]) => onChange([...new Set([...chosen, ...ids.filter((id) => !barred.has(id))])]);
  function drop(members: ClubMember[]): void {
    const dropped = new Set(members.map(({ id }) => id));
    onChange(chosen.filter((id) => !dropped.has(id)));
  }
  const add = () =>
    run(async () => {
      const sent = typed;
      const { members } = await call("addMembers", { club: club.id, names });
      choose(members);
      setTyped((now) => (now === sent ? "" : now));
      await reload?.();
    });
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (name && shown.length === 1) {
      choose(shown.map(({ id }) => id));
      setTyped("");
    } else if (canAdd && shown.length === 0) void add();
  }

  const label = t(reload ? "club.pick.search" : "club.search");
  return (
    <fieldset class="pick">
      <legend>{legend}</legend>
      {/* An input would run pasted lines together. */}
      <textarea
        class="field"
        rows={Math.min(Math.max(names.length, 1), 5)}
        aria-label={label}
        placeholder={label}
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {canAdd && (
        <button type="button" class="button" aria-disabled={busy} onClick={add}>
          <Icon name="plus" />
          {names.length > 1
            ? t("club.pick.add.many", { Count: names.length })
            : t("club.pick.add", { Name: isolated(name) })}
        </button>
      )}
      <Problem of={problem} />
      <div class="pick-bar">
        <span class="soft" role="status">
          {t("club.pick.count", { Count: chosen.length })}
        </span>
        <button type="button" class="button quiet" onClick={() => choose(shown.map(({ id }) => id))}>
          {t("club.pick.all")}
        </button>
        <button type="button" class="button quiet" onClick={() => drop(shown)}>
          {t("club.pick.none")}
        </button>
      </div>
      <div class="pick-list">
        {shown.map((member) => (
          <label key={member.id} class="tick">
            <input
              type="checkbox"
              checked={ticked.has(member.id)}
              onChange={() => (ticked.has(member.id) ? drop([member]) : choose([member.id]))}
            />
            <bdi>{member.name}</bdi>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
