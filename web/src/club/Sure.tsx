import { Problem } from "./ClubFrame";
import { useDoing } from "./useAsked";

/** Says what a button will do, and stays to say why if that fails. */
export function Sure({ text, verb, act }: { text: string; verb: string; act: () => Promise<unknown> }) {
  const { busy, problem, run } = useDoing();
  return (
    <>
      <p>{text}</p>
      <Problem of={problem} />
      <button type="button" class="button primary" aria-disabled={busy} onClick={() => run(act)}>
        {verb}
      </button>
    </>
  );
}
