import type { ComponentChildren } from "preact";
import { isOffline } from "../../api/error";
import type { ClubView, TournamentRequest } from "../../api/generated";
import { t } from "../../i18n";
import { ClubFrame, Problem } from "../ClubFrame";
import { Unreachable } from "../stage/EventFrame";
import type { Asked } from "../useAsked";
import { useClub } from "../useClub";
import { DeleteTournament } from "./DeleteTournament";
import type { Desk } from "./desk";
import { everybody, tournamentPath, useTournament } from "./useTournament";

interface DeskFrameProps {
  request: TournamentRequest;
  /** With one it is a host's page, which leads back to the tournament's. */
  title?: string;
  children: (desk: Desk) => ComponentChildren;
}

/** A page of a tournament, once it and its club have arrived. */
export function DeskFrame(props: DeskFrameProps) {
  const asked = useClub(props.request.club);
  if (!asked.value) return <ClubFrame club={asked}>{() => null}</ClubFrame>;
  return <Following {...props} asked={asked} club={asked.value} />;
}

function Following(props: DeskFrameProps & { asked: Asked<ClubView>; club: ClubView }) {
  const { request, title, children, asked, club } = props;
  const hosts = club.role === "host";
  // A host rearranges whole rounds, and so must have all of one.
  const { value: view, failure, reload } = useTournament(hosts ? { ...request, count: everybody } : request);
  if (!view && !failure) return null;
  if (failure?.code === "not-found") return <Unreachable club={club.id} text={t("desk.gone")} />;
  const away = view && isOffline(failure);
  return (
    <ClubFrame
      club={asked}
      title={title ?? view?.settings.name ?? t("club.unavailable")}
      {...(title && { only: "hosts" })}
      {...(title && view && { back: { href: tournamentPath(club.id, view.id), name: view.settings.name } })}
    >
      {() => (
        <>
          {view ? children({ club, view, hosts, reload, reloadClub: asked.reload }) : <Problem of={failure} />}
          {hosts && failure?.code === "damaged" && (
            <div class="club-buttons">
              <DeleteTournament club={club.id} tournament={request.tournament} />
            </div>
          )}
          {away && (
            <p class="desk-away" role="alert">
              {t("desk.away")}
            </p>
          )}
        </>
      )}
    </ClubFrame>
  );
}
