// What a room shows of the tournament that its game belongs to.

import { ofSide, opposite, sides } from "../api/game";
import type { RoomFixture } from "../api/generated";
import { isolated, t } from "../i18n";
import { useClubPages } from "../pages/useClubPages";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { useTitle } from "../ui/router";
import type { ToolProps } from "../ui/Tool";
import { reading, useCountdown } from "../ui/time";
import { seatName } from "./Seat";
import type { Room } from "./useRoom";

const eventUrl = ({ club, tournament }: RoomFixture) => `/club/${club}/t/${tournament}`;

export const standingsTool = (fixture: RoomFixture): ToolProps => ({
  icon: "cup",
  label: t("room.fixture.standings"),
  href: eventUrl(fixture),
});

interface FixtureProps {
  room: Room;
  fixture: RoomFixture;
}

/** The event, and the time left for a first move. */
export function FixtureLine({ room: { forfeitIn, at, paused, you, position }, fixture }: FixtureProps) {
  const left = useCountdown(forfeitIn ?? 0, forfeitIn === undefined || paused ? undefined : at);
  return (
    <div class="fixture-line">
      <a href={eventUrl(fixture)}>
        <Icon name="previous" />
        <bdi class="clipped">{fixture.event}</bdi>
        {fixture.round > 0 && <span class="soft">{t("room.fixture.round", { Number: fixture.round })}</span>}
      </a>
      {forfeitIn !== undefined && (
        <span class="fixture-grace" role="timer" data-own={you === position.turn}>
          {t("room.fixture.first", { Time: reading(left) })}
        </span>
      )}
    </div>
  );
}

/** What comes next for a player whose game is over. */
export function AfterFixture({ fixture }: { fixture: RoomFixture }) {
  const { pages } = useClubPages();
  return pages ? <pages.BetweenGames club={fixture.club} id={fixture.tournament} /> : null;
}

function forfeitWords({ room, fixture }: FixtureProps): [title: string, text: string] {
  const [absent, other] = sides.filter((side) => ofSide(fixture.missed, side));
  if (!absent) return [t("room.fixture.off"), t("room.fixture.off.text")];
  if (other) return [t("room.forfeit.both"), t("room.forfeit.both.text")];
  if (absent === room.you) return [t("room.forfeit.lost"), t("room.forfeit.lost.text")];
  const Name = isolated(seatName(room, opposite(absent)));
  return [
    room.you ? t("room.forfeit.won") : t("room.forfeit.wins", { Name }),
    t("room.forfeit.text", { Name: isolated(seatName(room, absent)) }),
  ];
}

/** A game that was forfeited, or that a host took off before it began, has no board worth showing. */
export function Unplayed({ room, fixture }: FixtureProps) {
  const [title, text] = forfeitWords({ room, fixture });
  useTitle(title);
  const won = room.you && !ofSide(fixture.missed, room.you) && fixture.missed.includes(true);
  return (
    <Notice alone icon={won ? "cup" : "seed"} title={title} text={text}>
      {room.you && <AfterFixture fixture={fixture} />}
      <a class="button primary" href={eventUrl(fixture)}>
        {t("room.fixture.standings")}
      </a>
    </Notice>
  );
}
