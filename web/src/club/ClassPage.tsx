import { useState } from "preact/hooks";
import { call } from "../api/client";
import { type ClassProgress, type ClubChange, type ClubView, puzzleThemes } from "../api/generated";
import { t } from "../i18n";
import { homeworkName } from "../pages/home/homework";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { ClubFrame, Problem } from "./ClubFrame";
import { byName, matching } from "./names";
import { SearchField } from "./SearchField";
import { PairClass } from "./stage/PairClass";
import { useAsked, useDoing } from "./useAsked";
import { useClub } from "./useClub";

const refreshMs = 5000;

export function ClassPage({ id }: { id: string }) {
  return (
    <ClubFrame club={useClub(id)} title={t("club.class")} only="hosts">
      {(club) => <Class club={club} />}
    </ClubFrame>
  );
}

function Class({ club }: { club: ClubView }) {
  const { value, failure, reload } = useAsked((signal) => call("classProgress", { club: club.id }, signal), refreshMs);
  return (
    <>
      <Problem of={failure} />
      <div class="club-pair class-cards">
        {value && value.pupils.length > 0 && <PairClass club={club.id} pupils={value.pupils} />}
        {value && <Setting club={club.id} progress={value} reload={reload} />}
      </div>
      {value && value.pupils.length > 0 && <Grid {...value} />}
      {value?.pupils.length === 0 && (
        <Notice icon="learn" title={t("club.class.empty")} text={t("club.begin.text")}>
          <a class="button primary" href={`/club/${club.id}/invite`}>
            {t("club.begin.code")}
          </a>
        </Notice>
      )}
    </>
  );
}

function Setting({ club, progress, reload }: { club: string; progress: ClassProgress; reload: () => Promise<void> }) {
  const { busy, problem, run } = useDoing();
  const [wanted, setWanted] = useState<Omit<ClubChange, "club">>({});
  function set(kind: "chapter" | "theme", name: string): void {
    void run(() => {
      setWanted({ [kind]: name });
      return call("changeClub", { club, [kind]: name }).then(reload);
    });
  }
  const choices = [
    { kind: "chapter", label: t("club.set.chapter"), names: progress.chapters.map(({ name }) => name) },
    { kind: "theme", label: t("club.set.theme"), names: puzzleThemes },
  ] as const;
  return (
    <section class="card club-card">
      <h2>{t("club.set")}</h2>
      <div class="class-setting">
        {choices.map(({ kind, label, names }) => (
          <label key={kind} class="labelled">
            {label}
            <select
              class="field"
              value={
                (busy ? wanted[kind] : undefined) ?? progress.homework.find((task) => task.kind === kind)?.name ?? ""
              }
              onChange={(event) => set(kind, event.currentTarget.value)}
            >
              <option value="">{t("club.pick.none")}</option>
              {names.map((name) => (
                <option key={name} value={name}>
                  {homeworkName({ kind, name })}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <Problem of={problem} />
    </section>
  );
}

function Share({ done = 0, total }: { done: number | undefined; total: number }) {
  return (
    <td>
      <span class="share" data-whole={done === total} style={{ "--share": `${(100 * done) / total}%` }}>
        {done === total && <Icon name="check" />}
        <span class={done === total ? "sr-only" : undefined}>
          {done}/{total}
        </span>
      </span>
    </td>
  );
}

function Grid({ homework, chapters, pupils }: ClassProgress) {
  const [typed, setTyped] = useState("");
  const finished = (task: number) => pupils.filter((pupil) => pupil.homework[task] === homework[task]?.total).length;
  const others = chapters
    .map((chapter, index) => ({ ...chapter, index }))
    .filter(({ name }) => !homework.some((task) => task.kind === "chapter" && task.name === name));
  const figures = [t("club.column.solved"), t("home.rating"), t("club.column.level")];
  return (
    <>
      <SearchField among={pupils.length} typed={typed} onType={setTyped} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section class="card club-table class-grid" tabIndex={0} aria-label={t("club.class.grid")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("club.column.name")}</th>
              {homework.map((task, index) => (
                <th key={task.kind} scope="col" class="class-set">
                  {homeworkName(task)}{" "}
                  <small>{t("club.set.done", { Done: finished(index), Total: pupils.length })}</small>
                </th>
              ))}
              {[...others.map(({ name }) => t(`learn.group.${name}`)), ...figures].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {matching(byName(pupils), typed).map((pupil) => (
              <tr key={pupil.id}>
                <th scope="row">
                  <bdi>{pupil.name}</bdi>
                </th>
                {homework.map(({ kind, total }, index) => (
                  <Share key={kind} done={pupil.homework[index]} total={total} />
                ))}
                {others.map(({ name, lessons, index }) => (
                  <Share key={name} done={pupil.chapters[index]} total={lessons.length} />
                ))}
                <td>{pupil.tried ? `${pupil.solved}/${pupil.tried}` : "–"}</td>
                <td>{pupil.tried ? pupil.puzzleRating : "–"}</td>
                <td>{pupil.level || "–"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
