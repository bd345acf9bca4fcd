import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { ClubMember, Slips } from "../api/generated";
import { isolated, t } from "../i18n";
import { CopyLink } from "../ui/CopyLink";
import { QrCode } from "../ui/QrCode";
import { dayOf } from "./days";
import { Reach } from "./Reach";
import { Sure } from "./Sure";

/** Makes a link that signs one member in. */
export function Restoring({ club, member }: { club: string; member: ClubMember }) {
  const [made, setMade] = useState<Slips>();
  const Name = isolated(member.name);
  const make = (apart: boolean) => () => call("restoreSignIns", { club, members: [member.id], apart }).then(setMade);
  const [slip] = made?.slips ?? [];
  if (!made) {
    return (
      <>
        <Reach club={club} />
        <Sure text={t("club.restore.text", { Name })} verb={t("club.restore.make")} act={make(false)} />
      </>
    );
  }
  if (!slip)
    return <Sure text={t("club.restore.elsewhere", { Name })} verb={t("club.restore.apart")} act={make(true)} />;
  return (
    <>
      <p>{t("club.slip.text", { Day: dayOf(slip.expires) })}</p>
      {!slip.localOnly && <QrCode {...slip.qr} />}
      <CopyLink link={slip.link} />
    </>
  );
}
