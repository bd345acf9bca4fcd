import { useAnswer } from "../analysis/useServer";
import { call } from "../api/client";
import type { Line, Rules } from "../api/generated";

/** Moves from the opening position, played out. */
export const useLine = (rules: Rules, moves: string) =>
  useAnswer<Line>({ rules, moves }, (line, signal, answer) => call("playLine", line, signal).then(answer));
