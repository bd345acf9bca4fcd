import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { ClubView } from "../api/generated";
import { t } from "../i18n";
import { PhonesNote } from "../phones/Phones";
import { CopyLink } from "../ui/CopyLink";
import { Confirm } from "../ui/Dialog";
import { QrCode } from "../ui/QrCode";
import { ClubFrame, Problem } from "./ClubFrame";
import { useAsked, useDoing } from "./useAsked";
import { useClub } from "./useClub";

const refreshMs = 3000;

/** The code, large enough for the back of a room, and those who use it as they arrive. */
export function InvitePage({ id }: { id: string }) {
  return (
    <ClubFrame club={useClub(id, refreshMs)} title={t("club.invite")} only="hosts">
      {(club) => <Invitation club={club} />}
    </ClubFrame>
  );
}

function Invitation({ club }: { club: ClubView }) {
  // Another host may change the code while this one is on the wall.
  const { value, failure, reload } = useAsked((signal) => call("clubCode", { club: club.id }, signal), refreshMs);
  const [changing, setChanging] = useState(false);
  const { problem, run } = useDoing();
  const [earlier] = useState(() => new Set(club.members.map(({ id }) => id)));
  const arrived = club.members.filter(({ id }) => !earlier.has(id));
  if (!value) return <Problem of={failure} />;
  const { code, link, localOnly, qr } = value;
  const change = () => run(() => call("changeCode", { club: club.id }).then(reload));
  const phones = <PhonesNote localOnly={localOnly} onChange={reload} />;
  return (
    <>
      {localOnly && phones}
      <div class="card invite">
        <div>
          <p class="soft">{t("club.invite.go")}</p>
          <p class="invite-address">{link.replace(/^http:\/\/|^https:\/\/|\/[^/]*$/g, "")}</p>
          <p class="soft">{t("club.invite.type")}</p>
          <p class="invite-code">{code}</p>
        </div>
        {!localOnly && <QrCode {...qr} />}
      </div>
      <div class="invite-arrivals" role="log" aria-label={t("club.invite.arrivals")}>
        {arrived.map(({ id, name }) => (
          <bdi key={id}>{name}</bdi>
        ))}
      </div>
      <div class="club-buttons invite-foot">
        <CopyLink key={link} link={link} />
        <button type="button" class="button" onClick={() => setChanging(true)}>
          {t("club.code.change")}
        </button>
      </div>
      <Problem of={problem} />
      {!localOnly && phones}
      {changing && (
        <Confirm
          title={t("club.code.change")}
          text={t("club.code.change.text")}
          answers={[{ label: t("club.code.change"), act: change }]}
          onClose={() => setChanging(false)}
        />
      )}
    </>
  );
}
