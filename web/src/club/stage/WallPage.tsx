import { call } from "../../api/client";
import { isolated, t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { Problem } from "../ClubFrame";
import { type Followed, tournamentPath, useTournament } from "../tournament/useTournament";
import { progressText, useCountdownText } from "../tournament/words";
import { type Asked, useDoing } from "../useAsked";
import { useClub } from "../useClub";
import { Boards } from "./Boards";
import { EventFrame, type EventProps } from "./EventFrame";
import { tileWidth, useSize } from "./fitBoards";
import { EndClass, isOpenClass } from "./PairClass";
import { type SeenWall, useWall } from "./useWall";

/** More pupils waiting than this are only counted. */
const mostNamed = 3;

export function WallPage({ club, id }: EventProps) {
  const asked = useTournament({ club, tournament: id });
  const wall = useWall(club, id);
  const hosting = useClub(club).value?.role === "host";
  const { busy, problem, run } = useDoing();
  const reload = async () => void (await Promise.all([asked.reload(), wall.reload()]));
  const tools = (view: Followed) => (
    <>
      {hosting && isOpenClass(view) && (
        <>
          <button
            type="button"
            class="button primary"
            aria-disabled={busy}
            onClick={() => run(() => call("pairClass", { club, settings: view.settings }).then(reload))}
          >
            <Icon name="people" />
            {t("stage.class.again")}
          </button>
          <EndClass club={club} view={view} onEnded={reload} />
        </>
      )}
      <a class="button wall-projector" href={`${tournamentPath(club, id)}/projector`}>
        <Icon name="computer" />
        {t("stage.projector")}
      </a>
    </>
  );
  return (
    <EventFrame club={club} asked={asked} title={t("stage.wall")} look="wall-page" tools={tools}>
      {(view) => (
        <>
          <Summary view={view} />
          <Problem of={problem} />
          <Fitted view={view} wall={wall} />
        </>
      )}
    </EventFrame>
  );
}

function Summary({ view }: { view: Followed }) {
  const free = isOpenClass(view) ? view.standings.filter((row) => row.here && !row.playing && !row.withdrawn) : [];
  const names = free.map(({ name }) => isolated(name)).join(", ");
  const parts = [
    (view.allRounds > 0 || view.stage !== "running") && progressText(view),
    useCountdownText(view),
    view.stage === "running" && t("stage.playing", { Count: view.pending }),
    free.length > 0 && t("stage.class.free", { Names: free.length > mostNamed ? free.length : names }),
  ];
  return <p class="soft wall-summary">{parts.filter(Boolean).join(" · ")}</p>;
}

function Fitted({ view: { settings }, wall: { value, failure } }: { view: Followed; wall: Asked<SeenWall> }) {
  const { ref, size } = useSize();
  return (
    <div ref={ref} class="wall-room">
      {value?.boards.length === 0 && (
        <Notice
          icon="games"
          title={t("stage.wall.empty")}
          text={t(settings.wood ? "stage.wall.wood" : "stage.wall.soon")}
        />
      )}
      {value && value.boards.length > 0 && size && (
        <Boards
          boards={value.boards}
          width={tileWidth(size, value.boards.length)}
          clocked={settings.clock !== null}
          since={failure ? undefined : value.received}
        />
      )}
    </div>
  );
}
