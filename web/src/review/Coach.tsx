import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { opensRow, seedsIn } from "../api/game";
import type { Account, Review, ReviewedMove, Side } from "../api/generated";
import { isolated, t } from "../i18n";
import { Icon } from "../ui/Icon";
import { Tool, type ToolProps } from "../ui/Tool";
import { faultName, Glyph, moveName } from "./faults";
import { chancesText } from "./Graph";
import type { Cast } from "./subject";
import type { Detour, Walk } from "./useWalk";
import "./coach.css";

interface CoachProps {
  review: Review;
  walk: Walk;
  /** Whose chances to give. */
  side: Side;
  /** Its reader's faults are practised, or else both sides'. */
  cast: Cast;
  /** During a try: what the board has to say, or why it cannot be played. */
  remark: string;
  /** Stands in for the opening words. */
  summary?: ComponentChildren;
}

interface Speech {
  title?: ComponentChildren;
  /** Beside the title. */
  aside?: string;
  body: ComponentChildren;
  tools: (ToolProps | false)[];
}

/** A move in words, with its player's name. The core's own words stand where they have a rule to explain. */
function told({ reader, name }: Cast, move: Account): string {
  const { side, letter, harvest, cancelled, slam } = move;
  if (slam || cancelled.length > 0) return move.told;
  const sown = t(side === reader ? "review.sown.yours" : "review.sown", { Side: isolated(name(side)), Pit: letter });
  return harvest.length > 0 ? `${sown} ${t("review.harvest", { Seeds: seedsIn(harvest) })}` : sown;
}

function nextTry({ walk, cast }: CoachProps, label: string): ToolProps | false {
  const next = walk.faultTowards(1, cast.reader);
  const onClick = () => walk.goTo(next ?? 0, { kind: "retry", practice: true });
  return next !== undefined && { icon: "puzzle", label, onClick };
}

function opening(props: CoachProps): Speech {
  const { walk, summary } = props;
  const first = walk.faultTowards(1);
  return {
    title: !summary && t("review.title"),
    body: summary || <p>{t(first ? "review.intro" : "review.flawless")}</p>,
    tools: [
      first !== undefined && { icon: "play", label: t("review.first"), primary: true, onClick: () => walk.goTo(first) },
      nextTry(props, t("review.practise")),
    ],
  };
}

function onMove({ review, cast, walk, side }: CoachProps, move: ReviewedMove): Speech {
  const { account, verdict, fault } = move;
  if (!fault) {
    const aside = chancesText(review, cast, side, walk.ply);
    const { ending, result, reason } = account.outcome;
    const praise = review.praise.find((praise) => praise?.move === walk.ply - 1);
    const text = praise?.text ?? told(cast, account);
    const body = <p>{ending ? `${text} ${result} ${reason}` : text}</p>;
    return { title: `${moveName(move)} · ${t(`review.verdict.${verdict}`)}`, aside, body, tools: [] };
  }
  const take = (detour: Detour) => () => walk.goTo(walk.ply, detour);
  return {
    title: (
      <>
        <Glyph verdict={verdict} />
        {`${moveName(move)} · ${faultName(verdict)}`}
      </>
    ),
    aside: chancesText(review, cast, account.side, walk.ply, move.loss),
    body: <p>{fault.text}</p>,
    tools: [
      { icon: "rematch", label: t("review.retry"), primary: true, onClick: take({ kind: "retry", practice: false }) },
      { icon: "star", label: t("review.better"), onClick: take({ kind: "better", step: 0, playing: true }) },
      {
        icon: "play",
        label: t("review.punishment"),
        onClick: take({
          kind: "punishment",
          step: walk.choosing ? 0 : 1,
          playing: walk.choosing || fault.punishment.length > 0,
        }),
      },
    ],
  };
}

const back = (walk: Walk): ToolProps => ({ icon: "undo", label: t("review.back"), onClick: () => walk.goTo(walk.ply) });

function onLine({ walk, cast }: CoachProps, { kind, playing }: Exclude<Detour, { kind: "retry" }>): Speech {
  const { ply, count, goTo } = walk.stepping;
  const play = () => walk.goTo(walk.ply, { kind, step: ply < count ? ply + 1 : 0, playing: ply + 1 !== count });
  return {
    title: t(`review.${kind}`),
    body: (
      <>
        <p class="coach-line" aria-live="off">
          {walk.variation.map(({ number, letter, harvest }, index) => (
            <button key={index} type="button" aria-current={index + 1 === ply} onClick={() => goTo(index + 1)}>
              {opensRow(walk.variation, index) && <small>{number} </small>}
              {letter}
              {harvest.length > 0 && <ins> +{seedsIn(harvest)}</ins>}
            </button>
          ))}
        </p>
        <p class="coach-told">{ply > 0 && walk.last && told(cast, walk.last)}</p>
      </>
    ),
    tools: [
      playing
        ? { icon: "stop", label: t("review.pause"), primary: true, onClick: () => goTo(ply) }
        : { icon: "play", label: t("review.play"), primary: true, onClick: play },
      back(walk),
    ],
  };
}

function onTry(props: CoachProps, move: ReviewedMove, { tried, practice }: Detour & { kind: "retry" }): Speech {
  const { walk, cast, remark } = props;
  const answer: ToolProps = { icon: "hint", label: t("review.answer"), onClick: () => walk.goTo(walk.ply) };
  const onward = nextTry(props, t("review.onward"));
  if (!tried) {
    const { side, letter } = move.account;
    const id = side === cast.reader ? "review.task.yours" : "review.task";
    const task = t(id, { Side: isolated(cast.name(side)), Pit: letter });
    return { title: t("review.retry"), body: <p>{remark || task}</p>, tools: [answer, practice && onward] };
  }
  if (move.fault?.good.includes(tried.pit)) {
    return {
      title: (
        <span class="coach-right">
          <Icon name="check" />
          {t("review.right", { Pit: tried.letter })}
        </span>
      ),
      body: <p>{told(cast, tried)}</p>,
      tools: [onward && { ...onward, primary: true }, back(walk)],
    };
  }
  const again = () => walk.goTo(walk.ply, { kind: "retry", practice });
  return {
    title: (
      <span class="coach-wrong">
        <Icon name="close" />
        {t("review.wrong", { Pit: tried.letter })}
      </span>
    ),
    body: <p>{t(tried.pit === move.account.pit ? "review.wrong.same" : "review.wrong.other")}</p>,
    tools: [{ icon: "rematch", label: t("review.retry"), primary: true, onClick: again }, answer],
  };
}

function speech(props: CoachProps): Speech {
  const { move, detour } = props.walk;
  if (!move) return opening(props);
  if (!detour) return onMove(props, move);
  return detour.kind === "retry" ? onTry(props, move, detour) : onLine(props, detour);
}

/** What there is to say and to do at this point of the review. */
export function Coach(props: CoachProps) {
  const { title, aside, body, tools } = speech(props);
  const card = useRef<HTMLDivElement>(null);
  const hadFocus = card.current?.contains(document.activeElement);
  // The buttons come and go, perhaps with the focus on them.
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) card.current?.querySelector("button")?.focus();
    card.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  return (
    <div class="card coach" ref={card}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long sentence scrolls on a phone, and keys must reach it. */}
      <div class="coach-words" role="status" tabIndex={0}>
        {title && (
          <div class="coach-head">
            <h2>{title}</h2>
            {aside && <span class="soft">{aside}</span>}
          </div>
        )}
        {body}
      </div>
      <div class="coach-tools">{tools.filter(Boolean).map((tool) => tool && <Tool {...tool} look="row" />)}</div>
    </div>
  );
}
