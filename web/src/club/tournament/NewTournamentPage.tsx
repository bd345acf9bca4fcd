import { useState } from "preact/hooks";
import { call } from "../../api/client";
import type { ClubView } from "../../api/generated";
import { useDefaultRules } from "../../friends/rules";
import { t } from "../../i18n";
import { moveOn } from "../../ui/router";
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

function Form({ club, reload }: { club: ClubView; reload: () => Promise<void> }) {
  const [chosen, setChosen] = useState<Partial<Draft>>({});
  const [members, setMembers] = useState<string[]>([]);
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
      <div class="desk-submit">
        <Problem of={problem} />
        <button type="submit" class="button primary" aria-disabled={busy}>
          {t("desk.create")}
        </button>
      </div>
    </form>
  );
}
