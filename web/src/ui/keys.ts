import { useLayoutEffect } from "preact/hooks";

/** Takes keys from anywhere on the page, unless the board or a form wants them. The handler reports whether it acted. */
export function usePageKeys(handle: (key: string, target: Element) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const { target } = event;
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      if (!(target instanceof Element) || target.closest("input, textarea, dialog:not(:has(.moves))")) return;
      if (handle(event.key, target)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [handle]);
}

export const verticalSteps: Record<string, 1 | -1> = { ArrowUp: -1, ArrowDown: 1 };
