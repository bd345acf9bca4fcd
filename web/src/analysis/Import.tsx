import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../api/client";
import { messageOf } from "../api/error";
import { type ListedGame, mostFileBytes, type OpenedFile } from "../api/generated";
import { t } from "../i18n";
import { Importing } from "../library/Importing";
import { Dialog } from "../ui/Dialog";
import { mainLine, type Study } from "./study";

/** Text stays text, so that it can be mended in place; a file goes as its bytes, whatever their encoding. */
export type Source = string | File;

/** Hands over whatever is dropped on the page, or pasted outside a field. */
export function useOffered(onOffer: (source: Source) => void): void {
  useLayoutEffect(() => {
    const take = (event: Event, data: DataTransfer | null) => {
      const inField = event.target instanceof Element && event.target.closest("input, textarea");
      const source = data?.files[0] ?? (inField ? "" : data?.getData("text/plain"));
      if (!source) return;
      event.preventDefault();
      onOffer(source);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, [onOffer]);
}

interface ImportProps {
  offered: Source | undefined;
  onOpen: (study: Study) => void;
  onClose: () => void;
}

export function Import({ offered, onOpen, onClose }: ImportProps) {
  const [text, setText] = useState("");
  const [wanted, setWanted] = useState<{ source: Source; game?: number }>();
  const [answer, setAnswer] = useState<OpenedFile>({});
  const [importing, setImporting] = useState(false);
  const picker = useRef<HTMLInputElement>(null);

  useEffect(() => {
    if (!offered) return;
    if (typeof offered === "string") setText(offered);
    setWanted({ source: offered });
  }, [offered]);

  useEffect(() => {
    if (!wanted) return;
    const file = new Blob([wanted.source]);
    if (file.size > mostFileBytes) return setAnswer({ problem: t("import.too-large") });
    const asking = new AbortController();
    call("readRecords", { file, game: wanted.game }, asking.signal).then(
      (opened) => {
        setAnswer((list) => (wanted.game ? { ...list, ...opened } : opened));
        if (!opened.study) return;
        onOpen({ ...opened.study, at: mainLine(opened.study).at(-1)?.id ?? 0 });
        if (!opened.warnings) onClose();
      },
      (error) => asking.signal.aborted || setAnswer({ problem: messageOf(error) }),
    );
    return () => asking.abort();
  }, [wanted]);

  if (importing && wanted) {
    const { source } = wanted;
    const file = typeof source === "string" ? new File([source], t("library.pasted")) : source;
    return <Importing files={[file]} onClose={onClose} />;
  }
  if (answer.warnings) {
    return (
      <Dialog key="warnings" title={t("import.warnings")} onClose={onClose}>
        <ul class="import-warnings">
          {answer.warnings.map((warning) => (
            <li key={warning}>{warning}</li>
          ))}
        </ul>
      </Dialog>
    );
  }
  const problem = answer.problem && (
    <p class="problem import-problem" role="alert">
      {answer.problem}
    </p>
  );
  if (answer.games && wanted) {
    return (
      <Dialog key="games" title={t("import.choose")} onClose={onClose}>
        {problem}
        <button type="button" class="button" onClick={() => setImporting(true)}>
          {t("library.import.all")}
        </button>
        <GameList games={answer.games} onChoose={(game) => setWanted({ source: wanted.source, game })} />
        {answer.more && <p class="soft">{t("import.more")}</p>}
      </Dialog>
    );
  }
  return (
    <Dialog title={t("import.title")} onClose={onClose}>
      <label class="labelled">
        {t("import.text")}
        <textarea
          class="field"
          rows={6}
          spellcheck={false}
          autocapitalize="off"
          placeholder="1. F f 2. C b"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {problem || <p class="soft">{t("import.limit")}</p>}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) setWanted({ source: input.files[0] });
          input.value = ""; // or the same file, once mended, could not be chosen again
        }}
      />
      <div class="dialog-answers">
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          {t("import.file")}
        </button>
        <button type="button" class="button primary" onClick={() => setWanted({ source: text })}>
          {t("import.open")}
        </button>
      </div>
    </Dialog>
  );
}

const gamesPerPage = 50;

function GameList({ games, onChoose }: { games: ListedGame[]; onChoose: (game: number) => void }) {
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(gamesPerPage);
  const found = games
    .map((game, index) => ({ ...game, number: index + 1 }))
    .filter(({ players, event }) => `${players} ${event}`.toLowerCase().includes(search.toLowerCase()));
  return (
    <>
      <input
        class="field"
        type="search"
        aria-label={t("import.search")}
        placeholder={t("import.search")}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <div class="picks">
        {found.slice(0, shown).map(({ number, players, event, moves, result, problem }) => (
          <button key={number} type="button" class="button" disabled={!!problem} onClick={() => onChoose(number)}>
            {players || t("import.game", { Number: number })}
            <small class={problem ? "problem" : "soft"}>
              {problem ?? [event, t("games.moves", { Count: moves }), result].filter(Boolean).join(" · ")}
            </small>
          </button>
        ))}
        {found.length > shown && (
          <button type="button" class="button quiet" onClick={() => setShown(shown + gamesPerPage)}>
            {t("games.more")}
          </button>
        )}
      </div>
    </>
  );
}
