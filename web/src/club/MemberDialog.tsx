import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { ClubMember, ClubView, Role } from "../api/generated";
import { isolated, t } from "../i18n";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Tool } from "../ui/Tool";
import { NameForm } from "./NameForm";
import { matching } from "./names";
import { Restoring } from "./Restoring";
import { SearchField } from "./SearchField";
import { Sure } from "./Sure";

export interface MemberTask {
  member: ClubMember;
  /** It opens at merging with this one. */
  into?: ClubMember;
}

interface Props {
  club: ClubView;
  task: MemberTask;
  reload: () => Promise<void>;
  onClose: () => void;
}

type Step = "menu" | "rename" | "merge" | "sign-in" | "promote" | "demote" | "remove";

/** All that a host can do about one member. */
export function MemberDialog({ club, task: { member, into }, reload, onClose }: Props) {
  const [step, setStep] = useState<Step>(into ? "merge" : "menu");
  const named = { club: club.id, member: member.id };
  const Name = isolated(member.name);
  const finish = () => reload().then(onClose);
  const setRole = (role: Role) => () => call("setRole", { ...named, role }).then(finish);
  const mine = member.id === club.me;
  const steps = {
    menu: (
      <div class="tool-list">
        <Tool look="row" icon="edit" label={t("club.rename")} onClick={() => setStep("rename")} />
        {!mine && <Tool look="row" icon="link" label={t("club.restore")} onClick={() => setStep("sign-in")} />}
        <Tool look="row" icon="review" label={t("club.rating")} href={`/club/${club.id}/ratings/${member.id}`} />
        {club.members.length > 1 && (
          <Tool look="row" icon="people" label={t("club.merge")} onClick={() => setStep("merge")} />
        )}
        {member.role === "host" ? (
          <Tool look="row" icon="person" label={t("club.demote")} onClick={() => setStep("demote")} />
        ) : (
          <Tool look="row" icon="stool" label={t("club.promote")} onClick={() => setStep("promote")} />
        )}
        {!mine && <Tool look="row" icon="remove" label={t("club.remove")} onClick={() => setStep("remove")} />}
      </div>
    ),
    rename: (
      <NameForm
        label={t("club.rename.label")}
        verb={t("club.rename")}
        initial={member.name}
        autoFocus
        onName={(name) => call("renameMember", { ...named, name }).then(finish)}
      />
    ),
    merge: <Merging club={club} member={member} into={into} finish={finish} />,
    "sign-in": <Restoring club={club.id} member={member} />,
    promote: <Sure text={t("club.promote.text", { Name })} verb={t("club.promote")} act={setRole("host")} />,
    demote: <Sure text={t("club.demote.text", { Name })} verb={t("club.demote")} act={setRole("member")} />,
    remove: <Sure text={t("club.remove.text", { Name })} verb={t("club.remove")} act={setRole("former")} />,
  };
  // A new dialog for each step takes the focus, which went with the button that was pressed.
  return (
    <Dialog key={step} title={Name} onClose={onClose}>
      {steps[step]}
    </Dialog>
  );
}

interface MergingProps {
  club: ClubView;
  member: ClubMember;
  into: ClubMember | undefined;
  finish: () => Promise<void>;
}

function Merging({ club, member, into, finish }: MergingProps) {
  const [other, setOther] = useState(into);
  const [keepsOwn, setKeepsOwn] = useState(false);
  const [typed, setTyped] = useState("");
  if (!other) {
    const others = club.members.filter(({ id }) => id !== member.id);
    return (
      <>
        <p>{t("club.merge.who")}</p>
        <SearchField among={others.length} typed={typed} onType={setTyped} />
        <div class="tool-list">
          {matching(others, typed).map((one) => (
            <Tool key={one.id} look="row" icon="person" label={isolated(one.name)} onClick={() => setOther(one)} />
          ))}
        </div>
      </>
    );
  }
  const [gone, kept] = keepsOwn ? [other, member] : [member, other];
  const merge = () => call("mergeMembers", { club: club.id, member: gone.id, into: kept.id }).then(finish);
  const both = gone.signedIn && kept.signedIn && gone.id !== club.me;
  const warnings = [
    both && t("club.merge.devices", { Name: isolated(gone.name) }),
    gone.role !== kept.role && t("club.merge.host"),
  ];
  return (
    <>
      <Choice
        legend={t("club.merge.keep")}
        value={keepsOwn}
        options={[other, member].map((one) => ({ value: one === member, label: <bdi>{one.name}</bdi> }))}
        onChange={setKeepsOwn}
      />
      <Sure
        text={[t("club.merge.text"), ...warnings].filter(Boolean).join(" ")}
        verb={t("club.merge.yes")}
        act={merge}
      />
    </>
  );
}
