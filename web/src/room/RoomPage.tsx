import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../api/client";
import { gamesAreOnDevice } from "../api/sides";
import { t } from "../i18n";
import { Unavailable } from "../pages/game/Unavailable";
import { Notice } from "../ui/Notice";
import { navigate, useTitle } from "../ui/router";
import { Unplayed } from "./Fixture";
import { RoomView } from "./RoomView";
import { type Room, useRoom } from "./useRoom";
import { Invited, Inviting } from "./Waiting";
import "./room.css";

export function RoomPage({ id }: { id: string }) {
  const state = useRoom(id);
  const { room, gone, trouble } = state;
  const [cancelled, setCancelled] = useState(false);
  useRematch(room);
  useEffect(() => {
    if (gone && cancelled) navigate("/friends");
  }, [gone, cancelled]);

  if (room?.fixture && (state.calledOff || room.fixture.missed.includes(true))) {
    return <Unplayed room={room} fixture={room.fixture} />;
  }
  if (state.calledOff) return <CalledOff />;
  if (gone) return cancelled ? null : <Unavailable text={gone} newGameUrl="/friends" damaged={state.damaged} />;
  if (!room) return trouble ? <OutOfReach id={id} trouble={trouble} /> : null;
  const visit = { ...state, room };
  if (room.stage !== "waiting") return <RoomView id={id} visit={visit} />;
  if (!room.you) return <Invited visit={visit} />;
  const cancel = () => {
    setCancelled(true);
    visit.send({ type: "cancel" });
  };
  return <Inviting id={id} visit={visit} onCancel={cancel} />;
}

/** The device may have a copy of a game that has ended. */
function OutOfReach({ id, trouble }: { id: string; trouble: string }) {
  const [result, setResult] = useState("");
  useEffect(() => {
    if (gamesAreOnDevice()) {
      call("getGame", { id }).then(
        ({ outcome }) => setResult(outcome.result),
        () => undefined,
      );
    }
  }, [id]);
  if (!result) return <Unavailable text={trouble} newGameUrl="/friends" />;
  return (
    <Notice alone icon="review" title={result} text={t("room.kept")}>
      <a class="button primary" href={`/review?game=${id}`}>
        {t("review.open")}
      </a>
    </Notice>
  );
}

function CalledOff() {
  useTitle(t("room.off.done"));
  return (
    <Notice alone icon="seed" title={t("room.off.done")} text={t("room.off.text")}>
      <a class="button primary" href="/friends">
        {t("play.new")}
      </a>
    </Notice>
  );
}

/** Takes a player to a rematch only as it is agreed, so that Back can return to this game and stay. */
function useRematch(room: Room | undefined): void {
  const awaited = useRef(false);
  if (room?.you && !room.rematch) awaited.current = true;
  const rematch = room?.rematch;
  useEffect(() => {
    if (rematch && awaited.current) navigate(`/room/${rematch}`);
  }, [rematch]);
}
