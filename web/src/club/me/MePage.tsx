import { useState } from "preact/hooks";
import { call } from "../../api/client";
import { t } from "../../i18n";
import { PhonesControl } from "../../phones/Phones";
import { usePhones } from "../../phones/usePhones";
import { become, known } from "../../player/me";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { QrCode } from "../../ui/QrCode";
import { useTitle } from "../../ui/router";
import { NameForm } from "../NameForm";
import { WithName } from "../WithName";
import { Devices } from "./Devices";
import { MyData } from "./MyData";
import { WhoPlays } from "./WhoPlays";

export function MePage() {
  const { me } = known.use();
  useTitle(t("nav.me"));
  // On a shared tablet, changing players is what the page is opened for.
  const switchFirst = !!me?.name && me.players.length > 1;
  return (
    <div class="page me-page me-stack">
      {me?.name ? <Heading name={me.name} /> : <h1 class="sr-only">{t("nav.me")}</h1>}
      {switchFirst && <WhoPlays players={me.players} />}
      <WithName within>
        <Devices />
      </WithName>
      {me && !switchFirst && me.players.length > 0 && <WhoPlays players={me.players} />}
      {me && <PhonesCard />}
      {me?.name && <MyData name={me.name} />}
    </div>
  );
}

function Heading({ name }: { name: string }) {
  const [renaming, setRenaming] = useState(false);
  const close = () => setRenaming(false);
  const rename = (name: string) => call("renameMe", { name }).then(become).then(close);
  return (
    <div class="me-stack">
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <p class="soft">{t("me.about")}</p>
      <div class="club-tools">
        <a class="button" href="/clubs">
          <Icon name="cup" />
          {t("nav.clubs")}
        </a>
        <button type="button" class="button" onClick={() => setRenaming(true)}>
          <Icon name="edit" />
          {t("me.rename")}
        </button>
      </div>
      {renaming && (
        <Dialog title={t("me.rename")} onClose={close}>
          <p class="soft">{t("me.rename.text")}</p>
          <NameForm label={t("friends.name")} initial={name} verb={t("me.save")} onName={rename} />
        </Dialog>
      )}
    </div>
  );
}

function PhonesCard() {
  const control = usePhones();
  if (!control.phones) return null;
  const { site, address, addresses } = control.phones;
  return (
    <section class="card me-phones">
      <div class="me-stack">
        <h2>{t("me.phones")}</h2>
        <PhonesControl {...control} />
      </div>
      {site && addresses.includes(address) && <QrCode {...site.qr} />}
    </section>
  );
}
