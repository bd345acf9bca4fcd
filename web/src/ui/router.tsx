import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";

const moved = "oware:navigate";

const here = () => location.pathname + location.search;

/** How far down each address was last scrolled. */
const places = new Map<string, number>();

export function navigate(path: string): void {
  if (path !== here()) history.pushState(null, "", path);
  places.delete(here());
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

/** Calls back on each navigation, Back and Forward included, while the component is on show. */
export function useNavigation(callback: () => void): void {
  // It listens once: a listener that is replaced while another handles the event would miss it.
  const latest = useRef(callback);
  latest.current = callback;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ["popstate", moved]) addEventListener(type, () => latest.current(), { signal });
    return () => listening.abort();
  }, []);
}

/** Returns to where an address was left, once its page has grown that long, and then notes where it is scrolled to. */
function keepPlace(address: string): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let wanted = places.get(address);
  const growing = new ResizeObserver(() => {
    if (wanted) scrollTo(0, wanted);
    if (scrollY + 1 >= (wanted ?? 0)) settle();
  });
  function settle(): void {
    wanted = undefined;
    growing.disconnect();
  }
  growing.observe(document.body);
  for (const type of ["pointerdown", "wheel", "keydown"]) addEventListener(type, settle, { signal, passive: true });
  addEventListener("scroll", () => !wanted && address === here() && places.set(address, scrollY), { signal });
  return () => {
    settle();
    listening.abort();
  };
}

/**
 * The path and query last navigated to. The root of the app calls this, once, and starts the page afresh when
 * either changes. A page that only keeps its own address up to date uses history.replaceState, which goes unseen.
 */
export function useAddress(): string {
  const [address, setAddress] = useState(here);
  useNavigation(() => setAddress(here()));
  useLayoutEffect(() => keepPlace(address), [address]);
  useLayoutEffect(() => {
    addEventListener("click", followLink);
    return () => removeEventListener("click", followLink);
  }, []);
  return address;
}

/** Names the browser's tab. */
export function useTitle(text: string): void {
  useEffect(() => {
    document.title = text ? `${text} · ${t("game.name")}` : t("game.name");
  }, [text]);
}
