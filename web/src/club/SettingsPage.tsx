import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { ClubChange, ClubView } from "../api/generated";
import { isolated, t } from "../i18n";
import { Switch } from "../ui/Choice";
import { CopyLink } from "../ui/CopyLink";
import { Confirm, Dialog } from "../ui/Dialog";
import { linkTo, moveOn, navigate } from "../ui/router";
import { ClubFrame, Problem } from "./ClubFrame";
import { NameForm } from "./NameForm";
import { wordsOf } from "./names";
import { useAsked, useDoing } from "./useAsked";
import { useClub } from "./useClub";

export function SettingsPage({ id }: { id: string }) {
  const asked = useClub(id);
  return (
    <ClubFrame club={asked} title={t("club.settings")} only="members">
      {(club) => (
        <div class="club-pair">
          {club.role === "host" && <Details club={club} reload={asked.reload} />}
          <Endings club={club} />
        </div>
      )}
    </ClubFrame>
  );
}

function Details({ club, reload }: { club: ClubView; reload: () => Promise<void> }) {
  const { problem, run } = useDoing();
  const site = useAsked((signal) => call("site", {}, signal)).value;
  const change = (to: Omit<ClubChange, "club">) => call("changeClub", { club: club.id, ...to });
  return (
    <div class="card club-card">
      <NameForm
        label={t("club.name")}
        verb={t("club.rename")}
        initial={club.name}
        onName={(name) => change({ name }).then(() => navigate(`/club/${club.id}`))}
      />
      <Switch label={t("club.open")} on={club.open} onChange={(open) => run(() => change({ open }).then(reload))} />
      <p class="soft" aria-live="polite">
        {t(club.open ? "club.open.on" : "club.open.off")}
      </p>
      {club.open && <CopyLink link={linkTo(`/club/${club.id}`, site?.url)} />}
      <Problem of={problem} />
    </div>
  );
}

function Endings({ club }: { club: ClubView }) {
  const [asking, setAsking] = useState<"leave" | "delete">();
  const { problem, run } = useDoing();
  const close = () => setAsking(undefined);
  const leave = () => run(() => call("leaveClub", { club: club.id }).then(() => moveOn("/clubs")));
  async function destroy(typed: string): Promise<void> {
    if (wordsOf(typed).join() !== wordsOf(club.name).join()) throw new Error(t("club.delete.mistyped"));
    await call("deleteClub", { club: club.id });
    moveOn("/clubs");
  }
  return (
    <div class="card club-card">
      <p class="soft">{t("club.join.seen")}</p>
      <div class="club-buttons">
        <button type="button" class="button" onClick={() => setAsking("leave")}>
          {t("club.leave")}
        </button>
        {club.role === "host" && (
          <button type="button" class="button club-danger" onClick={() => setAsking("delete")}>
            {t("club.delete")}
          </button>
        )}
      </div>
      <Problem of={problem} />
      {asking === "leave" && (
        <Confirm
          title={t("club.leave")}
          text={t("club.leave.text")}
          answers={[{ label: t("club.leave.yes"), act: leave }]}
          onClose={close}
        />
      )}
      {asking === "delete" && (
        <Dialog title={t("club.delete")} onClose={close}>
          <p>{t("club.delete.text", { Name: isolated(club.name) })}</p>
          <NameForm label={t("club.delete.type")} verb={t("club.delete.yes")} onName={destroy} />
        </Dialog>
      )}
    </div>
  );
}
