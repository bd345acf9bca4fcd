import { useState } from "preact/hooks";
import { call, download } from "../../api/client";
import { isolated, t } from "../../i18n";
import { become, sendAll } from "../../player/me";
import { Switch } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Problem } from "../ClubFrame";
import { useDoing } from "../useAsked";

export function MyData({ name }: { name: string }) {
  const [erasing, setErasing] = useState(false);
  const { run, busy, problem } = useDoing();
  const save = () => run(() => sendAll().then(() => download("exportMe", {})));
  return (
    <section class="card me-stack">
      <h2>{t("me.data")}</h2>
      <p class="soft">{t("me.data.text")}</p>
      <div class="club-tools">
        <button type="button" class="button" aria-disabled={busy} onClick={save}>
          <Icon name="download" />
          {t("me.export")}
        </button>
        <button type="button" class="button" onClick={() => setErasing(true)}>
          <Icon name="remove" />
          {t("me.erase")}
        </button>
      </div>
      <Problem of={problem} />
      {erasing && <EraseDialog name={name} onClose={() => setErasing(false)} />}
    </section>
  );
}

function EraseDialog({ name, onClose }: { name: string; onClose: () => void }) {
  const [sure, setSure] = useState(false);
  const { run, busy, problem } = useDoing();
  const erase = () => sure && run(() => call("eraseMe", {}).then(become));
  return (
    <Dialog title={t("me.erase")} onClose={onClose}>
      <p>{t("me.erase.text")}</p>
      <Switch label={t("me.erase.sure", { Name: isolated(name) })} on={sure} onChange={setSure} />
      <Problem of={problem} />
      <div class="dialog-answers">
        <button type="button" class="button" onClick={onClose}>
          {t("app.cancel")}
        </button>
        <button type="button" class="button primary" aria-disabled={!sure || busy} onClick={erase}>
          {t("me.erase")}
        </button>
      </div>
    </Dialog>
  );
}
