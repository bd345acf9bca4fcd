import { puzzleThemes } from "../api/generated";
import { languageTag, t } from "../i18n";
import { Icon, type IconName } from "../ui/Icon";
import { today } from "./days";
import { faultId, keptFaults } from "./faults";
import { type Attempt, useAttempts } from "./history";
import { usePuzzleStanding } from "./standing";
import "./shelf.css";

interface ShelfProps {
  /** As an address has it. */
  source: string;
  /** The themes of the puzzle just finished. */
  met: string[];
}

const mostListed = 30;

const dayName = (day: string) =>
  new Date(`${day}T12:00`).toLocaleDateString(languageTag(), { day: "numeric", month: "short" });

function Past({ id, rating, result, day, due }: Attempt) {
  const outcome = result === 1 ? "solved" : result ? "helped" : "missed";
  return (
    <li>
      <a href={`/puzzles?id=${id}`} data-outcome={outcome}>
        <Icon name={result === 1 ? "check" : result ? "hint" : "close"} />
        <span class="sr-only">{t(`puzzle.past.${outcome}`)} </span>
        <span>{rating ? t("puzzle.difficulty", { Rating: rating }) : t("puzzle.own.name")}</span>{" "}
        <small>
          {!due ? dayName(day) : due > today() ? t("puzzle.past.back", { Day: dayName(due) }) : t("puzzle.again")}
        </small>
      </a>
    </li>
  );
}

/** The choice of puzzles, and those that the player has tried. */
export function Shelf({ source, met }: ShelfProps) {
  const { due, solvedToday } = usePuzzleStanding();
  const faults = keptFaults().map(faultId);
  const past = useAttempts()
    .filter(({ id, rating }) => rating || faults.includes(id))
    .slice(-mostListed)
    .reverse();
  const link = (to: string) => ({ href: to ? `/puzzles?${to}` : "/puzzles", "aria-current": to === source });
  const way = (to: string, icon: IconName, label: string, count?: number) => (
    <a class="shelf-tile" {...(count === 0 ? {} : link(to))}>
      <Icon name={icon} />
      <b>{label}</b> {count}
    </a>
  );
  return (
    <div class="shelf">
      <section class="shelf-ways">
        <h2>{t("puzzle.practise")}</h2>
        <div>
          {way("", "puzzle", t("puzzle.mixed"))}
          {way("daily", solvedToday ? "check" : "star", t("puzzle.daily"))}
          {way("again", "rematch", t("puzzle.again"), due)}
          {way("own", "review", t("puzzle.own"), faults.length)}
        </div>
      </section>
      <section class="shelf-themes">
        <h2>{t("puzzle.themes")}</h2>
        <div>
          {puzzleThemes.map((theme) => (
            <a key={theme} class="shelf-tile" data-met={met.includes(theme)} {...link(`theme=${theme}`)}>
              <b>{t(`puzzle.theme.${theme}`)}</b> <small>{t(`puzzle.about.${theme}`)}</small>
            </a>
          ))}
        </div>
      </section>
      <section class="shelf-past">
        <h2>{t("puzzle.past")}</h2>
        {past.length === 0 && <p class="soft">{t("puzzle.past.none")}</p>}
        <ol>
          {past.map((attempt) => (
            <Past key={attempt.id} {...attempt} />
          ))}
        </ol>
      </section>
    </div>
  );
}
