import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../api/client";
import type { PlayerHere } from "../../api/generated";
import { t } from "../../i18n";
import { become, sendAll } from "../../player/me";
import { Icon } from "../../ui/Icon";
import { Problem } from "../ClubFrame";
import { byName } from "../names";
import { useDoing } from "../useAsked";

const guest = "";

/** Hands the device to another of its players, or to its guest. A failure is told by the name that was tapped, since a class's list is long. */
export function WhoPlays({ players }: { players: PlayerHere[] }) {
  const { run, busy, problem } = useDoing();
  const [tapped, setTapped] = useState(guest);
  const handTo = (device: string) =>
    run(async () => {
      setTapped(device);
      await sendAll();
      become(await call("switchPlayer", { device }), device === guest ? "/me" : "/");
    });
  return (
    <section class="card me-stack">
      <h2>{t("me.who")}</h2>
      <p class="soft">{t("me.who.text")}</p>
      {players.some(({ current }) => current) && (
        <div class="club-tools">
          <button type="button" class="button" aria-disabled={busy} onClick={() => handTo(guest)}>
            <Icon name="plus" />
            {t("me.who.other")}
          </button>
        </div>
      )}
      {tapped === guest && <Problem of={problem} />}
      <div class="me-players">
        {byName(players).map(({ device, name, current }) => (
          <Fragment key={device}>
            <button
              type="button"
              class="button"
              aria-current={current}
              aria-disabled={busy}
              onClick={() => handTo(device)}
            >
              <bdi>{name}</bdi>
            </button>
            {tapped === device && <Problem of={problem} />}
          </Fragment>
        ))}
      </div>
    </section>
  );
}
