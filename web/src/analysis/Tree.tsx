import type { ComponentChild } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ReviewedMove, StudyNode } from "../api/generated";
import { t } from "../i18n";
import { Glyph } from "../review/faults";
import { usePageKeys, verticalSteps } from "../ui/keys";
import { Memo } from "../ui/Memo";
import { Tool } from "../ui/Tool";
import { desk } from "./desk";
import { canRedo, canUndo, edit, editComment, redo, remove, undo } from "./edits";
import { branchOf, childrenOf, eventOf, playersOf, promote, type Study, titleOf } from "./study";
import "./tree.css";

const signs = ["", "!", "?", "!!", "??", "!?", "?!"];

/** Signs must not run together: "!" twice is not "!!". */
const marksText = ({ marks }: StudyNode) => [...new Set(marks)].map((mark) => signs[mark] ?? ` $${mark}`).join(" ");

/** A line breaks after every so many rounds, so that the browser lays out and paints only the part that changes. */
const paragraphRounds = 25;

const isNorths = ({ number }: StudyNode) => number.endsWith("..");

const opensParagraph = (node: StudyNode) => !isNorths(node) && Number.parseInt(node.number, 10) % paragraphRounds === 1;

const goTo = (at: number) => desk.set({ study: { ...desk.get().study, at } });

interface TreeProps {
  study: Study;
  /** A review's, by node. */
  verdicts: Map<number, ReviewedMove>;
}

/** The moves with their variations and comments. Only one is a tab stop: the arrow keys reach the rest. */
function Moves({ study, verdicts }: TreeProps) {
  const ref = useRef<HTMLDivElement>(null);
  const children = childrenOf(study);
  const stop = study.at || study.nodes[0]?.id;
  useEffect(() => {
    const current = ref.current?.querySelector<HTMLElement>('button[tabindex="0"]');
    if (ref.current?.contains(document.activeElement)) current?.focus();
    current?.scrollIntoView({ block: "nearest" });
  }, [stop]);

  const remark = (text: string | undefined) => text && <p class="tree-comment">{text}</p>;
  const glyph = (judged: ReviewedMove | undefined) => judged?.fault && <Glyph verdict={judged.verdict} />;
  const move = (node: StudyNode, numbered: boolean) => (
    <Memo key={node.id} of={[node, verdicts.get(node.id), numbered, node.id === stop, node.id === study.at]}>
      {() => (
        <button
          type="button"
          tabIndex={node.id === stop ? 0 : -1}
          aria-current={node.id === study.at ? "step" : undefined}
          onClick={() => goTo(node.id)}
        >
          <span class={numbered || !isNorths(node) ? "tree-number" : "sr-only"}>{node.number} </span>
          {node.letter}
          {marksText(node) || glyph(verdicts.get(node.id))}
          {node.seeds > 0 && <small> +{node.seeds}</small>}
        </button>
      )}
    </Memo>
  );

  function line(choices: StudyNode[]): ComponentChild[] {
    const paragraphs: ComponentChild[][] = [];
    let parts: ComponentChild[] = [];
    /** A move and its answer, which stay on one line. */
    let pair: ComponentChild[] = [];
    let numbered = true;
    for (let [node, ...others] = choices; node; [node, ...others] = children.get(node.id) ?? []) {
      if (paragraphs.length === 0 || opensParagraph(node)) {
        parts = [];
        paragraphs.push(parts);
      }
      const ending = study.decision?.at === node.id && <p class="tree-ending">{study.decision.text}</p>;
      const shown = move(node, numbered || !!node.preface);
      if (isNorths(node) && !numbered && !node.preface) {
        pair.push(shown);
      } else {
        pair = [shown];
        parts.push(
          remark(node.preface),
          <span key={node.id} class="tree-pair">
            {pair}
          </span>,
        );
      }
      parts.push(remark(node.comment), ending);
      for (const other of others) {
        parts.push(
          // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's controls.
          <div key={`from ${other.id}`} class="tree-variation" role="group" aria-label={t("analysis.variation")}>
            {line([other])}
          </div>,
        );
      }
      // After North, a move has a number whoever makes it.
      numbered = isNorths(node) || others.length > 0 || !!node.comment || !!ending;
    }
    return paragraphs.map((paragraph, index) => (
      <div key={index} class="tree-paragraph">
        {paragraph}
      </div>
    ));
  }

  return (
    <section class="moves" ref={ref} aria-label={t("moves.title")}>
      {remark(study.comment)}
      {study.nodes.length > 0 ? line(children.get(0) ?? []) : <p class="tree-empty">{t("analysis.empty")}</p>}
    </section>
  );
}

export function Tree({ study, verdicts }: TreeProps) {
  const node = study.nodes.find(({ id }) => id === study.at);
  const branch = branchOf(study);
  const comment = (node ?? study).comment ?? "";
  return (
    <div class="tree">
      <div class="tree-head">
        <p class="tree-title">
          <strong dir="auto">{titleOf(study) || playersOf(study) || t("analysis.title")}</strong>
          <small class="soft">{[...eventOf(study), t(`rules.${study.rules}.name`)].join(" · ")}</small>
        </p>
        <Tool look="icon" icon="undo" label={t("play.undo")} disabled={!canUndo()} onClick={undo} />
        <Tool look="icon" icon="redo" label={t("analysis.redo")} disabled={!canRedo()} onClick={redo} />
      </div>
      <Memo of={[study, verdicts]}>{() => <Moves study={study} verdicts={verdicts} />}</Memo>
      <div class="tree-edit">
        <textarea
          class="field"
          rows={1}
          maxLength={2000}
          aria-label={t("analysis.comment")}
          placeholder={t("analysis.comment")}
          value={comment}
          onInput={(event) => editComment(comment, event.currentTarget.value)}
        />
        <Tool
          look="icon"
          icon="promote"
          label={t("analysis.promote")}
          disabled={!branch}
          onClick={() => branch && edit(promote(study, branch))}
        />
        <Tool
          look="icon"
          icon="remove"
          label={t("analysis.delete")}
          disabled={!node}
          onClick={() => node && remove(node)}
        />
      </div>
    </div>
  );
}

/** Up and down go through the alternatives to the move on the board. */
export function useVariationKeys(): void {
  usePageKeys((key) => {
    const step = verticalSteps[key];
    if (!step) return false;
    const { nodes, at } = desk.get().study;
    const parent = nodes.find(({ id }) => id === at)?.parent;
    const choices = nodes.filter((node) => node.parent === parent);
    const next = choices[choices.findIndex(({ id }) => id === at) + step];
    if (next) goTo(next.id);
    return next !== undefined;
  });
}
