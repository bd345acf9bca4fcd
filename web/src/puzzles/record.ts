import { sifted, union } from "../backup/merges";
import { isCount, isText, listOf } from "../backup/shapes";
import { remembered } from "../remembered";

interface PuzzleRecord {
  rating: number;
  /** The puzzles tried, the latest last. */
  seen: string[];
  /** How many were solved at the first try, with no hint. */
  solved: number;
}

const fresh: PuzzleRecord = { rating: 600, seen: [], solved: 0 };
const [lowest, highest] = [100, 3000];
const easiestPuzzle = 400;
const stored = remembered("oware.puzzles.v1", fresh, {
  part: "puzzles",
  join(ours, theirs, sound) {
    const found = sifted<PuzzleRecord>({ rating: isCount, seen: listOf(isText), solved: isCount }, theirs, sound);
    return found.seen?.length ? joined(mended({ ...fresh, ...ours }), mended({ ...fresh, ...found })) : {};
  },
});

/** The rating is the one that rests on more puzzles. Which were solved is not kept, so new ones count at their record's rate. */
function joined(ours: PuzzleRecord, theirs: PuzzleRecord): PuzzleRecord {
  const seen = union(ours.seen, theirs.seen);
  const gained = Math.round((theirs.solved * (seen.length - ours.seen.length)) / theirs.seen.length);
  const { rating } = theirs.seen.length > ours.seen.length ? theirs : ours;
  return { rating, seen, solved: Math.min(seen.length, Math.max(ours.solved + gained, theirs.solved)) };
}

function mended({ rating, seen, solved }: PuzzleRecord): PuzzleRecord {
  return {
    rating: Number.isInteger(rating) && rating >= lowest && rating <= highest ? rating : fresh.rating,
    seen: Array.isArray(seen) ? seen.filter((id) => typeof id === "string") : [],
    solved: Number.isInteger(solved) ? solved : 0,
  };
}

export const record = () => mended(stored.get());
export const useRecord = () => mended(stored.use());

/** Notes a result from 0 to 1, and returns the change of rating. Only the first at each puzzle counts. */
export function rate(puzzle: { id: string; rating: number }, result: number): number {
  const { rating, seen, solved } = record();
  if (seen.includes(puzzle.id)) {
    stored.set({ seen: [...seen.filter((id) => id !== puzzle.id), puzzle.id] });
    return 0;
  }
  // Elo's formula, with long strides at first so that a strong player soon meets hard puzzles.
  // They shorten on the way down to the easiest, below which a beginner has nothing to be shown.
  const expected = 1 / (1 + 10 ** ((puzzle.rating - rating) / 400));
  const longest = result < expected ? (rating - easiestPuzzle) / 4 : Number.POSITIVE_INFINITY;
  const stride = Math.max(40, Math.min(longest, 200 - 10 * seen.length));
  const next = Math.min(highest, Math.max(lowest, Math.round(rating + stride * (result - expected))));
  stored.set({ rating: next, seen: [...seen, puzzle.id], solved: solved + (result === 1 ? 1 : 0) });
  return next - rating;
}
