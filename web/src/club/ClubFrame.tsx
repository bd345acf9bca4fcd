import type { ComponentChildren } from "preact";
import type { ApiError } from "../api/error";
import type { ClubView } from "../api/generated";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { useTitle } from "../ui/router";
import type { Asked } from "./useAsked";

interface ClubFrameProps {
  /** From useClub. */
  club: Asked<ClubView>;
  /** Without one it is the club's own page, which leads back to the list of clubs. */
  title?: string | undefined;
  /** Anybody else is told that the page is not for them. */
  only?: "hosts" | "members";
  /** Where the way back leads, if not to the club. */
  back?: { href: string; name: string };
  /** They go beside the heading. */
  tools?: ComponentChildren;
  children: (club: ClubView) => ComponentChildren;
}

/** A page of a club: its heading and the way back, once the club has arrived, or else why it has not. */
export function ClubFrame({ club: { value: club, failure }, title, only, back, tools, children }: ClubFrameProps) {
  useTitle([title, club?.name].filter(Boolean).join(" · "));
  if (!club) return failure ? <Refused text={failure.message} /> : null;
  if (only === "hosts" && club.role !== "host") return <Refused text={t("error.not-host")} club={club.id} />;
  if (only && !club.role) return <Refused text={t("error.not-member")} club={club.id} />;
  return (
    <div class="page club-page">
      <div class="club-head">
        <a class="club-back" href={back?.href ?? (title ? `/club/${club.id}` : "/clubs")}>
          <Icon name="previous" />
          <bdi class="clipped">{back?.name ?? (title ? club.name : t("club.mine"))}</bdi>
        </a>
        <h1>
          <bdi>{title || club.name}</bdi>
        </h1>
        {tools && <div class="club-tools">{tools}</div>}
      </div>
      <Problem of={failure} />
      {children(club)}
    </div>
  );
}

function Refused({ text, club }: { text: string; club?: string }) {
  return (
    <Notice alone icon="people" title={t("club.unavailable")} text={text}>
      <a class="button primary" href={club ? `/club/${club}` : "/clubs"}>
        {t(club ? "club.back" : "club.mine")}
      </a>
    </Notice>
  );
}

/** Says what went wrong, and takes no room while nothing has. */
export function Problem({ of }: { of: ApiError | string | undefined }) {
  return of ? (
    <p class="problem" role="alert">
      {typeof of === "string" ? of : of.message}
    </p>
  ) : null;
}
