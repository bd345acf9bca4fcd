import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import "./stage.css";

interface StageProps {
  board: ComponentChildren;
  /** Bars above and below the board. */
  top?: ComponentChildren;
  bottom?: ComponentChildren;
  /** A line or two, in a polite live region of fixed height, so that the board never jumps. */
  status?: ComponentChildren;
  /** Beside the board, or under it on an upright phone. It scrolls by itself. */
  panel?: ComponentChildren;
  actions?: ComponentChildren;
}

/** The layout of a page with a live board. It fills the window and never scrolls. */
export function Stage({ board, top, bottom, status, panel, actions }: StageProps) {
  return (
    <div class="stage">
      {top && <div class="stage-top">{top}</div>}
      <div class="stage-board">{board}</div>
      {bottom && <div class="stage-bottom">{bottom}</div>}
      {status !== undefined && (
        <div class="stage-status" role="status" aria-live="polite" aria-atomic="false">
          {status}
        </div>
      )}
      {panel && <div class="stage-panel">{panel}</div>}
      {actions && <div class="stage-actions">{actions}</div>}
    </div>
  );
}

// The same query as in stage.css.
const roomy = matchMedia("(min-width: 900px) and (min-height: 501px)");

/** Whether a panel fits beside the board without cramping it. */
export function useRoomy(): boolean {
  const [, setMatches] = useState(roomy.matches);
  useEffect(() => {
    const update = () => setMatches(roomy.matches);
    roomy.addEventListener("change", update);
    return () => roomy.removeEventListener("change", update);
  }, []);
  return roomy.matches;
}
