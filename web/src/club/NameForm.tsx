import { useId, useState } from "preact/hooks";
import { longestName } from "../api/generated";
import { Problem } from "./ClubFrame";
import { useDoing } from "./useAsked";

interface NameFormProps {
  label: string;
  /** The button's word. */
  verb: string;
  /** The name to change. Without one the field is emptied for the next. */
  initial?: string;
  placeholder?: string;
  autoFocus?: boolean;
  onName: (name: string) => Promise<unknown>;
}

/** One name, and a button. What was typed stays if it is refused. */
export function NameForm({ label, verb, initial = "", placeholder, autoFocus, onName }: NameFormProps) {
  const [name, setName] = useState(initial);
  const { busy, problem, run } = useDoing();
  const id = useId();
  function submit(event: Event): void {
    event.preventDefault();
    void run(async () => {
      await onName(name);
      if (!initial) setName((now) => (now === name ? "" : now));
    });
  }
  return (
    <form class="club-line" onSubmit={submit}>
      <label class="labelled" for={id}>
        {label}
      </label>
      <input
        id={id}
        class="field"
        required
        // biome-ignore lint/a11y/noAutofocus: only where a dialog has opened for this one field.
        autoFocus={autoFocus}
        autoComplete="off"
        autoCapitalize="words"
        dir="auto"
        maxLength={longestName}
        placeholder={placeholder}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" class="button primary" aria-disabled={busy}>
        {verb}
      </button>
      <Problem of={problem} />
    </form>
  );
}
