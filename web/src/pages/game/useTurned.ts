import { sifted, union } from "../../backup/merges";
import { isText, listOf } from "../../backup/shapes";
import { remembered } from "../../remembered";

const turned = remembered(
  "oware.turned.v1",
  { games: [] as string[] },
  {
    part: "settings",
    join: (ours, theirs, sound) => ({
      games: union(ours.games, sifted<typeof ours>({ games: listOf(isText) }, theirs, sound).games),
    }),
  },
);
const mostRemembered = 100;

/** Whether a game's board is turned round in this browser, and the way to turn it. */
export function useTurned(id: string): [boolean, () => void] {
  const { games } = turned.use();
  const isTurned = games.includes(id);
  const turn = () =>
    turned.set({ games: isTurned ? games.filter((other) => other !== id) : [...games, id].slice(-mostRemembered) });
  return [isTurned, turn];
}
