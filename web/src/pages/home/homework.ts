import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/client";
import type { ClubHeading, HomeworkTask } from "../../api/generated";
import { isolated, t } from "../../i18n";
import { owner } from "../../player/me";
import { syncProgress } from "../../player/progress";
import type { IconName } from "../../ui/Icon";

export const homeworkName = ({ kind, name }: Pick<HomeworkTask, "kind" | "name">): string =>
  kind === "chapter" ? t(`learn.group.${name}`) : t(`puzzle.theme.${name}`);

/** The way to something that a club's host has set. */
export function homeworkWay(task: HomeworkTask): { href: string; icon: IconName; title: string; text: string } {
  const counts = { Done: task.done, Total: task.total };
  const lessons = task.kind === "chapter";
  return {
    href: lessons ? `/learn${task.next ? `/${task.next}` : ""}` : `/puzzles?theme=${task.name}`,
    icon: task.done === task.total ? "check" : lessons ? "learn" : "puzzle",
    title: homeworkName(task),
    text: lessons ? t("home.set.lessons", counts) : t("home.set.puzzles", counts),
  };
}

/** The ways to what a player's clubs have set and is still to do. A guest's browser asks nothing. */
export function useHomework(): ReturnType<typeof homeworkWay>[] {
  const { name } = owner.use();
  const [clubs, setClubs] = useState<ClubHeading[]>([]);
  useEffect(() => {
    if (!name) return;
    const leaving = new AbortController();
    // The server does the counting, so it must first hear of the lesson that has just ended.
    syncProgress()
      .then(() => call("listClubs", {}, leaving.signal))
      .then(
        (list) => setClubs(list.clubs),
        () => {},
      );
    return () => leaving.abort();
  }, [name]);
  return clubs.flatMap((club) =>
    club.homework
      .filter(({ done, total }) => done < total)
      .map(homeworkWay)
      .map((way) => ({ ...way, text: `${isolated(club.name)} · ${way.text}` })),
  );
}
