import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/client";
import type { ClubView } from "../../api/generated";
import { useDefaultRules } from "../../friends/rules";
import { t } from "../../i18n";
import { leaveHere, leftHere, moveOn } from "../../ui/router";
import { ClubFrame, Problem } from "../ClubFrame";
import { PickMembers } from "../PickMembers";
import { useDoing } from "../useAsked";
import { useClub } from "../useClub";
import { completed, type Draft, settingsOf } from "./draft";
import { SettingsFields } from "./SettingsFields";
import { tournamentPath } from "./useTournament";

export function NewTournamentPage({ id }: { id: string }) {
  const asked = useClub(id);
  return (
    <ClubFrame club={asked} title={t("desk.new")} only="hosts">
      {(club) => <Form club={club} reload={asked.reload} />}
    </ClubFrame>
  );
}

/** What has been filled in, for a reload or Back to find. */
interface Filled {
  chosen: Partial<Draft>;
  members: string[];
}

function Form({ club, reload }: { club: ClubView; reload: () => Promise<void> }) {
  const left = leftHere<Filled>("tournament");
  const [chosen, setChosen] = useState(left?.chosen ?? {});
  const [members, setMembers] = useState(() => {
    const present = new Set(club.members.map(({ id }) => id));
    return left?.members.filter((id) => present.has(id)) ?? [];
  });
  useEffect(() => {
    // Not at each key, since Safari limits how often its history is written.
    const timer = setTimeout(() => leaveHere("tournament", { chosen, members } satisfies Filled), 150);
    return () => clearTimeout(timer);
  }, [chosen, members]);
  const draft = completed(chosen, useDefaultRules().clocked);
  const { busy, problem, run } = useDoing();
  function create(event: Event): void {
    event.preventDefault();
    void run(async () => {
      const { id } = await call("createTournament", { club: club.id, settings: settingsOf(draft), members });
      moveOn(tournamentPath(club.id, id));
    });
  }
  return (
    <form class="desk-new" onSubmit={create}>
      <div class="card club-card">
        <SettingsFields draft={draft} onChange={(change) => setChosen({ ...chosen, ...change })} />
      </div>
      <div class="card club-card">
        <PickMembers club={club} legend={t("desk.players")} chosen={members} onChange={setMembers} reload={reload} />
        <p class="choice-note">{t("desk.players.later")}</p>
      </div>
      <div class="desk-submit" data-early={members.length === 0}>
        <Problem of={problem} />
        <button type="submit" class="button primary" aria-disabled={busy}>
          {t("desk.create")}
        </button>
      </div>
    </form>
  );
}
