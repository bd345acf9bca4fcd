import { useEffect, useRef } from "preact/hooks";
import { messageOf } from "../api/error";
import { isolated, language, t } from "../i18n";
import { observable } from "../observable";
import { Icon } from "../ui/Icon";
import { backUp, type Report, restore } from "./everything";
import { mostMegabytes, readBackup } from "./file";
import "./backup.css";

function gains({ games, parts, unread, full, failure }: Report, File: string): string {
  const gained = parts.map((part) => t(`backup.part.${part}`));
  if (games > 0) gained.unshift(t("backup.part.games", { Count: games }));
  if (gained.length > 0) return t("backup.restored", { File, Parts: gained.join(", ") });
  return unread > 0 || full || failure ? "" : t("backup.known", { File });
}

function losses({ unread, full, failure }: Report, File: string): string {
  return [
    unread > 0 && t("backup.unread", { File, Count: unread }),
    full && t("backup.full"),
    failure && `${t("backup.unfinished")} ${messageOf(failure)}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Worded as it is shown, since a backup may change the language. */
type Said = { news?: () => string; problem?: () => string };

/** It outlives the page, which starts afresh in another language. */
const status = observable<{ busy: boolean; said: Said }>({ busy: false, said: {} });

export function Backup({ onRestored }: { onRestored: () => void }) {
  const picker = useRef<HTMLInputElement>(null);
  const { busy, said } = status.use();
  useEffect(() => {
    const spoken = language();
    return () => {
      if (language() === spoken) status.set({ said: {} });
    };
  }, []);

  const words = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (said.problem) words.current?.scrollIntoView({ block: "nearest" });
  }, [said]);

  async function run(work: () => Promise<Said>): Promise<void> {
    if (busy) return;
    status.set({ busy: true, said: {} });
    status.set({ busy: false, said: await work().catch((error) => ({ problem: () => messageOf(error) })) });
  }

  async function open(file: File): Promise<Said> {
    const [found, name] = [await readBackup(file), isolated(file.name)];
    if (typeof found === "string") {
      return { problem: () => `${t(`backup.${found}`, { File: name, Most: mostMegabytes })} ${t("backup.unchanged")}` };
    }
    const report = await restore(found);
    onRestored();
    return { news: () => gains(report, name), problem: () => losses(report, name) };
  }

  return (
    <section class="card backup" aria-label={t("backup.title")} aria-busy={busy}>
      <p class="soft">{t("backup.why")}</p>
      <div class="backup-actions">
        <button type="button" class="button" aria-disabled={busy} onClick={() => run(() => backUp().then(() => ({})))}>
          <Icon name="download" />
          {t("backup.save")}
        </button>
        <button type="button" class="button" aria-disabled={busy} onClick={() => busy || picker.current?.click()}>
          <Icon name="upload" />
          {t("backup.restore")}
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) void run(() => open(file));
          input.value = ""; // or the same file could not be chosen again
        }}
      />
      <div ref={words} class="backup-said" aria-live="polite">
        {said.news?.() && <p>{said.news()}</p>}
        {said.problem?.() && <p class="problem">{said.problem()}</p>}
      </div>
    </section>
  );
}
