// A second tap is aimed at what the first one hit. If something else has taken that place, nobody has read it yet.

import "./second-tap.css";

/** A tap so soon after the last, and so near it, repeats it. */
const momentMs = 450;
const reachPx = 32;

const controls = "a, button, input, label, select, summary, textarea";

interface Tap {
  x: number;
  y: number;
  control: Element;
  meaning: string;
  /** Where the control was, so that its neighbours are never held up. A dialog's backdrop is everywhere. */
  box: DOMRect | undefined;
  until: number;
}

const controlOf = (target: EventTarget | null) =>
  target instanceof HTMLDialogElement ? target : target instanceof Element ? target.closest(controls) : null;

/** A pit has no text, so it means the same whatever it holds. */
const meaningOf = (control: Element) => control.textContent ?? "";

const isSame = (tap: Tap, control: Element | null) => control === tap.control && meaningOf(control) === tap.meaning;

function covers({ box, ...tap }: Tap, x: number, y: number): boolean {
  const within = !box || (box.left <= x && x < box.right && box.top <= y && y < box.bottom);
  return within && Math.hypot(x - tap.x, y - tap.y) <= reachPx;
}

/** How far the page, and any sheet or list that holds the element, have been scrolled in all. */
const scrollAbove = ({ parentElement: parent }: Element): number =>
  parent ? parent.scrollTop + scrollAbove(parent) : 0;

function tapOf({ target, clientX: x, clientY: y, timeStamp }: PointerEvent): Tap | undefined {
  const control = controlOf(target);
  if (!control) return undefined;
  const box = control instanceof HTMLDialogElement ? undefined : control.getBoundingClientRect();
  return { x, y, control, meaning: meaningOf(control), box, until: timeStamp + momentMs };
}

/** Marks what has taken a tap's place, so that it neither looks pressed nor passes for ready with a test's driver. */
function markNewcomers(tap: Tap): void {
  if (isSame(tap, controlOf(document.elementFromPoint(tap.x, tap.y)))) return;
  for (const control of document.querySelectorAll(controls)) {
    const { x, y, width, height } = control.getBoundingClientRect();
    control.toggleAttribute("data-newcomer", !isSame(tap, control) && covers(tap, x + width / 2, y + height / 2));
  }
}

function clearMarks(): void {
  for (const control of document.querySelectorAll("[data-newcomer]")) control.removeAttribute("data-newcomer");
}

/** Drops such taps on every page. Keys, taps elsewhere, and taps on a control that has stayed all go through. */
export function guardSecondTaps(): void {
  let last: Tap | undefined;
  let dropping = false;
  let repeating = false;
  let frame = 0;
  /** A scroll since the last frame is the browser's own, bringing a control into view for whoever asked for it. */
  let scrolledTo = 0;

  function watch(): void {
    if (last && performance.now() < last.until) {
      scrolledTo = scrollAbove(last.control);
      markNewcomers(last);
      frame = requestAnimationFrame(watch);
    } else {
      clearMarks();
    }
  }

  function drop(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onPress(event: PointerEvent): void {
    const stayed = !last?.control.isConnected || scrollAbove(last.control) === scrolledTo;
    const repeated = last && stayed && event.timeStamp < last.until && covers(last, event.clientX, event.clientY);
    dropping = false;
    repeating = Boolean(repeated);
    if (last && repeated && !isSame(last, controlOf(event.target))) {
      dropping = true;
      last.until = event.timeStamp + momentMs; // a third tap is no better aimed
      drop(event);
    } else {
      last = tapOf(event);
      clearMarks();
    }
    if (last) scrolledTo = scrollAbove(last.control);
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(watch);
  }

  function onClick(event: MouseEvent): void {
    // A busy page hears both presses before either click, and only the second click finds the newcomer.
    const strayed = repeating && last && !(last.control.contains(event.target as Node) && isSame(last, last.control));
    // A key's click has a detail of 0.
    if ((dropping || strayed) && event.detail > 0) drop(event);
    dropping = false;
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
}
