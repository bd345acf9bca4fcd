import { type Format, longestName } from "../../api/generated";
import { ClockChoice } from "../../friends/choices";
import { RulesChoice } from "../../friends/rules";
import { languageTag, t } from "../../i18n";
import { Choice, Switch } from "../../ui/Choice";
import { type Draft, settingsOf } from "./draft";
import { TieBreaks } from "./TieBreaks";
import { byRounds, settingsText } from "./words";

const formats: Format[] = ["swiss", "round-robin", "arena"];
const most = { rounds: 30, minutes: 720 };
/** In seconds. */
const waits = { noShow: [30, 60, 120, 300, 600, 900, 1800], break: [0, 15, 30, 60, 120, 300, 600, 900] };

interface FieldsProps {
  draft: Draft;
  onChange: (change: Partial<Draft>) => void;
  /** Leaves out what players rely on from the first game. */
  begun?: boolean;
}

export function SettingsFields(props: FieldsProps) {
  const { draft, onChange, begun } = props;
  const { format, wood } = draft;
  return (
    <>
      <label class="labelled">
        {t("desk.name")}
        <input
          class="field"
          dir="auto"
          required
          autocomplete="off"
          maxLength={longestName}
          placeholder={t("desk.name.example")}
          value={draft.name}
          onInput={(event) => onChange({ name: event.currentTarget.value })}
        />
      </label>
      {!begun && (
        <Choice
          legend={t("desk.format")}
          value={format}
          options={formats.map((value) => ({ value, label: t(`desk.format.${value}`) }))}
          note={formats.includes(format) ? t(`desk.about.${format}`) : ""}
          onChange={(format) => onChange({ format })}
        />
      )}
      {format === "swiss" && <Count {...props} name="rounds" />}
      {format === "arena" && <Count {...props} name="minutes" />}
      {!begun && format === "round-robin" && <OneOrTwo {...props} name="cycles" />}
      {!begun && (
        <Choice
          legend={t("desk.boards")}
          value={wood}
          options={[true, false].map((value) => ({ value, label: t(value ? "desk.wood" : "desk.screens") }))}
          note={t(wood ? "desk.about.wood" : "desk.about.screens")}
          onChange={(wood) => onChange({ wood })}
        />
      )}
      <ClockChoice terms={draft.terms} onChange={(change) => onChange({ terms: { ...draft.terms, ...change } })} />
      {begun ? (
        <>
          <Entry {...props} />
          <p class="choice-note">{t("tournament.problem.begun")}</p>
        </>
      ) : (
        <Rest {...props} />
      )}
    </>
  );
}

function Rest(props: FieldsProps) {
  const { draft, onChange } = props;
  const settings = settingsOf(draft);
  return (
    <details class="desk-more">
      <summary>
        {t("desk.more")} <small class="soft">{settingsText(settings)}</small>
      </summary>
      <div class="desk-form">
        <Switch label={t("desk.rated.switch")} on={draft.rated} onChange={(rated) => onChange({ rated })} />
        <Entry {...props} />
        {byRounds(settings) && <OneOrTwo {...props} name="legs" />}
        <RulesChoice value={draft.rules} onChange={(rules) => onChange({ rules })} />
        <TieBreaks format={draft.format} value={draft.tieBreaks} onChange={(tieBreaks) => onChange({ tieBreaks })} />
      </div>
    </details>
  );
}

function Entry(props: FieldsProps) {
  const { draft, onChange } = props;
  return (
    <>
      <Switch label={t("desk.self-entry")} on={draft.selfEntry} onChange={(selfEntry) => onChange({ selfEntry })} />
      {!draft.wood && <Wait {...props} name="noShow" label={t("desk.no-show")} />}
      {!draft.wood && byRounds(settingsOf(draft)) && <Wait {...props} name="break" label={t("desk.break")} />}
    </>
  );
}

function Count({ draft, onChange, name }: FieldsProps & { name: "rounds" | "minutes" }) {
  return (
    <label class="desk-setting">
      {t(`desk.${name}`)}
      <input
        class="field"
        type="number"
        inputMode="numeric"
        required
        min={1}
        max={most[name]}
        value={draft[name]}
        onInput={(event) => onChange({ [name]: event.currentTarget.value })}
      />
    </label>
  );
}

function OneOrTwo({ draft, onChange, name }: FieldsProps & { name: "cycles" | "legs" }) {
  return (
    <Choice
      legend={t(`desk.${name}`)}
      value={draft[name]}
      options={[1, 2].map((value) => ({ value, label: t(`desk.${name}.${value}`) }))}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
}

function durationText(seconds: number): string {
  const [count, unit] = seconds % 60 ? [seconds, "second"] : [seconds / 60, "minute"];
  return count.toLocaleString(languageTag(), { style: "unit", unit, unitDisplay: "long" });
}

function Wait({ draft, onChange, name, label }: FieldsProps & { name: "noShow" | "break"; label: string }) {
  const value = draft[name] ?? 0;
  return (
    <label class="desk-setting">
      {label}
      <select class="field" value={value} onChange={(event) => onChange({ [name]: Number(event.currentTarget.value) })}>
        {[...new Set([...waits[name], value])].map((seconds) => (
          <option key={seconds} value={seconds}>
            {seconds ? durationText(seconds) : t("desk.break.none")}
          </option>
        ))}
      </select>
    </label>
  );
}
