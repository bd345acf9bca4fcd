import type { Command, RoomMessage } from "../api/generated";

/** Whether a room shows that a command given in an earlier one was obeyed, or has no more point. */
export function answered({ type, kind }: Command, given: RoomMessage, now: RoomMessage): boolean {
  if (type === "cancel" || type === "call-off") return false;
  if (now.stage !== given.stage || now.rematch !== given.rematch) return true;
  if (type === "accept" || type === "decline") return now.offer?.kind !== kind;
  return type === "offer" && (now.step !== given.step || (now.offer?.kind === kind && now.offer?.by === now.you));
}
