import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ApiError, request } from "../api/client";
import { t } from "../i18n";
import { Notice } from "../ui/Notice";

interface FetchedProps<T> {
  path: string;
  children: (value: T) => ComponentChildren;
}

/** Shows a page once the server has sent its content, or else why it has not. */
export function Fetched<T>({ path, children }: FetchedProps<T>) {
  const [value, setValue] = useState<T>();
  const [failure, setFailure] = useState<ApiError>();
  useEffect(() => {
    if (failure) return;
    const leaving = new AbortController();
    request<T>("GET", path, undefined, leaving.signal).then(setValue, (error: unknown) => {
      if (error instanceof ApiError) setFailure(error);
    });
    return () => leaving.abort();
  }, [path, failure]);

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
