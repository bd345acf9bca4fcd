// What the board draws to explain a move: before it, during it and after it.

import type { ComponentChildren } from "preact";
import { seedsIn } from "../api/game";
import type { Account, Haul, Side } from "../api/generated";
import { t } from "../i18n";
import type { Frame } from "./frames";
import { boxStyle, type Hollow, type Layout, pitch, pits, placeOf, pointStyle, storeOf } from "./geometry";
import { Rings } from "./Slab";
import "./marks.css";

export const pitsOf = (hauls: Haul[]) => hauls.map(({ pit }) => pit);

interface TagProps {
  layout: Layout;
  hollow: Hollow;
  kind: "sown" | "landing" | "taken" | "skipped" | "warning" | "threat" | "kroo" | "badge";
  children: ComponentChildren;
}

/** A few characters on a hollow's rim, on the board's edge for a badge, or in the middle of a skipped pit. */
export function Tag({ layout, hollow, kind, children }: TagProps) {
  const { bowl, tag, badge } = placeOf(layout, hollow);
  return (
    <span
      class="board-tag"
      data-kind={kind}
      style={pointStyle(kind === "skipped" ? bowl : kind === "badge" ? badge : tag)}
    >
      {children}
    </span>
  );
}

/** Where a move would sow, land and harvest. */
export function Preview({ layout, account }: { layout: Layout; account: Account }) {
  const { pit, sown, harvest, cancelled, side } = account;
  const landing = sown.at(-1) ?? pit;
  const taken = seedsIn(harvest);
  // One lap is all that a line can show, and the tags tell the rest.
  const route = [pit, ...sown.slice(0, 11)].map((stop) => placeOf(layout, stop).bowl);
  const kindAt = (stop: Hollow) => (pitsOf(harvest).includes(stop) ? "taken" : stop === landing ? "landing" : "sown");
  return (
    <>
      <svg class="board-path" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
        <polyline points={route.map(({ x, y }) => `${x},${y}`).join(" ")} />
      </svg>
      <Rings layout={layout} kind="lifted" hollows={[pit]} />
      <Rings layout={layout} kind="taken" hollows={taken > 0 ? [...pitsOf(harvest), storeOf(side)] : []} />
      <Rings layout={layout} kind="spared" hollows={pitsOf(cancelled)} />
      <Rings layout={layout} kind="landing" hollows={[landing]} />
      {pits
        .filter((stop) => sown.includes(stop))
        .map((stop) => (
          <Tag key={stop} layout={layout} hollow={stop} kind={kindAt(stop)}>
            +{sown.filter((other) => other === stop).length}
          </Tag>
        ))}
      {taken > 0 && (
        <Tag layout={layout} hollow={storeOf(side)} kind="taken">
          +{taken}
        </Tag>
      )}
    </>
  );
}

/** What is happening in one frame of a move. */
export function Cue({ layout, cue }: { layout: Layout; cue: NonNullable<Frame["cue"]> }) {
  return (
    <>
      <Rings key={cue.kind} layout={layout} kind={cue.kind} hollows={cue.hollows} />
      {cue.kind === "skipped" &&
        cue.hollows.map((pit) => (
          <Tag key={pit} layout={layout} hollow={pit} kind="skipped">
            {t("board.skipped")}
          </Tag>
        ))}
      {cue.kind === "spared" && <span class="board-banner">{t("board.grand-slam")}</span>}
    </>
  );
}

/** The pit that was last played, and any that a grand slam spared. */
export function LastMove({ layout, account }: { layout: Layout; account: Account }) {
  return (
    <>
      <Rings layout={layout} kind="last" hollows={[account.pit]} />
      <Rings layout={layout} kind="spared" hollows={pitsOf(account.cancelled)} />
    </>
  );
}

/** A light on the mover's column: on an upright board, neither row is nearer than the other. */
export function MoverRow({ layout, side }: { layout: Layout; side: Side }) {
  const { x, width } = placeOf(layout, side === "south" ? 0 : 6).target;
  const column = { x, y: layout.height / 2, width: width - 12, height: 6 * pitch + 6 };
  return <span class="board-mover" style={boxStyle(column)} />;
}

/** Arrowheads between the pits' labels: on an upright board, "to the right" does not say which way the seeds go. */
export function Direction({ layout }: { layout: Layout }) {
  const heads = pits
    .filter((pit) => pit % 6 < 5)
    .map((pit) => {
      const [from, to] = [placeOf(layout, pit).label, placeOf(layout, pit + 1).label];
      const way = Math.sign(to.y - from.y);
      return `M${from.x - 12} ${(from.y + to.y) / 2 - 5 * way}l12 ${10 * way}l12 ${-10 * way}`;
    });
  return (
    <svg class="board-direction" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
      <path d={heads.join("")} />
    </svg>
  );
}
