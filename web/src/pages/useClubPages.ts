import { useEffect, useState } from "preact/hooks";
import { retryMs } from "../api/error";
import { loadClubMessages } from "../i18n";

type Pages = typeof import("../club/clubPages");

let styles: Promise<unknown> | undefined;

function loadStyles(): Promise<unknown> {
  styles ??= new Promise((loaded, failed) => {
    const href = new URL("./club.css", import.meta.url).href;
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: loaded });
    link.onerror = () => {
      styles = undefined;
      link.remove();
      failed(new Error("no styles"));
    };
    document.head.append(link);
  });
  return styles;
}

/** Fetches the pages of clubs, which somebody who only wants to play never needs. */
export function useClubPages(): { pages: Pages | undefined; failed: boolean } {
  const [pages, setPages] = useState<Pages>();
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    let retry: ReturnType<typeof setTimeout> | undefined;
    // A browser remembers a module that failed, so it is asked for only once the server has answered.
    Promise.all([loadClubMessages(), loadStyles()])
      .then(() => import("../club/clubPages"))
      .then(setPages, () => {
        retry = setTimeout(() => setFailures(failures + 1), failures && retryMs);
      });
    return () => clearTimeout(retry);
  }, [failures]);
  return { pages, failed: failures > 0 };
}
