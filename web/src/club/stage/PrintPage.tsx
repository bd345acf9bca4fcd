import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Choice } from "../../ui/Choice";
import { currentPath, currentSearch, replaceAddress } from "../../ui/router";
import { Problem } from "../ClubFrame";
import { everybody, type Followed, useTournament } from "../tournament/useTournament";
import { byRounds } from "../tournament/words";
import { useCrosstable } from "./CrosstablePage";
import { EventFrame, type EventProps } from "./EventFrame";
import { CrossSheet, Pairings, ResultSlips } from "./sheets";

const sheets = ["pairings", "slips", "crosstable"] as const;

interface Wanted {
  sheet: (typeof sheets)[number];
  /** 0 for the latest. */
  round: number;
}

function wantedByAddress(): Wanted {
  const query = new URLSearchParams(currentSearch());
  const sheet = sheets.find((name) => name === query.get("sheet")) ?? "pairings";
  return { sheet, round: Math.max(0, Number.parseInt(query.get("round") ?? "", 10) || 0) };
}

export function PrintPage({ club, id }: EventProps) {
  const [wanted, setWanted] = useState(wantedByAddress);
  function want(change: Partial<Wanted>): void {
    const { sheet, round } = { ...wanted, ...change };
    replaceAddress(`${currentPath()}?sheet=${sheet}${round ? `&round=${round}` : ""}`);
    setWanted({ sheet, round });
  }
  const asked = useTournament({ club, tournament: id, round: wanted.round, count: everybody });
  const tools = () => (
    <button type="button" class="button primary" onClick={() => print()}>
      {t("club.print")}
    </button>
  );
  return (
    <EventFrame club={club} asked={asked} title={t("stage.print")} look="print-page" tools={tools}>
      {(view) => (
        <>
          <div class="print-choices">
            <Choice<Wanted["sheet"]>
              legend={t("stage.print.what")}
              value={wanted.sheet}
              options={sheets.map((value) => ({ value, label: t(`stage.print.${value}`) }))}
              onChange={(sheet) => want({ sheet })}
            />
            {wanted.sheet !== "crosstable" && byRounds(view.settings) && view.round > 1 && (
              <label class="labelled">
                {t("stage.print.round")}
                <select
                  class="field"
                  value={wanted.round || view.round}
                  onChange={(event) => want({ round: Number(event.currentTarget.value) })}
                >
                  {Array.from({ length: view.round }, (_, before) => (
                    <option key={before} value={before + 1}>
                      {t("desk.round", { Round: before + 1 })}
                    </option>
                  ))}
                </select>
              </label>
            )}
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it sideways. */}
          <section class="paper" tabIndex={0} aria-label={t(`stage.print.${wanted.sheet}`)}>
            {wanted.sheet === "crosstable" ? (
              <Results club={club} id={id} />
            ) : (
              <Round view={view} sheet={wanted.sheet} />
            )}
          </section>
        </>
      )}
    </EventFrame>
  );
}

function Round({ view, sheet }: { view: Followed; sheet: "pairings" | "slips" }) {
  const inRounds = byRounds(view.settings);
  const games = inRounds ? view.games : view.games.filter(({ result }) => !result);
  if (!games[0]) return <p>{t("stage.print.none")}</p>;
  const Sheet = sheet === "slips" ? ResultSlips : Pairings;
  return <Sheet view={view} round={inRounds ? games[0].round : 0} games={games} />;
}

function Results({ club, id }: EventProps) {
  const { value, failure } = useCrosstable(club, id);
  return value ? <CrossSheet table={value} /> : <Problem of={failure} />;
}
