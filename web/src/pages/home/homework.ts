import type { HomeworkTask } from "../../api/generated";
import { t } from "../../i18n";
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
