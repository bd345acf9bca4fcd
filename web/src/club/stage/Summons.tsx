import { useEffect, useLayoutEffect } from "preact/hooks";
import { awaitGesture, play } from "../../board/sound";
import { t } from "../../i18n";
import { attendance } from "../../player/attendance";
import { inSpace } from "../../player/space";
import { Icon } from "../../ui/Icon";
import { moveOn, navigate } from "../../ui/router";
import { useSummons } from "./useSummons";

const storageKey = inSpace("oware.summoned");
let lastRoom = "";

/** A tab is taken to a room once, also across a reload, or Back could never leave it. */
function isFirstCall(room: string): boolean {
  let first = room !== lastRoom;
  lastRoom = room;
  try {
    first &&= room !== sessionStorage.getItem(storageKey);
    sessionStorage.setItem(storageKey, room);
  } catch {
    // Without storage it is once for each loading of the page.
  }
  return first;
}

/** A projector stays where it is, even if its host plays. */
export const Summons = ({ path }: { path: string }) => (path.endsWith("/projector") ? null : <Calling path={path} />);

/** Takes a player to their game as it begins. If they are in another, or walk away, it shows the way there. */
function Calling({ path }: { path: string }) {
  const { room, event, rated } = useSummons();
  const { playing } = attendance.use();
  const address = `/room/${room}`;
  useEffect(awaitGesture, []);
  useEffect(() => attendance.set({ rated }), [rated]);
  useEffect(() => {
    if (room) play("summons");
  }, [room]);
  useLayoutEffect(() => {
    if (!room || (playing && path !== address) || !isFirstCall(room)) return;
    // An arena's games would pile up between the player and the way back.
    (path.startsWith("/room/") ? moveOn : navigate)(address);
  }, [room, playing]);
  if (!room || path === address) return null;
  return (
    <div class="summons" role="alert">
      <a href={address}>
        <Icon name="cup" />
        <span>
          <strong>{t("stage.summons")}</strong> <bdi class="clipped">{event}</bdi>
        </span>
        <b>{t("stage.summons.go")}</b>
      </a>
    </div>
  );
}
