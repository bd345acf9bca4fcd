import type { ComponentChildren } from "preact";
import type { GameSummary } from "../../api/generated";
import { against, gameUrl } from "../../friends/words";
import { t } from "../../i18n";
import type { Course } from "../../learn/useCourse";
import { usePuzzleStanding } from "../../puzzles/standing";
import { site } from "../../site";
import { isDue, useRepertoire } from "../../study/repertoire";
import { useReviewed } from "../../study/reviewed";
import { Icon, type IconName } from "../../ui/Icon";
import { computerLevels, computerName, portrait } from "../../ui/players";
import { ladder } from "../ladder";
import { useHomework } from "./homework";

interface Way {
  href: string;
  icon: IconName;
  title: string;
  text: ComponentChildren;
}

const gameWay = (game: GameSummary): Way => ({
  href: gameUrl(game),
  icon: "games",
  title: t("home.resume"),
  text:
    game.room?.stage === "waiting" ? (
      t("friends.waiting")
    ) : (
      <>
        <bdi>{against(game)}</bdi> · {t("games.moves", { Count: game.moveCount })}
      </>
    ),
});

function lessonWay(course: Course | undefined, regular: boolean): Way {
  if (!regular) return { href: "/learn", icon: "learn", title: t("home.learn.title"), text: t("home.learn.text") };
  if (!course) return { href: "/learn", icon: "learn", title: t("home.lesson"), text: t("home.learn.text") };
  const { next } = course;
  if (!next) return { href: "/drills", icon: "cup", title: t("nav.drills"), text: t("home.drills") };
  return { href: `/learn/${next.id}`, icon: "learn", title: t("home.lesson"), text: next.title };
}

/** Reviewed games: one alone says no more than its own review. */
const fewestToCompare = 2;

interface WaysProps {
  unfinished: GameSummary | undefined;
  course: Course | undefined;
  /** They have played, learnt or solved something here. */
  regular: boolean;
}

/** What there is to do besides a new game. The first is the next step. */
export function Ways({ unfinished, course, regular }: WaysProps) {
  const { due, untriedFault, solvedToday } = usePuzzleStanding();
  const homework = useHomework();
  const dueLines = useRepertoire().filter(isDue).length;
  const reviewed = useReviewed().length;
  const ways: (Way | false | undefined)[] = [
    unfinished && gameWay(unfinished),
    ...homework,
    lessonWay(course, regular),
    due > 0 && { href: "/puzzles?again", icon: "rematch", title: t("home.again"), text: t("home.again.text") },
    dueLines > 0 && {
      href: "/repertoire?drill=due",
      icon: "star",
      title: t("repertoire.title"),
      text: t("repertoire.due", { Count: dueLines }),
    },
    untriedFault && { href: "/puzzles?own", icon: "review", title: t("puzzle.own"), text: t("puzzle.own.way") },
    solvedToday
      ? { href: "/puzzles", icon: "check", title: t("nav.puzzles"), text: t("home.daily.solved") }
      : { href: "/puzzles?daily", icon: "puzzle", title: t("puzzle.daily"), text: t("home.daily") },
    reviewed >= fewestToCompare && {
      href: "/progress",
      icon: "target",
      title: t("training.title"),
      text: t("training.way", { Count: reviewed }),
    },
    site.server && { href: "/friends", icon: "people", title: t("friends.title"), text: t("friends.way") },
    !regular && { href: "/rules", icon: "rules", title: t("rule.title"), text: t("home.rules") },
  ];
  return (
    <div class="home-ways">
      {ways
        .flatMap((way) => way || [])
        .map(({ href, icon, title, text }, place) => (
          <a key={place} class="card home-way" href={href}>
            <Icon name={icon} />
            <span>
              {regular && place === 0 && <em>{t("home.next")} </em>}
              <strong>{title}</strong> <small class="soft">{text}</small>
            </span>
            <Icon name="next" />
          </a>
        ))}
      {regular && <Progress course={course} />}
    </div>
  );
}

function Progress({ course }: { course: Course | undefined }) {
  const { beaten } = ladder.use();
  const { rating, tried } = usePuzzleStanding();
  const figures = [
    ["home.lessons", course ? `${course.done}/${course.total}` : "–"],
    ["home.rating", tried > 0 ? Math.round(rating) : "–"],
    ["home.beaten", `${beaten.length}/${computerLevels.length}`],
  ] as const;
  return (
    <section class="card home-progress" aria-label={t("home.progress")}>
      <dl>
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt class="soft">{t(name)}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div class="home-climb" aria-hidden="true">
        {computerLevels.map((level) => (
          <span key={level} title={computerName(level)} data-beaten={beaten.includes(level)}>
            <Icon name={portrait(level)} />
          </span>
        ))}
      </div>
    </section>
  );
}
