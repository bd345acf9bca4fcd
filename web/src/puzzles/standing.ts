import { faultId, useKeptFaults } from "./faults";
import { dueAmong, useAttempts } from "./history";
import { useDailySolved } from "./progress";
import { useRecord } from "./record";

/** How the player stands with puzzles. Those that are due are at /puzzles?again, and today's at /puzzles?daily. */
export function usePuzzleStanding() {
  const { rating, seen } = useRecord();
  const attempts = useAttempts();
  const untriedFault = useKeptFaults().some((fault) => attempts.every(({ id }) => id !== faultId(fault)));
  return { rating, tried: seen.length, due: dueAmong(attempts).length, untriedFault, solvedToday: useDailySolved() };
}
