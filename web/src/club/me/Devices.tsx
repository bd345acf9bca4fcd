import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/client";
import type { MyDevice, SignInLink } from "../../api/generated";
import { isolated, languageTag, t } from "../../i18n";
import { PhonesNote } from "../../phones/Phones";
import { become, sendAll } from "../../player/me";
import { CopyLink } from "../../ui/CopyLink";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { QrCode } from "../../ui/QrCode";
import { Problem } from "../ClubFrame";
import { useAsked, useDoing } from "../useAsked";

/** How often to look whether the link on show has been used. */
const watchMs = 2000;

const when = (time: string) =>
  new Date(time).toLocaleString(languageTag(), { dateStyle: "medium", timeStyle: "short" });

/** Where the player is signed in, and the links that would sign them in elsewhere. */
export function Devices() {
  const [shown, setShown] = useState<SignInLink>();
  const [leaving, setLeaving] = useState<MyDevice>();
  const { value, failure, reload } = useAsked((signal) => call("myDevices", {}, signal), shown && watchMs);
  const { run, busy, problem } = useDoing();
  const { devices = [], links = [] } = value ?? {};

  const isSpent = shown && !links.some(({ id }) => id === shown.id);
  useEffect(() => {
    if (isSpent && !busy && !failure) setShown(undefined);
  }, [isSpent, busy, failure]);

  const add = () =>
    run(async () => {
      await sendAll();
      if (shown) await call("cancelSignIn", { id: shown.id });
      setShown(await call("createSignIn", {}));
      await reload();
    });
  const signOut = ({ id, here }: MyDevice) =>
    run(async () => {
      if (here) await sendAll();
      become(await call("signOut", { id }));
      if (!here) await reload();
    });
  const cancel = (id: string) => run(() => call("cancelSignIn", { id }).then(reload));

  return (
    <section class="card me-stack">
      <h2>{t("me.devices")}</h2>
      <ul class="me-rows">
        {devices.map((device) => (
          <Row
            key={device.id}
            title={device.label || t("me.device")}
            note={device.here ? t("me.device.here") : t("me.device.seen", { Time: when(device.seen) })}
            action={t("me.out")}
            onClick={() => setLeaving(device)}
          />
        ))}
        {links.map(({ id, club, expires }) => (
          <Row
            key={id}
            title={club ? t("me.link.club", { Club: isolated(club) }) : t("me.link")}
            note={t("me.link.until", { Time: when(expires) })}
            action={t("me.link.cancel")}
            onClick={() => cancel(id)}
          />
        ))}
      </ul>
      <div class="club-tools">
        <button type="button" class="button primary" aria-disabled={busy} onClick={add}>
          <Icon name="plus" />
          {t("me.add")}
        </button>
      </div>
      <Problem of={problem || failure} />
      {shown && (
        <Dialog title={t("me.add")} onClose={() => setShown(undefined)}>
          <p>{t("me.add.text")}</p>
          {!shown.localOnly && <QrCode {...shown.qr} />}
          <CopyLink key={shown.id} link={shown.link} />
          {shown.localOnly && <PhonesNote localOnly onChange={add} />}
        </Dialog>
      )}
      {leaving && (
        <Confirm
          title={leaving.here ? t("me.device.here") : leaving.label || t("me.device")}
          text={t(devices.length > 1 ? "me.out.text" : "me.out.last")}
          answers={[{ label: t("me.out"), act: () => signOut(leaving) }]}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </section>
  );
}

function Row({ title, note, action, onClick }: { title: string; note: string; action: string; onClick: () => void }) {
  return (
    <li>
      <span>
        <bdi>{title}</bdi>
        <small class="soft">{note}</small>
      </span>
      <button type="button" class="button" aria-label={`${action}: ${title}, ${note}`} onClick={onClick}>
        {action}
      </button>
    </li>
  );
}
