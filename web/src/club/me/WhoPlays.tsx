import { call } from "../../api/client";
import type { PlayerHere } from "../../api/generated";
import { t } from "../../i18n";
import { become, sendAll } from "../../player/me";
import { Icon } from "../../ui/Icon";
import { Problem } from "../ClubFrame";
import { byName } from "../names";
import { useDoing } from "../useAsked";

/** Hands the device to another of its players, or to its guest. */
export function WhoPlays({ players }: { players: PlayerHere[] }) {
  const { run, problem } = useDoing();
  const handTo = (device: string) =>
    run(async () => {
      await sendAll();
      become(await call("switchPlayer", { device }), device ? "/" : "/me");
    });
  return (
    <section class="card me-stack">
      <h2>{t("me.who")}</h2>
      <p class="soft">{t("me.who.text")}</p>
      <div class="me-players">
        {players.some(({ current }) => current) && (
          <button type="button" class="button" onClick={() => handTo("")}>
            <Icon name="plus" />
            {t("me.who.other")}
          </button>
        )}
        {byName(players).map(({ device, name, current }) => (
          <button key={device} type="button" class="button" aria-current={current} onClick={() => handTo(device)}>
            <Icon name={current ? "check" : "person"} />
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
      <Problem of={problem} />
    </section>
  );
}
