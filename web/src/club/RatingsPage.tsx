import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { ClubView, RatedMember } from "../api/generated";
import { t } from "../i18n";
import { Notice } from "../ui/Notice";
import { ClubFrame, Problem } from "./ClubFrame";
import { matching } from "./names";
import { RatingGraph } from "./RatingGraph";
import { SearchField } from "./SearchField";
import { useAsked } from "./useAsked";
import { useClub } from "./useClub";

const refreshMs = 30_000;

export function RatingsPage({ id }: { id: string }) {
  return (
    <ClubFrame club={useClub(id)} title={t("club.ratings")}>
      {(club) => <Ratings club={club} />}
    </ClubFrame>
  );
}

function Figure({ rating, provisional }: RatedMember) {
  return (
    <span class="rating" data-provisional={provisional}>
      {rating}
      <span aria-hidden="true">{provisional && "?"}</span>
      {provisional && <span class="sr-only"> {t("club.provisional")}</span>}
    </span>
  );
}

const Unrated = () => <Notice icon="review" title={t("club.unrated")} text={t("club.unrated.text")} />;

function Ratings({ club }: { club: ClubView }) {
  const { value, failure } = useAsked((signal) => call("listRatings", { club: club.id }, signal), refreshMs);
  const [typed, setTyped] = useState("");
  if (!value) return <Problem of={failure} />;
  if (value.members.length === 0) return <Unrated />;
  const placed = value.members.map((member, index) => ({ ...member, place: index + 1 }));
  return (
    <div class="ratings club-narrow">
      <SearchField among={placed.length} typed={typed} onType={setTyped} />
      <div class="card club-table">
        <table>
          <thead>
            <tr>
              <th scope="col">#</th>
              <th scope="col">{t("club.column.name")}</th>
              <th scope="col">{t("club.rating")}</th>
              <th scope="col">{t("club.column.games")}</th>
            </tr>
          </thead>
          <tbody>
            {matching(placed, typed).map((member) => (
              <tr key={member.id} aria-current={member.id === club.me || undefined}>
                <td class="soft">{member.place}</td>
                <th scope="row">
                  <a href={`/club/${club.id}/ratings/${member.id}`}>
                    <bdi>{member.name}</bdi>
                  </a>
                </th>
                <td>
                  <Figure {...member} />
                </td>
                <td class="soft">{member.games}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {placed.some(({ provisional }) => provisional) && <p class="soft">{t("club.provisional.text")}</p>}
    </div>
  );
}

export function RatingPage({ id, member }: { id: string; member: string }) {
  const { value, failure } = useAsked((signal) => call("ratingHistory", { club: id, member }, signal));
  const scoring = (score: number) => value?.points.filter((point) => point.score === score).length;
  return (
    <ClubFrame club={useClub(id)} title={value?.name ?? t("club.rating")}>
      {() => {
        if (!value) return <Problem of={failure} />;
        if (value.points.length === 0) return <Unrated />;
        const figures = [
          [t("club.rating"), <Figure key="now" {...value} />],
          [t("club.won"), scoring(1)],
          [t("club.drawn"), scoring(0.5)],
          [t("club.lost"), scoring(0)],
        ] as const;
        return (
          <div class="card club-card">
            <dl class="club-figures">
              {figures.map(([name, figure]) => (
                <div key={name}>
                  <dt class="soft">{name}</dt>
                  <dd>{figure}</dd>
                </div>
              ))}
            </dl>
            <RatingGraph points={value.points} />
            {value.provisional && <p class="soft">{t("club.provisional.text")}</p>}
          </div>
        );
      }}
    </ClubFrame>
  );
}
