import type { Me } from "../api/generated";
import { askWho, known } from "../player/me";
import { useAsked } from "./useAsked";

/** Who this browser is, once the server has said. A guest's name is empty. Until then there may be a problem to show. */
export function useMe(): { me: Me | undefined; problem: string } {
  const { me } = known.use();
  const { failure } = useAsked(askWho);
  return { me, problem: (!me && failure?.message) || "" };
}
