import type { Command, OfferKind } from "../api/generated";
import { analysisUrl, lineOfGame, reviewUrl } from "../api/line";
import { t } from "../i18n";
import type { IconName } from "../ui/Icon";
import type { ToolProps } from "../ui/Tool";
import type { Playback } from "../ui/usePlayback";
import type { Visit } from "./useRoom";

/** What a visitor can do besides moving, for each layout to arrange. */
export function roomTools(id: string, { room, send, trouble }: Visit, playback: Playback, claimable: boolean) {
  const { you, offer, moves } = room;
  const command = (icon: IconName, label: string, what: Command, barred = false): ToolProps => ({
    icon,
    label,
    disabled: barred || trouble !== undefined,
    onClick() {
      playback.goTo(playback.count);
      send(what);
    },
  });
  const propose = (kind: OfferKind, icon: IconName, label: string, barred = false) =>
    command(icon, label, { type: "offer", kind }, barred || (offer?.kind === kind && offer.by === you));
  const line = lineOfGame(room);

  /** What the moment calls for. */
  function answers(): ToolProps[] {
    if (!you) return [];
    if (claimable) return [{ ...command("cup", t("room.claim"), { type: "claim" }), primary: true }];
    if (offer?.by === you) return [command("close", t("room.withdraw"), { type: "decline", kind: offer.kind })];
    if (offer) {
      return [
        command("close", t("room.decline"), { type: "decline", kind: offer.kind }),
        { ...command("check", t("room.accept"), { type: "accept", kind: offer.kind }), primary: true },
      ];
    }
    const { outcome, last } = playback.settled;
    if (room.stage === "playing" && room.outcome.winner && (outcome ?? last?.outcome)?.winner) {
      return [{ ...command("check", t("play.finish"), { type: "finish" }), primary: true }];
    }
    return [];
  }

  function rematch(): ToolProps[] {
    if (room.rematch) {
      return [
        { icon: "rematch", label: t(you ? "room.rematch.go" : "room.rematch.watch"), href: `/room/${room.rematch}` },
      ];
    }
    return you && !offer && !room.fixture ? [propose("rematch", "rematch", t("play.rematch"))] : [];
  }

  const takeBack = propose("takeback", "undo", t("room.takeback"), !moves.some((move) => move.side === you));
  const names = room.seats.map(({ name }) => name);
  // Only its players can open the stored game.
  const href = you ? `/review?game=${id}` : reviewUrl(line, names);
  const storedId = you && room.stage === "over" ? id : undefined;
  return {
    takeBack: room.fixture?.rated ? [] : [takeBack],
    stop: propose("stop", "stop", t("play.stop")),
    answers: answers(),
    rematch: rematch(),
    review: moves.length > 0 ? [{ icon: "review", label: t("review.open"), href } satisfies ToolProps] : [],
    analysis: {
      icon: "analysis",
      label: t("review.analyse"),
      href: analysisUrl(line, line.moves.slice(0, playback.ply), { id: storedId, names, side: you ?? "south" }),
    } satisfies ToolProps,
  };
}
