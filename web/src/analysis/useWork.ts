import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import { codeOf, messageOf } from "../api/error";
import { type Account, type LineSpec, mostNodes, type StudyNode } from "../api/generated";
import { lineInUrl } from "../api/line";
import { t } from "../i18n";
import { saveFile } from "../ui/saveFile";
import { desk, open, shelf } from "./desk";
import { blank, extend, pathOf, prune, type Study, specOf } from "./study";

/** A word about the last change, which lasts until the next. */
interface Note {
  text: string;
  way?: { label: string; act: () => void };
}

/** The desk, and the changes to its study that can fail or be taken back. */
export function useWork() {
  const { study, engine, turned } = desk.use();
  const [note, setNote] = useState<Note & { about: Study }>();
  const [arriving, setArriving] = useState(() => lineInUrl(location.search) !== undefined);
  const say = (note: Note) => setNote({ ...note, about: desk.get().study });
  const fail = (error: unknown) => say({ text: messageOf(error) });

  function replace(next: Study) {
    const old = open(next);
    const text = t(shelf.isStored() ? "analysis.shelved" : "analysis.unshelved");
    if (old) say({ text, way: { label: t("analysis.back"), act: () => replace(old) } });
  }

  /** Adds moves to the tree, and steps to the first. */
  function play(moves: Account[]) {
    const from = desk.get().study;
    const { nodes } = extend(from, moves);
    if (nodes.length > mostNodes) return say({ text: t("error.study-too-long") });
    desk.set({ study: extend({ ...from, nodes }, moves.slice(0, 1)) });
  }

  async function followLink(link: LineSpec, main: string | null) {
    const [linked, game, own] = await Promise.all([
      call("playLine", link),
      main ? call("playLine", { ...link, moves: main }) : undefined,
      call("playLine", specOf(study, [])),
    ]);
    const along = (base: Study, { moves }: typeof linked) => extend({ ...base, at: 0 }, moves);
    const sameStart = link.rules === study.rules && linked.start.text === own.start.text;
    // A link into the game at hand, as from its review, keeps its comments and variations in view.
    const atHand = sameStart && along(study, game ?? linked).nodes.length === study.nodes.length;
    if (atHand) desk.set({ study: along(study, linked) });
    else replace(along(along(blank(link.rules, link.position), game ?? linked), linked));
  }

  useEffect(() => {
    const link = lineInUrl(location.search);
    if (!link) return;
    followLink(link, new URLSearchParams(location.search).get("main"))
      .then(
        // Or a reload would open the link again, over the work done since.
        () => location.pathname.startsWith("/analysis") && history.replaceState(null, "", location.pathname),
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
    arriving,
    note: note?.about === study ? note : undefined,
    replace,
    play,
    playLetters(letters: string) {
      const line = specOf(study, pathOf(study));
      call("playLine", { ...line, moves: line.moves + letters, skip: line.moves.length }).then(
        ({ moves }) => desk.get().study === study && play(moves),
        fail,
      );
    },
    remove(node: StudyNode) {
      desk.set({ study: prune(study, node) });
      say({ text: t("analysis.deleted"), way: { label: t("play.undo"), act: () => desk.set({ study }) } });
    },
    download() {
      call("writeStudy", study).then(({ text }) => saveFile("oware-analysis.ogn", text), fail);
    },
  };
}
