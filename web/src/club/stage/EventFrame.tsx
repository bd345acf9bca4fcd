import type { ComponentChildren } from "preact";
import type { TournamentHeading } from "../../api/generated";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { useTitle } from "../../ui/router";
import { Problem } from "../ClubFrame";
import { tournamentPath } from "../tournament/useTournament";
import type { Asked } from "../useAsked";

export interface EventProps {
  club: string;
  id: string;
}

export function Unreachable({ club, text }: { club: string; text: string }) {
  return (
    <Notice alone icon="cup" title={t("club.unavailable")} text={text}>
      <a class="button primary" href={`/club/${club}`}>
        {t("club.back")}
      </a>
    </Notice>
  );
}

interface EventFrameProps<T> {
  club: string;
  asked: Asked<T>;
  title: string;
  /** A class for the page. */
  look: string;
  /** They go beside the heading. */
  tools?: (event: T) => ComponentChildren;
  children: (event: T) => ComponentChildren;
}

/** A page that shows one side of a tournament, and leads back to it. */
export function EventFrame<T extends TournamentHeading>(props: EventFrameProps<T>) {
  const { club, title } = props;
  const { value, failure } = props.asked;
  useTitle([title, value?.settings.name].filter(Boolean).join(" · "));
  if (!value) return failure ? <Unreachable club={club} text={failure.message} /> : null;
  return (
    <div class={`page club-page ${props.look}`}>
      <div class="club-head">
        <a class="club-back" href={tournamentPath(club, value.id)}>
          <Icon name="previous" />
          <bdi class="clipped">{value.settings.name}</bdi>
        </a>
        <h1>{title}</h1>
        <div class="club-tools">{props.tools?.(value)}</div>
      </div>
      <Problem of={failure} />
      {props.children(value)}
    </div>
  );
}
