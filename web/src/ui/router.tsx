// The only file that knows how an address, such as /game/ID, appears in the browser.

import { options } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { site } from "../site";

const moved = "oware:navigate";

/** A plain file host has only the one page, in any folder, so there the address goes after a #. */
const inHash = !site.server;

const hrefOf = (address: string) => (inHash ? `#${address}` : address);

const addressOf = ({ pathname, search, hash }: Location | HTMLAnchorElement) =>
  inHash ? hash.slice(1) || "/" : pathname + search;

const here = () => addressOf(location);

export const currentPath = (): string => here().replace(/\?.*/, "");

/** The query, with its question mark. */
export const currentSearch = (): string => here().slice(currentPath().length);

/** An address in full, for somebody else to open. A server may be known to others by another origin. */
export const linkTo = (address: string, origin = location.origin): string =>
  origin + (inHash ? location.pathname : "") + hrefOf(address);

/** A page keeps its own address up to date with these two, and is not started afresh. */
export const replaceAddress = (address: string): void => history.replaceState(null, "", hrefOf(address));
export const pushAddress = (address: string): void => history.pushState(null, "", hrefOf(address));

/** Leaves something in this entry of the browser's history, for Back to find. */
export const leaveHere = (key: string, value: unknown): void =>
  history.replaceState({ ...history.state, [key]: value }, "");
export const leftHere = <T,>(key: string): T | undefined => history.state?.[key];

// Pages write href="/learn". The link itself must be right, since it may be copied or opened in a new tab.
const nextHook = options.vnode;
options.vnode = (vnode) => {
  const props = vnode.props as { href?: string };
  if (vnode.type === "a" && props.href?.startsWith("/")) props.href = hrefOf(props.href);
  nextHook?.(vnode);
};

/** How far down each address was last scrolled. */
const places = new Map<string, number>();

export function navigate(path: string): void {
  if (path !== here()) pushAddress(path);
  places.delete(here());
  scrollTo(0, 0);
  dispatchEvent(new Event(moved));
}

/** Navigates from a page that has done its job, which Back then skips. */
export function moveOn(path: string): void {
  replaceAddress(path);
  navigate(path);
}

/** Turns a plain click on a link to one of our pages into navigate. */
function followLink(event: MouseEvent): void {
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (event.defaultPrevented || event.button !== 0 || modified) return;
  const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
  if (!link || link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
  if (inHash ? !link.hash.startsWith("#/") : link.hash) return;
  event.preventDefault();
  navigate(addressOf(link));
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
 * either changes.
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
