import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../api/error";
import { t } from "../i18n";
import { Notice } from "../ui/Notice";

interface FetchedProps<T> {
  /** It is asked once: give another page another key. */
  ask: (signal: AbortSignal) => Promise<T>;
  children: (value: T) => ComponentChildren;
}

/** Shows a page once the server has sent its content, or else why it has not. */
export function Fetched<T>({ ask, children }: FetchedProps<T>) {
  const [value, setValue] = useState<T>();
  const [failure, setFailure] = useState<ApiError>();
  useEffect(() => {
    if (failure) return;
    const leaving = new AbortController();
    ask(leaving.signal).then(setValue, (error: unknown) => {
      if (error instanceof ApiError) setFailure(error);
    });
    return () => leaving.abort();
  }, [failure]);

  if (!failure) return <>{value !== undefined && children(value)}</>;
  const missing = failure.code === "not-found";
  return (
    <Notice alone icon="learn" title={t("learn.title")} text={missing ? t("learn.missing") : failure.message}>
      {missing ? (
        <a class="button primary" href="/learn">
          {t("learn.all")}
        </a>
      ) : (
        <button type="button" class="button primary" onClick={() => setFailure(undefined)}>
          {t("learn.retry")}
        </button>
      )}
    </Notice>
  );
}
