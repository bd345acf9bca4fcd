import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";

const moved = "oware:navigate";

const here = () => location.pathname + location.search;

export function navigate(path: string): void {
  if (path !== here()) history.pushState(null, "", path);
  scrollTo(0, 0);
  dispatchEvent(new Event(moved));
}

/** Turns a plain click on a link to one of our pages into navigate. */
function followLink(event: MouseEvent): void {
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (event.defaultPrevented || event.button !== 0 || modified) return;
  const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
  if (!link || link.origin !== location.origin || link.target || link.hash) return;
  if (link.hasAttribute("download")) return;
  event.preventDefault();
  navigate(link.pathname + link.search);
}

/**
 * The path and query last navigated to. The root of the app calls this, once, and starts the page afresh when
 * either changes. A page that only keeps its own address up to date uses history.replaceState, which goes unseen.
 */
export function useAddress(): string {
  const [address, setAddress] = useState(here);
  useLayoutEffect(() => {
    const update = () => setAddress(here());
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("popstate", update, { signal });
    addEventListener(moved, update, { signal });
    addEventListener("click", followLink, { signal });
    return () => listening.abort();
  }, []);
  return address;
}

/** Names the browser's tab. */
export function useTitle(text: string): void {
  useEffect(() => {
    document.title = text ? `${text} · ${t("game.name")}` : t("game.name");
  }, [text]);
}
