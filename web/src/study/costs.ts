// What many reviews add up to.

import { faultTopics, type Topic } from "../api/generated";
import type { Reviewed } from "./reviewed";

export interface Cost {
  /** Its lesson and theme are those of the reason that cost most. */
  topic: Topic;
  /** Of all the points lost. */
  share: number;
  faults: number;
  games: number;
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

export const meanAccuracy = (games: Reviewed[]): number => sum(games.map(({ accuracy }) => accuracy)) / games.length;

/** The kinds of fault, the costliest first. A reason that only another version knows counts as none. */
export function costsOf(games: Reviewed[]): Cost[] {
  const all = games.flatMap(({ mark, faults }) =>
    faults.map(([reason, count, points]) => ({
      topic: faultTopics[Object.hasOwn(faultTopics, reason) ? reason : ""] as Topic,
      mark,
      count,
      points,
    })),
  );
  const pointsOf = (some: typeof all) => sum(some.map(({ points }) => points));
  const pointsFor = (topic: Topic) => pointsOf(all.filter((tally) => tally.topic === topic));
  const topics = [...new Set(all.map(({ topic }) => topic))].sort((a, b) => pointsFor(b) - pointsFor(a));
  return topics
    .filter((topic) => topics.find(({ name }) => name === topic.name) === topic)
    .map((topic) => {
      const own = all.filter((tally) => tally.topic.name === topic.name);
      return {
        topic,
        share: pointsOf(own) / Math.max(1, pointsOf(all)),
        faults: sum(own.map(({ count }) => count)),
        games: new Set(own.map(({ mark }) => mark)).size,
      };
    })
    .sort((a, b) => b.share - a.share);
}
