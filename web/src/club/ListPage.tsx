import { useRef, useState } from "preact/hooks";
import { call } from "../api/client";
import type { ListedName } from "../api/generated";
import { isolated, t } from "../i18n";
import { Icon } from "../ui/Icon";
import { moveOn } from "../ui/router";
import { ClubFrame, Problem } from "./ClubFrame";
import { useDoing } from "./useAsked";
import { useClub } from "./useClub";

/** Takes a list of names, and shows what it would add before it does. */
export function ListPage({ id }: { id: string }) {
  const [text, setText] = useState("");
  const [names, setNames] = useState<ListedName[]>();
  const read = async (file: Blob) => setNames((await call("readRoster", { club: id, file })).names);
  return (
    <ClubFrame club={useClub(id)} title={t("club.list.title")} only="hosts">
      {() =>
        names ? (
          <Preview club={id} names={names} onBack={() => setNames(undefined)} />
        ) : (
          <Source text={text} onType={setText} read={read} />
        )
      }
    </ClubFrame>
  );
}

interface SourceProps {
  text: string;
  onType: (text: string) => void;
  read: (file: Blob) => Promise<void>;
}

function Source({ text, onType, read }: SourceProps) {
  const { busy, problem, run } = useDoing();
  const picker = useRef<HTMLInputElement>(null);
  const take = (file: Blob | undefined) => file && run(() => read(file));
  function onDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    void take(file);
  }
  return (
    <div class="card club-card club-narrow">
      <p class="soft">{t("club.list.about")}</p>
      <label class="labelled">
        {t("club.list.names")}
        <textarea
          class="field"
          rows={9}
          spellcheck={false}
          value={text}
          onInput={(event) => onType(event.currentTarget.value)}
          onDrop={onDrop}
        />
      </label>
      <Problem of={problem} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          void take(input.files?.[0]);
          input.value = ""; // or the same file, once mended, could not be chosen again
        }}
      />
      <div class="club-buttons">
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="upload" />
          {t("club.list.file")}
        </button>
        <button type="button" class="button primary" aria-disabled={busy} onClick={() => take(new Blob([text]))}>
          {t("club.list.read")}
        </button>
      </div>
    </div>
  );
}

function Preview({ club, names, onBack }: { club: string; names: ListedName[]; onBack: () => void }) {
  const [ticks, setTicks] = useState(names.map(({ standing }) => standing === "new"));
  const { busy, problem, run } = useDoing();
  const chosen = names.filter((_, index) => ticks[index]).map(({ name }) => name);
  const add = () => run(() => call("addMembers", { club, names: chosen }).then(() => moveOn(`/club/${club}/members`)));
  return (
    <div class="card club-card">
      <p role="status">{t("club.list.found", { Count: names.length })}</p>
      <div class="pick-list list-preview">
        {names.map(({ name, standing, now = "" }, index) => (
          <label key={index} class="tick">
            <input
              type="checkbox"
              checked={ticks[index]}
              disabled={standing === "present" || standing === "repeated"}
              onChange={() => setTicks(ticks.map((tick, place) => tick !== (place === index)))}
            />
            <span>
              <bdi>{name}</bdi>{" "}
              {standing !== "new" && <small class="soft">{t(`club.list.${standing}`, { Name: isolated(now) })}</small>}
            </span>
          </label>
        ))}
      </div>
      <Problem of={problem} />
      <div class="club-buttons">
        <button type="button" class="button" onClick={onBack}>
          {t("club.list.other")}
        </button>
        {chosen.length > 0 && (
          <button type="button" class="button primary" aria-disabled={busy} onClick={add}>
            {t("club.list.add", { Count: chosen.length })}
          </button>
        )}
      </div>
    </div>
  );
}
