import { useEffect, useState } from "preact/hooks";
import { languageTag } from "../i18n";

/** Below this a clock shows tenths. */
const tenthsMs = 10_000;

/** What is left of so many milliseconds, counted since a moment if there is one. It renders again as the reading changes. */
export function useCountdown(ms: number, since: number | undefined, tenths = false): number {
  const [, setTicks] = useState(0);
  const left = since === undefined ? ms : Math.max(0, ms - (performance.now() - since));
  useEffect(() => {
    if (since === undefined || left === 0) return;
    const unit = tenths && left < tenthsMs ? 100 : 1000;
    const due = ((ms - (performance.now() - since)) % unit) + 1;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), due);
    return () => clearTimeout(timer);
  }, [ms, since, tenths, left]);
  return left;
}

/** As in 1:02:03 or 2:03. */
export function reading(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (count: number) => String(count % 60).padStart(2, "0");
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}

/** The tenths to put after a reading, with the language's decimal sign, or "" while there is time enough. */
export function tenthsOf(ms: number): string {
  if (ms >= tenthsMs) return "";
  return (Math.floor((ms % 1000) / 100) / 10).toLocaleString(languageTag(), { minimumFractionDigits: 1 }).slice(1);
}

/** True once a condition has held for so long. */
export function useLasting(holds: boolean, ms: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!holds) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), ms);
    return () => clearTimeout(timer);
  }, [holds, ms]);
  return holds && lasted;
}
