import { useState } from "preact/hooks";
import { longestName } from "../../api/generated";
import { t } from "../../i18n";
import { useDoing } from "../useAsked";

interface NameFormProps {
  initial: string;
  action: string;
  onName: (name: string) => Promise<void>;
}

export function NameForm({ initial, action, onName }: NameFormProps) {
  const [name, setName] = useState(initial);
  const { run, busy, problem } = useDoing();
  function submit(event: Event): void {
    event.preventDefault();
    void run(() => onName(name));
  }
  return (
    <form class="me-stack" onSubmit={submit}>
      <label class="labelled">
        {t("friends.name")}
        <input
          class="field"
          dir="auto"
          autocomplete="name"
          required
          maxLength={longestName}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary" aria-disabled={busy}>
        {action}
      </button>
      <p class="problem me-problem" role="alert">
        {problem}
      </p>
    </form>
  );
}
