import { dueAmong, useAttempts } from "./history";
import { useDailySolved } from "./progress";
import { useRecord } from "./record";

/** How the player stands with puzzles. Those that are due are at /puzzles?again, and today's at /puzzles?daily. */
export function usePuzzleStanding(): { rating: number; tried: number; due: number; solvedToday: boolean } {
  const { rating, seen } = useRecord();
  return { rating, tried: seen.length, due: dueAmong(useAttempts()).length, solvedToday: useDailySolved() };
}
