import { useId, useState } from "preact/hooks";
import { call } from "../api/client";
import type { FoundClub } from "../api/generated";
import { isolated, t } from "../i18n";
import { owner } from "../player/me";
import { Icon } from "../ui/Icon";
import { moveOn, navigate, useTitle } from "../ui/router";
import { Problem } from "./ClubFrame";
import { useAsked, useDoing } from "./useAsked";
import { WithName } from "./WithName";

/** Takes a code, and leads on only if it is a club's. */
export function CodeForm() {
  const [code, setCode] = useState("");
  const { busy, problem, run } = useDoing();
  const id = useId();
  function submit(event: Event): void {
    event.preventDefault();
    void run(async () => navigate(`/join/${(await call("findClub", { code })).code}`));
  }
  return (
    <form class="club-line" onSubmit={submit}>
      <label class="labelled" for={id}>
        {t("club.code")}
      </label>
      <input
        id={id}
        class="field club-code-field"
        required
        autoComplete="off"
        autoCapitalize="characters"
        autoCorrect="off"
        spellcheck={false}
        placeholder="····-····"
        value={code}
        onInput={(event) => setCode(event.currentTarget.value)}
      />
      <button type="submit" class="button primary" aria-disabled={busy}>
        {t("club.join")}
      </button>
      <Problem of={problem} />
    </form>
  );
}

export function JoinPage({ problem = "" }: { problem?: string }) {
  useTitle(t("club.join.title"));
  return (
    <div class="page">
      <div class="card club-card club-door">
        <Icon name="people" />
        <h1>{t("club.join.title")}</h1>
        {problem ? <Problem of={problem} /> : <p class="soft">{t("club.join.about")}</p>}
        <CodeForm />
      </div>
    </div>
  );
}

/** Where a club's link and QR code lead. */
export function InvitedPage({ code }: { code: string }) {
  const { value: club, failure } = useAsked(async (signal) => {
    const found = await call("findClub", { code }, signal);
    if (found.id) moveOn(`/club/${found.id}`);
    return found;
  });
  if (!club) return failure ? <JoinPage problem={failure.message} /> : null;
  return (
    <WithName>
      <Welcome {...club} />
    </WithName>
  );
}

function Welcome({ name, code }: FoundClub) {
  useTitle(name);
  const Name = isolated(owner.use().name);
  const { busy, problem, run } = useDoing();
  const join = () => run(async () => moveOn(`/club/${(await call("joinClub", { code })).id}`));
  return (
    <div class="page">
      <div class="card club-card club-door">
        <Icon name="people" />
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p class="soft">{t("club.join.seen")}</p>
        <button type="button" class="button primary" aria-disabled={busy} onClick={join}>
          {t("club.join.as", { Name })}
        </button>
        <Problem of={problem} />
        <a class="button quiet" href="/me">
          {t("club.join.other")}
        </a>
      </div>
    </div>
  );
}
