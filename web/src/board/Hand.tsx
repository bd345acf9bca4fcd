import type { Frame } from "./frames";
import { type Layout, type Point, placeOf, units } from "./geometry";

type Pose = NonNullable<Frame["hand"]>;

/** The arm comes from the mover's side of the board. */
function turnOf(layout: Layout, { side }: Pose): number {
  return (side === layout.bottom ? 0 : 180) + (layout.upright ? -70 : -14);
}

/** The middle of the palm, a little short of the hollow so that seeds roll off the fingers into it. */
export function palmOf(layout: Layout, pose: Pose): Point {
  const { x, y } = placeOf(layout, pose.over).bed;
  const angle = (turnOf(layout, pose) * Math.PI) / 180;
  return { x: x - 24 * Math.sin(angle), y: y + 24 * Math.cos(angle) };
}

const outline = `M-21 84C-20 66-21 52-26 40C-33 28-36 12-36-4C-37-14-38-26-35-36C-33-44-23-44-21-36L-20-30
C-21-40-20-48-18-53C-15-61-5-60-4-52C-4-57-2-63 4-63C11-63 13-57 13-50C14-57 26-58 28-49C30-38 31-22 30-8
C34-11 37-18 41-23C46-29 55-25 53-16C51-5 48 6 43 16C38 28 28 36 23 46C20 58 21 70 23 84Z`;

/** A cupped hand, palm up, with a string of beads at the wrist. */
export function Hand({ layout, pose, duration }: { layout: Layout; pose: Pose; duration: number }) {
  const { x, y } = palmOf(layout, pose);
  return (
    <div
      class="board-hand"
      data-leaving={pose.leaving}
      style={{
        transform: `translate(${units(x)}, ${units(y)}) rotate(${turnOf(layout, pose)}deg)`,
        transitionDuration: `${duration}ms`,
      }}
    >
      <svg viewBox="-70 -85 140 170" aria-hidden="true">
        <radialGradient id="board-skin" gradientUnits="userSpaceOnUse" cx="2" cy="-10" r="70">
          <stop offset="0" stop-color="#c98b62" />
          <stop offset=".45" stop-color="#dba57c" />
          <stop offset=".8" stop-color="#a96b45" />
          <stop offset="1" stop-color="#7a462a" />
        </radialGradient>
        <path d={outline} transform="translate(6 9)" fill="#140701" opacity=".35" />
        <path d={outline} fill="url(#board-skin)" stroke="#4a2410" stroke-width="1.8" stroke-linejoin="round" />
        <g fill="none" stroke="#6b381c" stroke-linecap="round">
          <path d="M-20-30l1 14M-4-52q-1 16 0 31M13-50q1 15-1 29M30-8q-1 5-4 9" stroke-width="1.6" />
          <path
            d="M-33-25q5-2 10-1M-17-39q5-2 10-1M-1-43q5-2 11 0M16-39q5-1 10 1M-31-4q22-2 42-11M26-6q-24 4-44 20M24 0q-20 12-18 36M38-9q5 1 9 5"
            opacity=".45"
          />
        </g>
        {["#e8b43a", "#b9352b", "#f3e6c8", "#24705c", "#e8b43a", "#b9352b", "#f3e6c8"].map((colour, nth) => (
          <circle key={nth} cx={7 * nth - 21} cy={57 - (nth - 3) ** 2 / 3} r="3.9" fill={colour} stroke="#3a1a08" />
        ))}
      </svg>
    </div>
  );
}
