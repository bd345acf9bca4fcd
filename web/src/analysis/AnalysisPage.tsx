import { useMemo, useState } from "preact/hooks";
import { lineUrl, reviewUrl } from "../api/line";
import { Board } from "../board/Board";
import { isolated, t } from "../i18n";
import { keep } from "../library/keep";
import { Tags } from "../library/Tags";
import { faultName, Glyph } from "../review/faults";
import { verdictsIn } from "../review/verdicts";
import { StudyPart } from "../study/StudyPart";
import { Switch } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Stepper, useStepKeys } from "../ui/MoveList";
import { useTitle } from "../ui/router";
import { Stage, useRoomy } from "../ui/Stage";
import { Tool, type ToolProps } from "../ui/Tool";
import { desk, shelf } from "./desk";
import { PlayOn, Share, Shelf } from "./dialogs";
import { Editor } from "./Editor";
import { badgesOf, EvaluationBar, Lines, southChances } from "./Engine";
import { useUndoKeys } from "./edits";
import { drawFacts, tellFacts } from "./facts";
import { Import, type Source, useOffered } from "./Import";
import { blank, isBlank, isSaved, mainLine, nameOf, namesOf, pathOf, type Study, sequelOf, specOf } from "./study";
import { Tree, useVariationKeys } from "./Tree";
import { useEvaluation, useFacts, useSpot } from "./useServer";
import { useWork } from "./useWork";
import "./analysis.css";

type Opened = "moves" | "more" | "import" | "editor" | "link" | "play" | "shelf" | "tags";

export function AnalysisPage() {
  useTitle(t("analysis.title"));
  const work = useWork();
  return work.arriving ? null : <Workbench work={work} />;
}

function Workbench({ work }: { work: ReturnType<typeof useWork> }) {
  const { study, engine, turned } = work;
  const { exploring } = desk.use();
  const explore = (exploring: boolean) => desk.set({ exploring });
  const roomy = useRoomy();
  const [opened, setOpened] = useState<Opened>();
  const [offered, setOffered] = useState<Source>();
  const [explanation, setExplanation] = useState("");
  const close = () => {
    setOpened(undefined);
    setOffered(undefined);
  };
  const openStudy = (next: Study) => {
    work.replace(next);
    close();
  };
  useOffered((source) => {
    setOffered(source);
    setOpened("import");
  });

  const path = pathOf(study);
  const line = specOf(study, path);
  const ahead = [...path, ...sequelOf(study, study.at ?? 0)];
  const stepping = {
    ply: path.length,
    count: ahead.length,
    goTo: (ply: number) => desk.set({ study: { ...study, at: ahead[ply - 1]?.id ?? 0 } }),
  };
  useStepKeys(stepping);
  useVariationKeys();
  useUndoKeys();

  const spot = useSpot(line);
  const now = spot.value?.now;
  const over = !!now?.outcome.ending;
  const thinking = useEvaluation(engine && spot.current && !over ? line : undefined);
  const evaluation = thinking.current ? thinking.value : undefined;
  const turn = now?.position.turn ?? "south";

  const asked = useFacts(work.facts && !over ? line : undefined);
  const facts = asked.current && spot.current ? asked.value : undefined;
  const start = spot.value?.start;
  const verdicts = useMemo(() => verdictsIn(study, start), [study.nodes, study.rules, start?.text]);
  const judged = verdicts.get(study.at ?? 0);

  const game = mainLine(study);
  const show = (dialog: Opened) => () => setOpened(dialog);
  const andClose = (act: () => void) => () => {
    close();
    act();
  };
  const review: ToolProps = {
    icon: "review",
    label: t("review.short"),
    ...(game.length > 0 ? { href: reviewUrl(specOf(study, game), namesOf(study)) } : { disabled: true }),
  };
  const tools: ToolProps[] = [
    { icon: "upload", label: t("import.title"), onClick: show("import") },
    { icon: "edit", label: t("editor.title"), onClick: show("editor"), disabled: !now },
    { icon: "play", label: t("analysis.play"), onClick: show("play"), disabled: !now || over },
    review,
    {
      icon: isSaved(study) ? "check" : "save",
      label: t(isSaved(study) ? "library.saved" : "library.save"),
      onClick: study.kept ? andClose(() => keep(study).then(work.showKept, work.fail)) : show("tags"),
      disabled: isBlank(study),
    },
    { icon: "link", label: t("app.link"), onClick: show("link") },
    ...(study.kept ? [{ icon: "list", label: t("library.tags"), onClick: show("tags") } as const] : []),
    { icon: "analysis", label: t("library.position.find"), href: lineUrl("/games", line) },
    {
      icon: "hint",
      label: t(work.facts ? "analysis.facts.hide" : "analysis.facts"),
      onClick: andClose(() => desk.set({ facts: !work.facts })),
    },
    {
      icon: "rules",
      label: t(exploring ? "explorer.hide" : "explorer.title"),
      onClick: andClose(() => explore(!exploring)),
    },
    { icon: "star", label: t("repertoire.title"), href: "/repertoire" },
    { icon: "download", label: t("play.download"), onClick: andClose(work.download) },
    { icon: "turn", label: t("play.turn"), onClick: andClose(() => desk.set({ turned: !turned })) },
    { icon: "plus", label: t("analysis.new"), onClick: () => openStudy(blank(study.rules)) },
    { icon: "games", label: t("analysis.earlier"), onClick: show("shelf"), disabled: !shelf.use().studies.length },
  ];
  const inView = roomy ? tools.slice(0, 5) : [review];
  const more = <Tool icon="more" label={t("play.more")} onClick={show("more")} />;

  const idle = over ? `${now?.outcome.reason} ${now?.outcome.result}` : t(engine ? "turn.thinking" : "analysis.off");
  const lines = exploring ? (
    <div class="explorer-place">
      <StudyPart
        show={({ Explorer }) => (
          <Explorer line={line} start={spot.current ? start : undefined} onPlay={work.playLetters} onOpen={openStudy} />
        )}
      />
    </div>
  ) : (
    <Lines evaluation={evaluation} turn={turn} idle={thinking.problem || idle} onPlay={work.playLetters} />
  );
  const unsaved = { text: t("analysis.unsaved"), way: { label: t("play.download"), act: work.download } };
  const word = work.note ?? (desk.isStored() || spot.problem || explanation ? undefined : unsaved);
  const note = word && (
    <p class="analysis-note">
      {word.text}
      {word.way && (
        <button type="button" class="button" onClick={word.way.act}>
          {word.way.label}
        </button>
      )}
    </p>
  );
  const tree = <Tree study={study} verdicts={verdicts} />;
  const comment = roomy ? "" : (path.at(-1) ?? study).comment;
  const keptAs = study.kept && isolated(nameOf(study));
  const verdict = judged?.fault && (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long sentence scrolls, and keys must reach it.
    <span class="analysis-verdict" tabIndex={0}>
      <Glyph verdict={judged.verdict} /> <strong>{faultName(judged.verdict)}.</strong> {judged.fault.text}
    </span>
  );

  return (
    <div class="analysis">
      <h1 class="sr-only">{t("analysis.title")}</h1>
      <Stage
        top={
          <EvaluationBar on={engine} south={now && southChances(now.outcome, evaluation, turn)}>
            {roomy && <Switch label={t("explorer.short")} on={exploring} onChange={explore} />}
          </EvaluationBar>
        }
        board={
          now && (
            <Board
              position={now.position}
              last={spot.value?.last}
              gathering={now.gathering}
              options={spot.current && !over ? now.options : undefined}
              bottom={turned ? "north" : "south"}
              badges={evaluation ? badgesOf(evaluation, turn) : []}
              drawing={facts && drawFacts(facts, now)}
              onPlay={(account) => work.play([account])}
              onExplain={setExplanation}
            />
          )
        }
        status={
          note || (
            <p>
              {spot.problem ||
                explanation ||
                (facts && tellFacts(facts)) ||
                comment ||
                verdict ||
                spot.value?.last?.told ||
                (!roomy && keptAs) ||
                t("turn.side", { Side: t(`side.${turn}`) })}
            </p>
          )
        }
        bottom={roomy && lines}
        panel={
          roomy ? (
            <div class="card analysis-record">
              {tree}
              <Stepper {...stepping} />
            </div>
          ) : (
            lines
          )
        }
        actions={
          roomy ? (
            <div class="tool-grid">
              {inView.map((tool) => (
                <Tool key={tool.icon} {...tool} />
              ))}
              {more}
            </div>
          ) : (
            <>
              <Stepper {...stepping} />
              <Tool {...review} />
              <Tool icon="list" label={t("moves.title")} onClick={show("moves")} />
              {more}
            </>
          )
        }
      />
      {opened === "moves" && (
        <Dialog sheet title={t("moves.title")} onClose={close}>
          {tree}
          {note}
          <Stepper {...stepping} />
        </Dialog>
      )}
      {opened === "more" && (
        <Dialog sheet={!roomy} title={t("play.more")} onClose={close}>
          {keptAs && <p class="soft">{keptAs}</p>}
          <div class="tool-list">
            {tools
              .filter((tool) => !inView.includes(tool))
              .map((tool) => (
                <Tool key={tool.icon} look="row" {...tool} />
              ))}
          </div>
        </Dialog>
      )}
      {opened === "import" && <Import offered={offered} onOpen={work.replace} onClose={close} />}
      {opened === "tags" && (
        <Tags study={study} suggested={study.kept ? "" : nameOf(study)} onKept={work.showKept} onClose={close} />
      )}
      {opened === "link" && <Share line={line} onClose={close} />}
      {opened === "shelf" && <Shelf onOpen={openStudy} onClose={close} />}
      {opened === "editor" && now && (
        <Editor position={now.position} rules={study.rules} onOpen={openStudy} onClose={close} />
      )}
      {opened === "play" && now && <PlayOn rules={study.rules} position={now.position} onClose={close} />}
    </div>
  );
}
