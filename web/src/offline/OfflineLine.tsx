import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { installer, installsByHand } from "./install";
import { keeping, startUpdate } from "./keeping";
import "./offline.css";

/** Says whether the app works offline yet, and offers to install or to update it. Its place is where no game is on. */
export function OfflineLine() {
  const { stage, update } = keeping.use();
  const { offer } = installer.use();
  const [explaining, setExplaining] = useState(false);
  if (stage === "none") return null;
  function install(): void {
    void offer?.prompt();
    installer.set({ offer: undefined }); // it is good for one use
    setExplaining(!offer);
  }
  const updating = update !== "none";
  return (
    <div class="offline-line">
      <p role="status" class="soft" data-ready={stage === "ready"}>
        <Icon name={stage === "ready" && !updating ? "check" : "download"} />
        {updating ? t(`offline.update.${update}`) : t(`offline.${stage}`)}
      </p>
      {(updating || (stage === "ready" && (offer || installsByHand))) && (
        <button type="button" class="button quiet" onClick={updating ? startUpdate : install}>
          {t(updating ? "offline.update" : "offline.install")}
        </button>
      )}
      {explaining && <HomeScreenSteps onClose={() => setExplaining(false)} />}
    </div>
  );
}

const steps: IconName[] = ["upload", "plus", "play"];

function HomeScreenSteps({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t("offline.iphone.title")} onClose={onClose}>
      <p>{t("offline.iphone.why")}</p>
      <ol class="install-steps">
        {steps.map((icon, index) => (
          <li key={icon}>
            <Icon name={icon} />
            {t(`offline.iphone.${index + 1}`)}
          </li>
        ))}
      </ol>
      <p class="soft">{t("offline.iphone.apart")}</p>
    </Dialog>
  );
}
