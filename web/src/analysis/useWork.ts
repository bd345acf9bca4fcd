import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import { codeOf, messageOf } from "../api/error";
import { type Account, type LineSpec, mostNodes } from "../api/generated";
import { lineInUrl } from "../api/line";
import { t } from "../i18n";
import { currentPath, currentSearch, replaceAddress } from "../ui/router";
import { saveFile } from "../ui/saveFile";
import { desk, open, shelf } from "./desk";
import { advance, forgetEdits } from "./edits";
import { linkedStudy } from "./linked";
import { extend, pathOf, type Study, specOf } from "./study";

/** A word about the last change, which lasts until the next. */
interface Note {
  text: string;
  way?: { label: string; act: () => void };
}

/** The desk, and the changes to its study that can fail or replace it. */
export function useWork() {
  const { study, engine, turned, facts } = desk.use();
  const [note, setNote] = useState<Note & { about: Study }>();
  const [arriving, setArriving] = useState(() => lineInUrl(currentSearch()) !== undefined);
  const say = (note: Note) => setNote({ ...note, about: desk.get().study });
  const fail = (error: unknown) => say({ text: messageOf(error) });

  function replace(next: Study) {
    forgetEdits();
    const old = open(next);
    const text = t(shelf.isStored() ? "analysis.shelved" : "analysis.unshelved");
    if (old) say({ text, way: { label: t("analysis.back"), act: () => replace(old) } });
  }

  /** Adds moves to the tree, and steps to the first. */
  function play(moves: Account[]) {
    const from = desk.get().study;
    const { nodes } = extend(from, moves);
    if (nodes.length > mostNodes) return say({ text: t("error.study-too-long") });
    advance(extend({ ...from, nodes }, moves.slice(0, 1)));
  }

  async function followLink(link: LineSpec, search: string) {
    const linked = await linkedStudy(link, search, study);
    const side = new URLSearchParams(search).get("side");
    if (side) desk.set({ turned: side === "north" });
    if (linked.atHand) advance(linked.study);
    else replace(linked.study);
  }

  useEffect(() => {
    const link = lineInUrl(currentSearch());
    if (!link) return;
    followLink(link, currentSearch())
      .then(
        // Or a reload would open the link again, over the work done since.
        () => currentPath().startsWith("/analysis") && replaceAddress(currentPath()),
        (error) => {
          const cause = codeOf(error) === "bad-request" ? "" : messageOf(error);
          say({ text: `${t("analysis.link.bad")} ${cause}` });
        },
      )
      .finally(() => setArriving(false));
  }, []);

  return {
    study,
    engine,
    turned,
    facts,
    arriving,
    note: note?.about === study ? note : undefined,
    replace,
    /** Takes the study back from the library. What was done while it was being saved is still to be saved. */
    showKept({ tags, kept }: Study) {
      const now = desk.get().study;
      const unsaved = now.nodes !== study.nodes || now.comment !== study.comment || undefined;
      if (now.tags === study.tags) desk.set({ study: { ...now, tags, kept, unsaved } });
      say({ text: t("library.kept") });
    },
    fail,
    play,
    playLetters(letters: string) {
      const line = specOf(study, pathOf(study));
      call("playLine", { ...line, moves: line.moves + letters, skip: line.moves.length }).then(
        ({ moves }) => desk.get().study === study && play(moves),
        fail,
      );
    },
    download() {
      call("writeStudy", study).then(({ text, caution }) => {
        saveFile("oware-analysis.ogn", text);
        if (caution) say({ text: caution });
      }, fail);
    },
  };
}
