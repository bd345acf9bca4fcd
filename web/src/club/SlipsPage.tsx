import { useLayoutEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import type { ClubView, Slips } from "../api/generated";
import { isolated, t } from "../i18n";
import { QrCode } from "../ui/QrCode";
import { ClubFrame, Problem } from "./ClubFrame";
import { dayOf } from "./days";
import { byName } from "./names";
import { PickMembers } from "./PickMembers";
import { Reach } from "./Reach";
import { useDoing } from "./useAsked";
import { useClub } from "./useClub";

/** A sheet of sign-ins, to be cut up and handed out. */
export function SlipsPage({ id }: { id: string }) {
  const [made, setMade] = useState<Slips>();
  return (
    <ClubFrame club={useClub(id)} title={t("club.slips")} only="hosts">
      {(club) => (made ? <Sheet club={club} {...made} /> : <Choosing club={club} onMade={setMade} />)}
    </ClubFrame>
  );
}

function Choosing({ club, onMade }: { club: ClubView; onMade: (slips: Slips) => void }) {
  const [members, setMembers] = useState(club.members.filter(({ signedIn }) => !signedIn).map(({ id }) => id));
  const { busy, problem, run } = useDoing();
  const make = () => members.length > 0 && run(() => call("restoreSignIns", { club: club.id, members }).then(onMade));
  return (
    <div class="card club-card">
      <p class="soft">{t("club.slips.about")}</p>
      <Reach club={club.id} />
      <PickMembers
        club={club}
        legend={t("club.members")}
        chosen={members}
        onChange={setMembers}
        without={[club.me ?? ""]}
      />
      <Problem of={problem} />
      <div class="club-buttons">
        <button type="button" class="button primary" aria-disabled={busy || members.length === 0} onClick={make}>
          {t("club.slips.make", { Count: members.length })}
        </button>
      </div>
    </div>
  );
}

function Sheet({ club, slips, elsewhere }: Slips & { club: ClubView }) {
  useLayoutEffect(() => scrollTo(0, 0), []);
  const passedOver = club.members.filter(({ id }) => elsewhere.includes(id)).map(({ name }) => isolated(name));
  return (
    <>
      {slips.length > 0 && (
        <p class="club-hint">
          <span>{t("club.slips.once")}</span>
          <button type="button" class="button primary" onClick={() => print()}>
            {t("club.print")}
          </button>
        </p>
      )}
      {passedOver.length > 0 && <p class="club-hint">{t("club.slips.elsewhere", { Names: passedOver.join("; ") })}</p>}
      <ul class="slips">
        {byName(slips).map(({ id, name, link, qr, expires }) => (
          <li key={id}>
            <QrCode {...qr} />
            <div>
              <bdi class="clipped">{club.name}</bdi>
              <h2>
                <bdi>{name}</bdi>
              </h2>
              <p>{t("club.slip.text", { Day: dayOf(expires) })}</p>
            </div>
            <code>{link}</code>
          </li>
        ))}
      </ul>
    </>
  );
}
