import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import { messageOf } from "../api/error";
import { sides } from "../api/game";
import type { LineSpec, Position, Rules, Site } from "../api/generated";
import { lineUrl } from "../api/line";
import { t } from "../i18n";
import { keep } from "../library/keep";
import { useNewGame } from "../pages/useNewGame";
import { site } from "../site";
import { Choice } from "../ui/Choice";
import { CopyLink } from "../ui/CopyLink";
import { Dialog } from "../ui/Dialog";
import { computerLevels, computerName } from "../ui/players";
import { linkTo, navigate } from "../ui/router";
import { content, shelf } from "./desk";
import { eventOf, mainLine, nameOf, type Study, titleOf, titleTag } from "./study";
import "./dialogs.css";

export function PlayOn({ rules, position, onClose }: { rules: Rules; position: Position; onClose: () => void }) {
  const [level, setLevel] = useState(5);
  const [side, setSide] = useState(position.turn);
  const { start, problem } = useNewGame();
  return (
    <Dialog title={t("analysis.play")} onClose={onClose}>
      <Choice
        class="play-on-levels"
        legend={t("setup.level")}
        value={level}
        options={computerLevels.map((value) => ({ value, label: value, name: computerName(value) }))}
        note={computerName(level)}
        onChange={setLevel}
      />
      <Choice
        legend={t("setup.side")}
        value={side}
        options={sides.map((value) => ({ value, label: t(`side.${value}`) }))}
        onChange={setSide}
      />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <button
        type="button"
        class="button primary"
        onClick={() => start({ rules, position: position.text, levels: side === "south" ? [0, level] : [level, 0] })}
      >
        {t("home.play")}
      </button>
    </Dialog>
  );
}

export function Share({ line, onClose }: { line: LineSpec; onClose: () => void }) {
  const [reach, setReach] = useState<Partial<Site> | undefined>(site.server ? undefined : {});
  useEffect(() => {
    if (site.server) call("site", {}).then(setReach, () => setReach({}));
  }, []);
  return (
    <Dialog title={t("app.link")} onClose={onClose}>
      <p class="soft">{t("analysis.link.text")}</p>
      {reach && <CopyLink link={linkTo(lineUrl("/analysis", line), reach.url)} />}
      {reach?.localOnly && <p class="soft">{t("room.local.title")}</p>}
    </Dialog>
  );
}

export function Shelf({ onOpen, onClose }: { onOpen: (study: Study) => void; onClose: () => void }) {
  const [problem, setProblem] = useState("");
  /** Each leaves the shelf only once the library has it. */
  async function keepAll(): Promise<void> {
    for (const study of [...shelf.get().studies].reverse()) {
      const tags = study.kept || titleOf(study) ? [] : [[titleTag, nameOf(study) || t("analysis.earlier")]];
      await keep({ ...study, tags: [...(tags as Study["tags"]), ...study.tags] });
      shelf.set({ studies: shelf.get().studies.filter((other) => content(other) !== content(study)) });
    }
    navigate("/games?kind=analysis");
  }
  return (
    <Dialog title={t("analysis.earlier")} onClose={onClose}>
      <div class="picks">
        {shelf.use().studies.map((study, index) => (
          <button key={index} type="button" class="button" onClick={() => onOpen(study)}>
            {nameOf(study)}
            <small class="soft">
              {[...eventOf(study), t("games.moves", { Count: mainLine(study).length })].join(" · ")}
            </small>
          </button>
        ))}
      </div>
      <p class={problem ? "problem" : "soft"} aria-live="polite">
        {problem || t("library.shelf.about")}
      </p>
      <button type="button" class="button" onClick={() => keepAll().catch((error) => setProblem(messageOf(error)))}>
        {t("library.shelf")}
      </button>
    </Dialog>
  );
}
