import { call } from "../api/client";
import { isolated, languageTag, t } from "../i18n";
import { currentSearch } from "../ui/router";
import { ClubFrame, Problem } from "./ClubFrame";
import { useAsked } from "./useAsked";
import { useClub } from "./useClub";

export function LogPage({ id }: { id: string }) {
  return (
    <ClubFrame club={useClub(id)} title={t("club.log")} only="hosts">
      {() => <Changes club={id} />}
    </ClubFrame>
  );
}

const shown = (name: string) => isolated(name || t("club.nameless"));

function Changes({ club }: { club: string }) {
  const before = Number(new URLSearchParams(currentSearch()).get("before")) || undefined;
  const { value, failure } = useAsked((signal) => call("memberLog", { club, before }, signal));
  if (!value) return <Problem of={failure} />;
  const when = new Intl.DateTimeFormat(languageTag(), { dateStyle: "medium", timeStyle: "short" });
  return (
    <>
      <ol class="card member-log">
        {value.changes.map(({ id, time, deed, actor, member, was }) => (
          <li key={id}>
            <span>{t(`club.deed.${deed}`, { Actor: shown(actor), Member: shown(member), Was: shown(was) })}</span>{" "}
            <time class="soft" dateTime={time}>
              {when.format(new Date(time))}
            </time>
          </li>
        ))}
      </ol>
      {value.more && (
        <a class="button" href={`/club/${club}/log?before=${value.changes.at(-1)?.id}`}>
          {t("club.log.earlier")}
        </a>
      )}
    </>
  );
}
