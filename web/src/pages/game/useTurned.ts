import { remembered } from "../../remembered";

const turned = remembered("oware.turned.v1", { games: [] as string[] });
const mostRemembered = 100;

/** Whether a game's board is turned round in this browser, and the way to turn it. */
export function useTurned(id: string): [boolean, () => void] {
  const { games } = turned.use();
  const isTurned = games.includes(id);
  const turn = () =>
    turned.set({ games: isTurned ? games.filter((other) => other !== id) : [...games, id].slice(-mostRemembered) });
  return [isTurned, turn];
}
