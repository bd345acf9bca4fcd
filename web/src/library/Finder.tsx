import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import type { Found, Kind, LineSpec, Position, Search } from "../api/generated";
import { lineUrl } from "../api/line";
import { Diagram } from "../board/Diagram";
import { isolated, languageTag, t } from "../i18n";
import { Choice } from "../ui/Choice";
import { Tool } from "../ui/Tool";
import { kinds, results } from "./useSearch";
import "./library.css";

export const countOf = ({ played, imported, analyses }: Found, kind: Kind | undefined): number =>
  kind ? { played, imported, analysis: analyses }[kind] : played + imported + analyses;

export const figure = (count: number): string => count.toLocaleString(languageTag());

interface FinderProps {
  search: Search;
  found: Found | undefined;
  onChange: (change: Search) => void;
}

/** The fields of a search. */
export function Finder({ search, found, onChange }: FinderProps) {
  const [name] = search.words?.trim().split(/\s+/) ?? [];
  const resultName = (result: string) =>
    name && (result === "won" || result === "lost")
      ? t(`library.result.${result}.named`, { Name: isolated(name) })
      : t(`library.result.${result}`);
  return (
    <div class="finder">
      <input
        class="field"
        type="search"
        maxLength={100}
        aria-label={t("import.search")}
        placeholder={t("import.search")}
        value={search.words ?? ""}
        onInput={(event) => onChange({ words: event.currentTarget.value })}
      />
      <select
        class="field"
        aria-label={t("library.result")}
        value={search.result ?? ""}
        onChange={(event) => onChange({ result: results.find((result) => result === event.currentTarget.value) })}
      >
        <option value="">{t("library.result.any")}</option>
        {results.map((result) => (
          <option key={result} value={result}>
            {resultName(result)}
          </option>
        ))}
      </select>
      <Choice
        legend={t("library.kind")}
        value={search.kind}
        options={[undefined, ...kinds].map((kind) => ({
          value: kind,
          label: (
            <>
              {t(`library.kind.${kind ?? "all"}`)}{" "}
              <small class="soft">{found ? figure(countOf(found, kind)) : "…"}</small>
            </>
          ),
        }))}
        onChange={(kind) => onChange({ kind })}
      />
      {search.line && <Sought line={search.line} onRemove={() => onChange({ line: undefined })} />}
    </div>
  );
}

function Sought({ line, onRemove }: { line: LineSpec; onRemove: () => void }) {
  const [position, setPosition] = useState<Position>();
  useEffect(() => {
    call("playLine", { ...line, skip: line.moves.length }).then(
      ({ now }) => setPosition(now.position),
      () => undefined, // the search says what is wrong
    );
  }, [line]);
  return (
    <div class="finder-position">
      <span>{position && <Diagram position={position} />}</span>
      <a href={lineUrl("/analysis", line)}>
        {t("library.position")}
        {position && <small class="soft">{t("turn.side", { Side: t(`side.${position.turn}`) })}</small>}
      </a>
      <Tool look="icon" icon="close" label={t("library.position.any")} onClick={onRemove} />
    </div>
  );
}
