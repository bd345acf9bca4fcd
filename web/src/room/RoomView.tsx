import { useEffect, useState } from "preact/hooks";
import { ofSide, opposite, sides } from "../api/game";
import { play } from "../board/sound";
import { isolated, t } from "../i18n";
import { StopQuestion } from "../pages/game/StopQuestion";
import { Table, useResult } from "../pages/game/Table";
import { useTurned } from "../pages/game/useTurned";
import { attendance } from "../player/attendance";
import { explained, lowMs } from "../ui/Clock";
import { Confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Tool, type ToolProps } from "../ui/Tool";
import { usePlayback } from "../ui/usePlayback";
import { AfterFixture, FixtureLine, standingsTool } from "./Fixture";
import { Seat, seatName, useAbsence } from "./Seat";
import { question, Status } from "./Status";
import { roomTools } from "./tools";
import type { Room, Visit } from "./useRoom";

/** With less time than this, or a low clock, nobody wants to wait for the seeds. */
const hurryMs = 30_000;

/** A watcher keeps up with whichever player is short of time. */
function inAHurry({ clock, running, left, you }: Room): boolean {
  return clock !== null && running && (you ? ofSide(left, you) : Math.min(...left)) < Math.max(hurryMs, lowMs(clock));
}

const buttons = (tools: ToolProps[]) => tools.map((tool) => <Tool key={tool.icon} {...tool} look="row" />);

export function RoomView({ id, visit }: { id: string; visit: Visit }) {
  const { room, pending } = visit;
  const { you, watchers, fixture } = room;
  const hurried = inAHurry(room);
  const { outcome, gathering } = pending ?? room;
  const line = { start: room.start, moves: pending ? [...room.moves, pending] : room.moves, outcome, gathering };
  const playback = usePlayback(line, (move) => move.side !== you && !hurried);
  const { frame, settled } = playback;
  const result = useResult(explained(room, room.leaver), playback);
  const [turned, turn] = useTurned(id);
  const [explanation, setExplanation] = useState("");
  const [stopping, setStopping] = useState(false);
  const [leaving, setLeaving] = useState<"resign" | "call-off">();
  const absence = useAbsence(visit, you && opposite(you));
  const live = room.stage === "playing";
  const playing = live && you !== null;
  const home = you ?? "south";
  const bottom = turned ? opposite(home) : home;

  // Looking back must not cost a player time unawares.
  useEffect(() => {
    if (room.running && room.options) playback.goTo(line.moves.length);
  }, [room.step]);
  useEffect(() => {
    if (hurried) play(line.moves.at(-1)?.harvest.length ? "harvest" : "seeds");
  }, [line.moves.length]);
  useEffect(() => setLeaving((was) => (was === "call-off" ? undefined : was)), [room.canCallOff]);
  useEffect(() => setExplanation(""), [visit.note, live]);
  useEffect(() => {
    attendance.set({ playing });
    return () => attendance.set({ playing: false });
  }, [playing]);

  const tools = roomTools(id, visit, playback, absence === 0);
  const { answers } = tools;
  const turning: ToolProps = { icon: "turn", label: t("play.turn"), onClick: turn };
  const resign: ToolProps = {
    icon: "resign",
    label: t(room.canCallOff ? "room.off" : "play.resign"),
    disabled: visit.trouble !== undefined,
    onClick: () => setLeaving(room.canCallOff ? "call-off" : "resign"),
  };
  // The computer may agree at once, so there is no taking the offer back.
  const stop = room.seats.some(({ level }) => level > 0)
    ? { ...tools.stop, onClick: () => setStopping(true) }
    : tools.stop;
  const all = playing ? [...tools.takeBack, stop, resign, turning] : [turning];
  const onward: ToolProps = fixture ? standingsTool(fixture) : { icon: "plus", label: t("play.new"), href: "/friends" };
  const after = [
    ...(fixture ? [onward] : tools.rematch),
    ...tools.review.map((tool) => ({ ...tool, label: t("review.short") })),
  ];
  const usual = result.over ? after : playing ? [...tools.takeBack, resign] : [turning];
  const asked = question(room, absence);

  return (
    <Table
      title={sides.map((side) => isolated(seatName(room, side))).join(" – ")}
      rules={room.rules}
      playback={playback}
      bottom={bottom}
      bar={(side) => (
        <>
          {fixture && side !== bottom && <FixtureLine room={room} fixture={fixture} />}
          <Seat key={side} visit={visit} playback={playback} side={side}>
            {side !== bottom && watchers > 0 && (
              <span class="room-audience soft" role="img" aria-label={t("room.watchers", { Count: watchers })}>
                <Icon name="people" />
                {watchers}
              </span>
            )}
          </Seat>
        </>
      )}
      board={{
        // A board that is not told the move shows its position at once.
        last: hurried && settled.ply !== frame.ply ? undefined : frame.last,
        options: frame.outcome && !pending ? room.options : undefined,
        onPlay: visit.play,
        onExplain: setExplanation,
      }}
      status={<Status visit={visit} playback={playback} absence={absence} explanation={explanation} />}
      result={result}
      player={you ?? undefined}
      name={(side) => seatName(room, side)}
      next={
        <>
          {room.offer && you && <p class="room-question">{asked}</p>}
          {fixture && you && <AfterFixture fixture={fixture} />}
          <div class="room-answers">
            {buttons(answers)}
            {buttons(tools.review.map((tool) => ({ ...tool, primary: !room.offer && !fixture })))}
            {buttons(tools.rematch)}
            {!room.offer && <Tool look="row" {...onward} primary={fixture !== undefined} />}
          </div>
        </>
      }
      notice={
        live &&
        answers.length > 0 && (
          <div class="card room-offer">
            <p class="room-question">{asked || room.outcome.reason}</p>
            <div class="room-answers">{buttons(answers)}</div>
          </div>
        )
      }
      aside={
        watchers > 0 && (
          <p class="room-watchers soft">
            <Icon name="people" />
            {t("room.watchers", { Count: watchers })}
          </p>
        )
      }
      analysis={live ? undefined : tools.analysis}
      tools={all}
      quick={answers.length > 0 ? answers : usual}
      more={live ? all : [turning, tools.analysis, onward]}
    >
      {stopping && playing && (
        <StopQuestion
          score={room.stopScore}
          lone={home}
          act={() => tools.stop.onClick?.()}
          onClose={() => setStopping(false)}
        />
      )}
      {leaving === "call-off" && (
        <Confirm
          title={t("room.off.title")}
          text={t("room.off.text")}
          answers={[{ label: t("room.off"), act: () => visit.send({ type: "call-off" }) }]}
          refusal={t("play.on")}
          onClose={() => setLeaving(undefined)}
        />
      )}
      {leaving === "resign" && live && (
        <Confirm
          title={t("play.resign.title")}
          text={t("play.resign.text")}
          answers={[{ label: t("play.resign"), act: () => visit.send({ type: "resign" }) }]}
          refusal={t("play.on")}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </Table>
  );
}
