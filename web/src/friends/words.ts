import { ofSide, opposite } from "../api/game";
import type { GameSummary, RoomSummary, Side, TimeControl } from "../api/generated";
import { languageTag, t } from "../i18n";
import { computerName, opponentName } from "../ui/players";

/** Minutes each, and seconds a move: 3+2. */
export const clockName = ({ initial, increment }: TimeControl): string =>
  `${(initial / 60).toLocaleString(languageTag(), { maximumFractionDigits: 2 })}+${increment}`;

/** It may be anything that a player typed, so it belongs in a bdi element. */
export function listedName({ seats }: RoomSummary, side: Side): string {
  const { name, level } = ofSide(seats, side);
  return level > 0 ? computerName(level) : name || t("friends.unnamed");
}

/** Whom one of this browser's games is against. */
export function against(game: GameSummary): string {
  const { room } = game;
  if (!room?.you) return opponentName(game);
  const side = opposite(room.you);
  const { name, level } = ofSide(room.seats, side);
  return name || level > 0 ? listedName(room, side) : t("friends.friend");
}

export const gameUrl = ({ id, room }: GameSummary): string => (room ? `/room/${id}` : `/game/${id}`);
