import type { ReviewedMove, Verdict } from "../api/generated";
import { t } from "../i18n";
import "./faults.css";

export const faultKinds = ["inaccuracy", "mistake", "blunder"] as const;

const glyphs: Partial<Record<Verdict, string>> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export const glyphOf = (verdict: Verdict): string => glyphs[verdict] ?? "";

export const faultName = (verdict: Verdict): string => t(`verdict-name.${verdict}`);

/** As a record prints it: "12... c". */
export const moveName = ({ account }: Pick<ReviewedMove, "account">): string => `${account.number} ${account.letter}`;

/** Each kind of fault has its own shape as well as its own colour. */
export const Shape = ({ verdict }: { verdict: Verdict }) => <span class="fault-shape" data-verdict={verdict} />;

export const Glyph = ({ verdict }: { verdict: Verdict }) => (
  <span class="fault-glyph" data-verdict={verdict} aria-hidden="true">
    {glyphOf(verdict)}
  </span>
);
