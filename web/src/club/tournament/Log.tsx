import { useState } from "preact/hooks";
import { call } from "../../api/client";
import { languageTag, t } from "../../i18n";
import { Problem } from "../ClubFrame";
import { useAsked, useReloadOn } from "../useAsked";
import type { Followed } from "./useTournament";

/** Every change, the latest first, a page at a time. */
export function Log({ view }: { view: Followed }) {
  const [before, setBefore] = useState<number>();
  const { value, failure, reload } = useAsked((signal) =>
    call("tournamentLog", { club: view.club, tournament: view.id, before }, signal),
  );
  useReloadOn(reload, [before ?? view.revision, before]);
  if (!value) return <Problem of={failure} />;
  const when = new Intl.DateTimeFormat(languageTag(), { dateStyle: "medium", timeStyle: "short" });
  function turn(to: number | undefined): void {
    setBefore(to);
    scrollTo(0, 0);
  }
  return (
    <>
      <ol class="card desk-log">
        {value.lines.map(({ revision, time, by, text, correction }) => (
          <li key={revision} class={correction ? "correction" : undefined}>
            {text}{" "}
            <small class="soft">
              <time dateTime={time}>{when.format(new Date(time))}</time>
              {by && " · "}
              <bdi>{by}</bdi>
            </small>
          </li>
        ))}
      </ol>
      <div class="club-buttons">
        {before && (
          <button type="button" class="button" onClick={() => turn(undefined)}>
            {t("desk.log.latest")}
          </button>
        )}
        {value.more && (
          <button type="button" class="button" onClick={() => turn(value.lines.at(-1)?.revision)}>
            {t("club.log.earlier")}
          </button>
        )}
      </div>
    </>
  );
}
