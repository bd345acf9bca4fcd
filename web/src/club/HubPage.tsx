import type { ClubView } from "../api/generated";
import { t } from "../i18n";
import { homeworkWay } from "../pages/home/homework";
import { Tool } from "../ui/Tool";
import { ClubFrame } from "./ClubFrame";
import { Tournaments } from "./tournament/Tournaments";
import { useClub } from "./useClub";
import { Way } from "./Way";

/** A pupil who waits on this page sees what the teacher sets. */
const refreshMs = 15_000;

export function HubPage({ id }: { id: string }) {
  const asked = useClub(id, refreshMs);
  const settings = <Tool look="icon" icon="more" label={t("club.settings")} href={`/club/${id}/settings`} />;
  return (
    <ClubFrame club={asked} tools={asked.value?.role && settings}>
      {(club) => (
        <div class="hub">
          <div class="hub-main">
            {!club.role && <p class="soft">{t("club.visiting")}</p>}
            {club.role === "host" && club.members.length === 1 && <Beginning id={id} />}
            {club.role === "member" && <Homework club={club} />}
            <Tournaments club={club} />
          </div>
          <Sections club={club} />
        </div>
      )}
    </ClubFrame>
  );
}

function Beginning({ id }: { id: string }) {
  return (
    <section class="card club-card">
      <h2>{t("club.begin.title")}</h2>
      <p class="soft">{t("club.begin.text")}</p>
      <div class="club-buttons">
        <Tool look="row" primary icon="link" label={t("club.begin.code")} href={`/club/${id}/invite`} />
        <a class="button" href={`/club/${id}/list`}>
          {t("club.list.title")}
        </a>
      </div>
    </section>
  );
}

function Homework({ club }: { club: ClubView }) {
  if (club.homework.length === 0) return null;
  return (
    <section class="club-section">
      <h2>{t("club.homework")}</h2>
      <div class="club-ways">
        {club.homework.map(homeworkWay).map(({ text, ...way }) => (
          <Way key={way.href} {...way}>
            {text}
          </Way>
        ))}
      </div>
    </section>
  );
}

function Sections({ club: { id, role, members } }: { club: ClubView }) {
  return (
    <nav class="club-ways hub-sections" aria-label={t("club.sections")}>
      {role && (
        <Way href={`/club/${id}/members`} icon="people" title={t("club.members")}>
          {t("club.members.count", { Count: members.length })}
        </Way>
      )}
      <Way href={`/club/${id}/ratings`} icon="review" title={t("club.ratings")}>
        {t("club.ratings.about")}
      </Way>
      {role === "host" && (
        <>
          <Way href={`/club/${id}/class`} icon="learn" title={t("club.class")}>
            {t("club.class.about")}
          </Way>
          <Way href={`/club/${id}/invite`} icon="link" title={t("club.invite")}>
            {t("club.invite.about")}
          </Way>
        </>
      )}
    </nav>
  );
}
