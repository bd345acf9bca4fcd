import { call } from "../api/client";
import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import { moveOn, useTitle } from "../ui/router";
import { Problem } from "./ClubFrame";
import { CodeForm } from "./JoinPage";
import { NameForm } from "./NameForm";
import { useAsked } from "./useAsked";
import { Way } from "./Way";
import { WithName } from "./WithName";

export function ClubsPage() {
  useTitle(t("club.title"));
  const { value, failure } = useAsked((signal) => call("listClubs", {}, signal));
  if (!value && !failure) return null;
  const clubs = value?.clubs ?? [];
  return (
    <div class="page club-page">
      <h1>{t("club.title")}</h1>
      <Problem of={failure} />
      {clubs.length === 0 ? (
        <p class="soft">{t("club.about")}</p>
      ) : (
        <nav class="club-ways" aria-label={t("club.mine")}>
          {clubs.map(({ id, name, role }) => (
            <Way key={id} href={`/club/${id}`} icon={role === "host" ? "stool" : "people"} title={name}>
              {t(role === "host" ? "club.you.host" : "club.you.member")}
            </Way>
          ))}
        </nav>
      )}
      <div class="club-pair">
        <section class="card club-card">
          <h2>{t("club.join.title")}</h2>
          <p class="soft">{t("club.join.about")}</p>
          <CodeForm />
        </section>
        <section class="card club-card">
          <h2>{t("club.make.title")}</h2>
          <p class="soft">{t("club.make.about")}</p>
          <a class="button" href="/clubs/new">
            <Icon name="plus" />
            {t("club.make.title")}
          </a>
        </section>
      </div>
    </div>
  );
}

export function NewClubPage() {
  useTitle(t("club.make.title"));
  async function make(name: string): Promise<void> {
    const { id } = await call("createClub", { name });
    moveOn(`/club/${id}`);
  }
  return (
    <WithName>
      <div class="page">
        <div class="card club-card club-door">
          <Icon name="stool" />
          <h1>{t("club.make.title")}</h1>
          <p class="soft">{t("club.make.private")}</p>
          <NameForm label={t("club.name")} verb={t("club.make")} placeholder={t("club.name.example")} onName={make} />
        </div>
      </div>
    </WithName>
  );
}
