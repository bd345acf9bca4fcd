import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Pit, sides } from "../api/game";
import type { Account, Option, Position, Side } from "../api/generated";
import { t } from "../i18n";
import { settings } from "../settings";
import { useAnimation } from "./animation";
import { type Drawing, Drawn } from "./Drawing";
import {
  boxStyle,
  type Layout,
  layOut,
  letterOf,
  ownerOf,
  pits,
  placeOf,
  pointStyle,
  shapeFor,
  storeOf,
} from "./geometry";
import { Hand } from "./Hand";
import { countIn, countsOf } from "./heaps";
import { useInput } from "./input";
import { Cue, Direction, LastMove, MoverRow, Preview, Tag } from "./Marks";
import { Seeds } from "./Seeds";
import { Labels, Rings, Slab } from "./Slab";
import { awaitGesture, play } from "./sound";

export interface BoardProps {
  /** What to show, before any gathering. */
  position: Position;
  /**
   * The move that led to position. When position changes and this move leads to it from what was
   * on show or queued, it is animated; any other change is shown at once.
   */
  last?: Account | undefined;
  /** Seeds that have left the board at the game's end. They travel to the stores after the last move. */
  gathering?: Account["gathering"] | undefined;
  /** Twelve, by Pit. Without them the pits cannot be played, though they keep the focus. */
  options?: Option[] | undefined;
  /** The side drawn nearest. */
  bottom: Side;
  /** Pits to draw attention to, such as a hint's. */
  marked?: Pit[] | undefined;
  /** A short label on each pit that has one, such as a move's score. Even an empty list makes room for them. */
  badges?: (ComponentChildren | undefined)[] | undefined;
  /** Shown while the board is at rest. */
  drawing?: Drawing | undefined;
  /** Hides where a move lands, whatever the setting, when counting is the task. */
  unaided?: boolean | undefined;
  /** A legal pit was chosen. */
  onPlay?: ((account: Account) => void) | undefined;
  /** The board was tapped, or a pit chosen, while it has no options. */
  onIdleTap?: (() => void) | undefined;
  /** What the board has to say of the pit pointed at or refused, or else any warnings; "" when nothing. The page shows it. */
  onExplain?: ((text: string) => void) | undefined;
  /** An animation began (true), or all are over (false). */
  onBusy?: ((busy: boolean) => void) | undefined;
}

function useLayout(root: RefObject<HTMLElement | null>, bottom: Side, level: boolean, ledged: boolean): Layout {
  const [shape, setShape] = useState(() => shapeFor(innerWidth, innerHeight, level, ledged));
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    const fit = () => {
      const next = shapeFor(element.clientWidth, element.clientHeight, level, ledged);
      setShape((now) => (JSON.stringify(now) === JSON.stringify(next) ? now : next));
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [root, level, ledged]);
  return useMemo(() => layOut(shape, bottom), [shape, bottom]);
}

/** Tells a listener of each change in a value, which is taken to begin and to end at rest. */
function useReport<T>(read: () => T, rest: T, listener: ((value: T) => void) | undefined): void {
  const told = useRef({ value: rest, listener });
  useLayoutEffect(() => {
    const value = read();
    const changed = told.current.value !== value;
    told.current = { value, listener };
    if (changed) listener?.(value);
  });
  useLayoutEffect(() => () => void (told.current.value !== rest && told.current.listener?.(rest)), [rest]);
}

/** Fills its parent, which must have a size, lying or upright as fits best. */
export function Board(props: BoardProps) {
  const { position, last, gathering, options, bottom, marked = [], badges, drawing } = props;
  const chosen = settings.use();
  const aid = chosen.aid && !props.unaided;
  const root = useRef<HTMLDivElement>(null);
  const layout = useLayout(root, bottom, chosen.level, badges !== undefined);
  const { frame, heaps, skip, running } = useAnimation(position, last, gathering);
  const busy = frame !== undefined;
  const open = busy ? undefined : options;
  const [refusal, setRefusal] = useState<{ pit: Pit; text: string; count: number }>();

  function choose(pit: Pit) {
    const option = open?.[pit];
    if (!option) return props.onIdleTap?.();
    if (option.account) {
      setRefusal(undefined);
      unpoint(pit);
      props.onPlay?.(option.account);
      return;
    }
    play("refused");
    setRefusal({ pit, text: option.text, count: (refusal?.count ?? 0) + 1 });
  }

  // A pointer on its way over the other row needs no telling whose that is.
  const adviceAt = (pit: Pit) =>
    (ownerOf(pit) === position.turn && (aid ? open?.[pit]?.text : open?.[pit]?.warning)) || "";
  const explains = (pit: Pit) => adviceAt(pit) !== "";
  const { pointed, unpoint, pitHandlers, onPress } = useInput({
    layout,
    turn: position.turn,
    busy,
    explains,
    choose,
    skip,
  });
  const preview = aid && pointed !== undefined ? open?.[pointed]?.account : undefined;

  useEffect(awaitGesture, []);
  useLayoutEffect(() => setRefusal(undefined), [position.text]);
  useLayoutEffect(
    () => setRefusal((now) => (pointed === undefined || pointed === now?.pit ? now : undefined)),
    [pointed],
  );
  useReport(running, false, props.onBusy);
  // A finger plays without pointing first, so warnings do not wait to be asked for.
  const warnings = open?.flatMap(({ warning }) => warning ?? []).join(" ") ?? "";
  useReport(() => refusal?.text ?? ((pointed !== undefined && adviceAt(pointed)) || warnings), "", props.onExplain);

  // Labels give the position to come, so that a screen reader does not count every seed as it falls.
  const counts = countsOf(position, gathering);
  const labelOf = (id: string, hollow: number, side: Side) =>
    t(id, { Pit: letterOf(hollow), Side: t(`side.${side}`), Count: counts[hollow] ?? 0 });

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's controls.
    // biome-ignore lint/a11y/useKeyWithClickEvents: choosing a pit by key does the same.
    <div
      ref={root}
      class="board"
      data-level={chosen.level}
      role="group"
      aria-label={t("board.name")}
      aria-busy={busy}
      onPointerDown={onPress}
      onClick={options ? undefined : props.onIdleTap}
    >
      <Slab layout={layout}>
        <div class="board-picture" aria-hidden="true">
          {open && layout.upright && <MoverRow layout={layout} side={position.turn} />}
          {layout.upright && <Direction layout={layout} />}
          {last && !busy && !preview && !drawing?.stroke && !gathering?.length && (
            <LastMove layout={layout} account={last} />
          )}
          {!busy && <Rings layout={layout} kind="marked" hollows={marked} />}
          {drawing && !busy && !preview && <Drawn layout={layout} drawing={drawing} />}
          {frame?.cue && <Cue layout={layout} cue={frame.cue} />}
          {preview && <Preview layout={layout} account={preview} />}
          <Seeds layout={layout} heaps={heaps} frame={frame} />
          {frame?.hand && <Hand key={frame.hand.side} layout={layout} pose={frame.hand} duration={frame.duration} />}
          <Labels layout={layout} heaps={heaps} />
          {pits.map(
            (pit) =>
              open?.[pit]?.warning &&
              !preview?.sown.includes(pit) && (
                <Tag key={pit} layout={layout} hollow={pit} kind="warning">
                  !
                </Tag>
              ),
          )}
        </div>
        {pits.map((pit) => {
          const { target, bowl } = placeOf(layout, pit);
          const rim = { ...bowl, x: bowl.x - target.x + target.width / 2, y: bowl.y - target.y + target.height / 2 };
          const refused = refusal?.pit === pit;
          return (
            <button
              key={pit}
              type="button"
              class="board-pit"
              data-pit={letterOf(pit)}
              aria-label={labelOf("board.pit", pit, ownerOf(pit))}
              aria-description={open?.[pit]?.warning}
              aria-disabled={!open?.[pit]?.account}
              style={boxStyle(target)}
              {...pitHandlers(pit)}
            >
              <span key={refused ? refusal.count : 0} class="board-rim" data-refused={refused} style={boxStyle(rim)} />
            </button>
          );
        })}
        {sides.map((side) => (
          <span key={side} class="board-store" style={pointStyle(placeOf(layout, storeOf(side)).label)}>
            <span
              class="board-count"
              role="img"
              data-store={side}
              aria-label={labelOf("board.store", storeOf(side), side)}
            >
              {countIn(heaps, storeOf(side))}
            </span>
            <span class="board-letter" aria-hidden="true">
              {t(`side.${side}`)}
            </span>
          </span>
        ))}
        {!busy &&
          !preview &&
          pits.map(
            (pit) =>
              badges?.[pit] != null && (
                <Tag key={pit} layout={layout} hollow={pit} kind="badge">
                  {badges[pit]}
                </Tag>
              ),
          )}
      </Slab>
    </div>
  );
}
