import { useState } from "preact/hooks";
import { lettersOf, opposite, sides } from "../api/game";
import type { Review, Side } from "../api/generated";
import { analysisUrl } from "../api/line";
import { Board } from "../board/Board";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { usePageKeys, verticalSteps } from "../ui/keys";
import { MoveList, useStepKeys } from "../ui/MoveList";
import { loneSide } from "../ui/players";
import { currentSearch } from "../ui/router";
import { Stage, useRoomy } from "../ui/Stage";
import { saveFile } from "../ui/saveFile";
import { Tool, type ToolProps } from "../ui/Tool";
import { Coach } from "./Coach";
import { drawingOf } from "./drawing";
import { faultName, Glyph, glyphOf } from "./faults";
import { Graph } from "./Graph";
import { hasMoments, Moments } from "./Moments";
import { Summary } from "./Summary";
import { castOf, type Subject } from "./subject";
import { useAutoplay } from "./useAutoplay";
import { useChoice } from "./useChoice";
import { leftPlace, usePlace } from "./usePlace";
import { useWalk, type Walk } from "./useWalk";
import { WhoseGame } from "./WhoseGame";

/** Up and Down go from fault to fault. */
function useFaultKeys({ faultTowards, goTo }: Walk): void {
  usePageKeys((key, target) => {
    const step = verticalSteps[key];
    // The coach's words scroll by the same keys.
    if (!step || target.closest(".coach-words")) return false;
    const ply = faultTowards(step);
    if (ply) goTo(ply);
    return true;
  });
}

function Steps({ walk }: { walk: Walk }) {
  const { ply, count, goTo } = walk.stepping;
  const toFault = (direction: 1 | -1) => {
    const fault = walk.faultTowards(direction);
    return { disabled: !fault, onClick: () => fault && walk.goTo(fault) };
  };
  const tools: ToolProps[] = [
    { icon: "first", label: t("review.start"), disabled: walk.ply === 0, onClick: () => walk.goTo(0) },
    { icon: "rewind", label: t("review.previous"), ...toFault(-1) },
    { icon: "previous", label: t("moves.previous"), disabled: ply === 0, onClick: () => goTo(ply - 1) },
    { icon: "next", label: t("moves.next"), disabled: ply === count, onClick: () => goTo(ply + 1) },
    { icon: "forward", label: t("review.next"), ...toFault(1) },
  ];
  return (
    <div class="stepper">
      {tools.map((tool) => (
        <Tool key={tool.icon} {...tool} look="icon" />
      ))}
    </div>
  );
}

export function ReviewView({ review, ...subject }: Subject & { review: Review }) {
  const { line, game } = subject;
  const roomy = useRoomy();
  const againstComputer = game && loneSide(game.levels);
  const left = leftPlace();
  const walk = useWalk(review, againstComputer, left);
  const { ply, move, detour, last } = walk;
  useStepKeys(walk.stepping);
  useFaultKeys(walk);
  const onBusy = useAutoplay(walk);
  const cast = castOf(game);
  const [bottom, setBottom] = useState<Side>(left?.bottom ?? cast.reader ?? "south");
  const { leave, openMoment } = usePlace(walk, bottom);
  const [sheet, setSheet] = useState<"moves" | "more" | "whose">();
  const close = () => setSheet(undefined);
  const [caution, setCaution] = useState<string>();
  const [explanation, setExplanation] = useState("");

  const retry = detour?.kind === "retry" ? detour : undefined;
  const choice = useChoice(line, retry && line.moves.slice(0, ply - 1));
  const better = walk.choosing && !detour ? move?.fault?.better[0] : undefined;
  const badges: string[] = [];
  if (move?.fault && walk.choosing && !(retry ? retry.tried : detour)) badges[move.account.pit] = glyphOf(move.verdict);
  if (better) badges[better.pit] = t("review.badge");

  const query = new URLSearchParams(currentSearch());
  const summary = <Summary review={review} name={cast.name} />;
  const moves = (
    <MoveList
      moves={review.moves.map(({ account }) => account)}
      marks={review.moves.map(
        ({ fault, verdict }) => fault && { name: faultName(verdict), glyph: <Glyph verdict={verdict} /> },
      )}
      ply={ply}
      goTo={walk.goTo}
    />
  );
  const names = sides.map((side) => query.get(side) ?? "");
  const analysis = analysisUrl(line, lettersOf(walk.played), { id: game?.id, names, side: bottom });
  const { record } = review;
  const look = roomy ? "icon" : "row";
  const tools = (
    <div class="review-tools">
      <Tool look="row" icon="analysis" label={t("review.analyse")} href={analysis} onClick={leave} />
      <Tool
        look={look}
        icon="target"
        label={t("training.title")}
        {...(cast.reader ? { href: "/progress", onClick: leave } : { onClick: () => setSheet("whose") })}
      />
      {record && (
        <Tool
          look={look}
          icon="download"
          label={t("play.download")}
          onClick={() => {
            saveFile("oware-review.ogn", record);
            setCaution(review.caution);
          }}
        />
      )}
      <Tool look={look} icon="turn" label={t("play.turn")} onClick={() => setBottom(opposite(bottom))} />
    </div>
  );
  const method = (
    <p class="soft review-method" aria-live="polite">
      {caution ? <strong>{caution}</strong> : review.method}
    </p>
  );
  const coach = (
    <Coach
      review={review}
      walk={walk}
      side={bottom}
      cast={cast}
      remark={choice.problem ?? explanation}
      summary={!roomy && summary}
    />
  );
  const panel = (
    <div class="review-panel">
      <div class="card">{summary}</div>
      <div class="card review-record">
        {moves}
        <Steps walk={walk} />
      </div>
      {tools}
      {method}
    </div>
  );
  const actions = (
    <>
      <Steps walk={walk} />
      <Tool look="icon" icon="list" label={t("moves.title")} onClick={() => setSheet("moves")} />
      <Tool look="icon" icon="more" label={t("play.more")} onClick={() => setSheet("more")} />
    </>
  );

  return (
    <div class="review">
      <h1 class="sr-only">{t("review.title")}</h1>
      <Stage
        top={<Graph review={review} cast={cast} side={bottom} ply={ply} goTo={walk.goTo} />}
        board={
          ply === 0 && hasMoments(review, cast) ? (
            <Moments
              review={review}
              cast={cast}
              side={cast.reader ?? bottom}
              onSide={setBottom}
              goTo={openMoment}
              onLeave={leave}
            />
          ) : (
            <Board
              position={walk.position}
              last={last}
              gathering={last?.gathering}
              options={retry && !retry.tried ? choice.options : undefined}
              unaided
              marked={better && [better.pit]}
              badges={badges}
              drawing={drawingOf(walk)}
              onBusy={onBusy}
              bottom={bottom}
              onPlay={(tried) => retry && walk.goTo(ply, { ...retry, tried })}
              onExplain={setExplanation}
            />
          )
        }
        bottom={roomy && coach}
        panel={roomy ? panel : coach}
        actions={!roomy && actions}
      />
      {sheet === "whose" && <WhoseGame review={review} subject={subject} cast={cast} onLeave={leave} onClose={close} />}
      {sheet && sheet !== "whose" && (
        <Dialog sheet title={t(sheet === "moves" ? "moves.title" : "review.title")} onClose={close}>
          {sheet === "moves" ? moves : [summary, tools, method]}
        </Dialog>
      )}
    </div>
  );
}
