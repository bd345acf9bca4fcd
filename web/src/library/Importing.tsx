import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import { messageOf } from "../api/error";
import { type ImportRemark, type ImportReport, mostImportBytes } from "../api/generated";
import { isolated, t } from "../i18n";
import { announceChange } from "../pages/sync";
import { Dialog } from "../ui/Dialog";
import { figure } from "./Finder";

type Outcome = { report: ImportReport } | { problem: string };

async function importFile(file: Blob): Promise<Outcome> {
  if (file.size > mostImportBytes) return { problem: t("library.too-large", { Most: mostImportBytes / 2 ** 20 }) };
  try {
    return { report: await call("importGames", { file }) };
  } catch (error) {
    return { problem: `${messageOf(error)} ${t("library.again")}` };
  } finally {
    announceChange("");
  }
}

interface ImportingProps {
  files: File[];
  /** Called after each file, even once the dialog has been closed. */
  onImported?: (added: boolean) => void;
  onClose: () => void;
}

/** Adds the games of some files to the library, and says what became of them. */
export function Importing({ files, onImported, onClose }: ImportingProps) {
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  useEffect(() => {
    void (async () => {
      for (const file of files) {
        const outcome = await importFile(file);
        setOutcomes((earlier) => [...earlier, outcome]);
        onImported?.("report" in outcome && outcome.report.added > 0);
      }
    })();
  }, []);
  const busy = outcomes.length < files.length;
  return (
    <Dialog title={t("library.import")} onClose={onClose}>
      <div class="importing" aria-live="polite">
        {files.slice(0, outcomes.length + 1).map((file, n) => (
          <section key={n}>
            <h3>
              <bdi>{file.name}</bdi>
            </h3>
            <Told outcome={outcomes[n]} />
          </section>
        ))}
      </div>
      {!busy && (
        <button type="button" class="button primary importing-done" onClick={onClose}>
          {t("library.done")}
        </button>
      )}
    </Dialog>
  );
}

function Told({ outcome }: { outcome: Outcome | undefined }) {
  if (!outcome) return <progress aria-label={t("library.importing")} />;
  if ("problem" in outcome) return <p class="problem">{outcome.problem}</p>;
  const { added, known, refused, refusals, warnings, fullAt } = outcome.report;
  // The file may be no record at all.
  if (added + known + fullAt === 0 && refused === 1) return <p class="problem">{refusals[0]?.text}</p>;
  const counted = (id: string, Count: number) => (Count > 0 ? `${t(id, { Count, Total: figure(Count) })} ` : "");
  return (
    <>
      <p>
        {counted("library.added", added) || `${t("library.added.none")} `}
        {counted("library.known", known)}
      </p>
      {fullAt > 0 && <p class="problem">{`${t("library.stopped", { Number: fullAt })} ${t("error.library-full")}`}</p>}
      {refused > 0 && <p class="problem">{counted("library.refused", refused)}</p>}
      <Remarks remarks={refusals} more={refused > refusals.length} />
      {warnings.length > 0 && (
        <details>
          <summary>{t("library.warnings")}</summary>
          <Remarks remarks={warnings} more={false} />
        </details>
      )}
    </>
  );
}

function Remarks({ remarks, more }: { remarks: ImportRemark[]; more: boolean }) {
  if (remarks.length === 0) return null;
  return (
    <ul class="import-warnings">
      {remarks.map(({ game, names, text }, n) => (
        <li key={n}>
          <strong>
            {[t("import.game", { Number: game }), names.filter(Boolean).map(isolated).join(" – ")]
              .filter(Boolean)
              .join(", ")}
            .
          </strong>{" "}
          {text}
        </li>
      ))}
      {more && <li>…</li>}
    </ul>
  );
}
