import { useEffect, useState } from "preact/hooks";
import { call } from "../api/client";
import { messageOf } from "../api/error";
import { ofSide, opposite } from "../api/game";
import type { Invitation, Side } from "../api/generated";
import { NameField, playerName } from "../friends/name";
import { t } from "../i18n";
import { PhonesNote } from "../phones/Phones";
import { CopyLink } from "../ui/CopyLink";
import { Icon } from "../ui/Icon";
import { QrCode } from "../ui/QrCode";
import { useTitle } from "../ui/router";
import { reading } from "../ui/time";
import type { Room, Visit } from "./useRoom";
import "./waiting.css";

/** The maker's page, until somebody accepts. */
export function Inviting({ id, visit, onCancel }: { id: string; visit: Visit; onCancel: () => void }) {
  const { room, trouble } = visit;
  const [invitation, setInvitation] = useState<Invitation>();
  const [failure, setFailure] = useState("");
  useTitle(t("room.invite.title"));
  function invite(): void {
    setFailure("");
    call("invitation", { id }).then(setInvitation, (error) => setFailure(messageOf(error)));
  }
  useEffect(() => {
    if (!trouble) invite();
  }, [id, trouble]);
  const scannable = invitation && !invitation.localOnly;

  return (
    <div class="page">
      <div class="card waiting" data-wide={scannable}>
        <div class="waiting-main">
          <h1>{t("room.invite.title")}</h1>
          <p class="soft">{t("room.invite.text")}</p>
          {invitation && <CopyLink key={invitation.link} link={invitation.link} />}
          {invitation && <PhonesNote localOnly={invitation.localOnly} onChange={invite} />}
        </div>
        {scannable && <QrCode {...invitation.qr} />}
        <div class="waiting-main">
          <Terms room={room} side={room.you} />
          <div class="waiting-foot">
            <Pulse problem={trouble || visit.note || failure} text={t("room.invite.waiting")} />
            <button type="button" class="button" onClick={onCancel}>
              {t("room.cancel")}
            </button>
          </div>
        </div>
      </div>
    </div>
  );
}

/** A visitor's page, while the seat is free. */
export function Invited({ visit }: { visit: Visit }) {
  const { room } = visit;
  const { name } = playerName.use();
  const [watching, setWatching] = useState(false);
  const free = room.seats[0].free ? "south" : "north";
  const host = ofSide(room.seats, opposite(free)).name;
  const [before, after] = t("room.invited.by", { Name: "\n" }).split("\n");
  useTitle(t("room.invited"));

  useEffect(() => visit.watch(watching), [watching]);

  function join(event: Event) {
    event.preventDefault();
    visit.send({ type: "join", name });
  }

  return (
    <div class="page">
      <form class="card waiting" onSubmit={join}>
        <div class="waiting-main">
          <span class="portrait">
            <Icon name="people" />
          </span>
          <h1>{host ? [before, <bdi key="host">{host}</bdi>, after] : t("room.invited")}</h1>
          <Terms room={room} side={watching ? null : free} />
          {!watching && <NameField placeholder={t(`side.${free}`)} />}
          <Pulse problem={visit.trouble || visit.note} text={watching ? t("room.watch.waiting") : ""} />
          <div class="waiting-choices">
            {!watching && (
              <button type="submit" class="button primary">
                {t("room.accept")}
              </button>
            )}
            <button key="watch" type="button" class="button" onClick={() => setWatching(!watching)}>
              {t(watching ? "room.watch.not" : "room.watch")}
            </button>
          </div>
        </div>
      </form>
    </div>
  );
}

function Pulse({ problem, text }: { problem: string | undefined; text: string }) {
  return (
    <p role="status" class={problem ? "problem" : "waiting-pulse soft"}>
      {problem || text}
    </p>
  );
}

function Terms({ room: { rules, clock }, side }: { room: Room; side: Side | null }) {
  const time = clock && { Time: reading(clock.initial * 1000), Seconds: clock.increment };
  return (
    <dl class="waiting-terms">
      <dt>{t("setup.rules")}</dt>
      <dd>
        {t(`rules.${rules}.name`)} <small class="soft">{t(`rules.${rules}.about`)}</small>
      </dd>
      <dt>{t("friends.clock")}</dt>
      <dd>{time ? t(time.Seconds ? "room.clock.plus" : "room.clock.each", time) : t("friends.untimed")}</dd>
      {side && <dt>{t("setup.side")}</dt>}
      {side && <dd>{t(`setup.side.${side}`)}</dd>}
    </dl>
  );
}
