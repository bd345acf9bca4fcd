// The mouse, fingers and keys, reduced to pointing at a pit, choosing one, and skipping ahead.

import type { ButtonHTMLAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Pit } from "../api/game";
import type { Side } from "../api/generated";
import { type Layout, letterOf, neighbour, type Point } from "./geometry";

const holdTime = 380;

const arrows: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Controls {
  layout: Layout;
  turn: Side;
  busy: boolean;
  /** Whether holding a pit shows anything. If not, a slow tap is still a tap. */
  explains: (pit: Pit) => boolean;
  choose: (pit: Pit) => void;
  skip: () => void;
}

const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

function meantForBoard(event: KeyboardEvent): boolean {
  const field = "input:not([type=checkbox], [type=radio], [type=button]), textarea, select, [contenteditable]";
  if (event.target instanceof Element && event.target.closest(field)) return false;
  return !hasModifier(event) && !event.isComposing && !document.querySelector("dialog[open]");
}

/** Shift is let through, as a French keyboard needs it for digits. */
function pitOfKey(key: string, turn: Side): Pit | undefined {
  if (!/^[a-f1-6]$/i.test(key)) return undefined;
  return ("abcdef123456".indexOf(key.toLowerCase()) % 6) + (turn === "south" ? 0 : 6);
}

export function useInput(controls: Controls) {
  const latest = useRef(controls);
  latest.current = controls;
  const [pointed, setPointed] = useState<Pit>();
  const [focused, setFocused] = useState<Pit>();
  /** The press under way has skipped ahead or been held, so its click must not play. */
  const spent = useRef(false);
  /** The pit just played. A mouse left on it is not asking about it, and must not hide the news. */
  const played = useRef<Pit>(undefined);
  const hold = useRef<ReturnType<typeof setTimeout>>(undefined);

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!meantForBoard(event) || event.key === "Shift") return;
      const { busy, turn, skip, choose } = latest.current;
      const pit = pitOfKey(event.key, turn);
      if (busy) {
        if (!event.repeat) skip();
      } else if (pit !== undefined && !event.repeat && !event.defaultPrevented) {
        event.preventDefault();
        choose(pit);
      }
    };
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("keydown", onKey);
      clearTimeout(hold.current);
    };
  }, []);

  const activate = (pit: Pit) => (controls.busy ? controls.skip() : controls.choose(pit));
  const leave = (pit: Pit) => setPointed((now) => (now === pit ? undefined : now));
  const release = (pit: Pit) => {
    clearTimeout(hold.current);
    played.current = undefined;
    leave(pit);
  };
  const unpoint = (pit: Pit) => {
    played.current = pit;
    setPointed(undefined);
  };

  function onPitKey(pit: Pit, event: KeyboardEvent, button: HTMLElement) {
    const direction = arrows[event.key];
    if (hasModifier(event) || !(direction || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!direction) {
      if (!event.repeat) activate(pit);
      return;
    }
    if (controls.busy) controls.skip();
    const next = neighbour(controls.layout, pit, direction);
    setPointed(next);
    button.parentElement?.querySelector<HTMLElement>(`[data-pit="${letterOf(next)}"]`)?.focus();
  }

  const tabStop = focused ?? (controls.turn === "south" ? 0 : 6);
  const pitHandlers = (pit: Pit): ButtonHTMLAttributes<HTMLButtonElement> => ({
    tabIndex: pit === tabStop ? 0 : -1,
    onPointerMove: (event) => event.pointerType === "mouse" && pit !== played.current && setPointed(pit),
    onPointerDown(event) {
      clearTimeout(hold.current);
      if (event.pointerType === "mouse" || !controls.explains(pit)) return;
      hold.current = setTimeout(() => {
        spent.current = true;
        setPointed(pit);
      }, holdTime);
    },
    onPointerUp: (event) => event.pointerType !== "mouse" && release(pit),
    onPointerLeave: () => release(pit),
    onPointerCancel: () => release(pit),
    onContextMenu: (event) => event.preventDefault(),
    onFocus(event) {
      setFocused(pit);
      if (event.currentTarget.matches(":focus-visible")) setPointed(pit);
    },
    onBlur() {
      setFocused(undefined);
      leave(pit);
    },
    onKeyDown: (event) => onPitKey(pit, event, event.currentTarget),
    // Some browsers click on the release of the space bar, whatever became of its press.
    onKeyUp: (event) => event.key === " " && event.preventDefault(),
    onClick(event) {
      // A screen reader's click has no press before it, and a detail of 0.
      if (!spent.current || event.detail === 0) activate(pit);
      spent.current = false;
    },
  });

  function onPress() {
    spent.current = controls.busy;
    if (controls.busy) controls.skip();
  }

  return { pointed, unpoint, pitHandlers, onPress };
}
