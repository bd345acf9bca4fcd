import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import "./study.css";

type Parts = typeof import("./studyPages");

let fetched: Parts | undefined;

/** Fetches the study's pages, which somebody who only wants to play never needs. */
export function StudyPart({ show }: { show: (parts: Parts) => VNode }) {
  const [parts, setParts] = useState(fetched);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    import("./studyPages").then(
      (arrived) => {
        fetched = arrived;
        setParts(arrived);
      },
      () => setFailed(true),
    );
  }, []);
  if (parts) return show(parts);
  // A browser remembers a module that failed, so only a reload asks again.
  return failed ? (
    <p class="study-away" role="alert">
      {t("training.away")}
      <button type="button" class="button" onClick={() => location.reload()}>
        {t("learn.retry")}
      </button>
    </p>
  ) : (
    <div class="study-coming" />
  );
}
