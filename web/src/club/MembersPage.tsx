import { useMemo, useState } from "preact/hooks";
import { call } from "../api/client";
import type { ClubMember, ClubView } from "../api/generated";
import { isolated, t } from "../i18n";
import { Icon } from "../ui/Icon";
import { Tool } from "../ui/Tool";
import { ClubFrame, Problem } from "./ClubFrame";
import { MemberDialog, type MemberTask } from "./MemberDialog";
import { NameForm } from "./NameForm";
import { likelyTwins, matching } from "./names";
import { SearchField } from "./SearchField";
import { useDoing } from "./useAsked";
import { useClub } from "./useClub";

const refreshMs = 10_000;
const mostTwinsShown = 3;

interface Props {
  club: ClubView;
  reload: () => Promise<void>;
}

export function MembersPage({ id }: { id: string }) {
  const asked = useClub(id, refreshMs);
  return (
    <ClubFrame club={asked} title={t("club.members")} only="members">
      {(club) => <Members club={club} reload={asked.reload} />}
    </ClubFrame>
  );
}

function Members({ club, reload }: Props) {
  const [typed, setTyped] = useState("");
  const [task, setTask] = useState<MemberTask>();
  const host = club.role === "host";
  return (
    <>
      {host && <Adding club={club} reload={reload} />}
      {host && <Twins members={club.members} onMerge={setTask} />}
      <SearchField among={club.members.length} typed={typed} onType={setTyped} />
      <ul class="people" aria-label={t("club.members.count", { Count: club.members.length })}>
        {matching(club.members, typed).map((member) => (
          <li key={member.id}>
            {host ? (
              <button type="button" class="person" aria-haspopup="dialog" onClick={() => setTask({ member })}>
                <Person member={member} club={club} />
                <Icon name="more" />
              </button>
            ) : (
              <a class="person" href={`/club/${club.id}/ratings/${member.id}`}>
                <Person member={member} club={club} />
              </a>
            )}
          </li>
        ))}
      </ul>
      {club.removed.length > 0 && <Removed club={club} reload={reload} />}
      {task && <MemberDialog club={club} task={task} reload={reload} onClose={() => setTask(undefined)} />}
    </>
  );
}

function Twins({ members, onMerge }: { members: ClubMember[]; onMerge: (task: MemberTask) => void }) {
  const [denied, setDenied] = useState<string[]>([]);
  const twins = useMemo(() => likelyTwins(members), [members]).filter(([{ id }]) => !denied.includes(id));
  return twins.slice(0, mostTwinsShown).map(([member, into]) => (
    <p key={member.id} class="club-hint">
      <span>{t("club.twins", { Joined: isolated(member.name), Listed: isolated(into.name) })}</span>
      <button type="button" class="button" onClick={() => onMerge({ member, into })}>
        {t("club.merge.yes")}
      </button>
      <Tool look="icon" icon="close" label={t("club.twins.not")} onClick={() => setDenied([...denied, member.id])} />
    </p>
  ));
}

function Person({ member: { id, name, role, signedIn }, club }: { member: ClubMember; club: ClubView }) {
  const notes = [
    id === club.me && t("player.you"),
    role === "host" && t("club.host"),
    club.role === "host" && !signedIn && t("club.deviceless"),
  ];
  return (
    <>
      <span class="person-initial" data-host={role === "host"} aria-hidden="true">
        {[...name][0]}
      </span>
      <span class="person-name">
        <bdi>{name}</bdi> <small class="soft">{notes.filter(Boolean).join(" · ")}</small>
      </span>
    </>
  );
}

function Adding({ club, reload }: Props) {
  async function add(name: string): Promise<void> {
    const { added } = await call("addMembers", { club: club.id, names: [name] });
    void reload();
    if (added === 0) throw new Error(t("club.add.known", { Name: isolated(name) }));
  }
  return (
    <div class="card club-card members-adding">
      <NameForm label={t("club.add.label")} verb={t("club.add")} onName={add} />
      <div class="members-tools">
        <Tool icon="upload" label={t("club.list.title")} href={`/club/${club.id}/list`} />
        <Tool icon="link" label={t("club.slips")} href={`/club/${club.id}/slips`} />
        <Tool icon="list" label={t("club.log")} href={`/club/${club.id}/log`} />
      </div>
    </div>
  );
}

function Removed({ club, reload }: Props) {
  const { problem, run } = useDoing();
  const letBack = (member: string) =>
    run(() => call("setRole", { club: club.id, member, role: "member" }).then(reload));
  return (
    <details class="members-removed">
      <summary>{t("club.removed", { Count: club.removed.length })}</summary>
      <Problem of={problem} />
      <ul class="people">
        {club.removed.map(({ id, name }) => (
          <li key={id} class="person">
            <bdi class="person-name">{name}</bdi>
            <button type="button" class="button" onClick={() => letBack(id)}>
              {t("club.let-back")}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
