import { useState } from "preact/hooks";
import { call } from "../../api/client";
import type { Me, SignInOwner } from "../../api/generated";
import { syncDevice } from "../../device/device";
import { isolated, t } from "../../i18n";
import { become, sendAll } from "../../player/me";
import { hasProgress } from "../../player/progress";
import { Switch } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { moveOn, useNavigation, useTitle } from "../../ui/router";
import { Problem } from "../ClubFrame";
import { useAsked, useDoing } from "../useAsked";
import { useMe } from "../useMe";
import { deviceLabel } from "./label";

/** The secret is after the #, which a browser sends to no server. */
const tokenHere = () => location.hash.slice(1);

export function SignInPage() {
  const [token, setToken] = useState(tokenHere);
  useNavigation(() => location.hash && setToken(tokenHere()));
  useTitle(t("me.in"));
  return <SignIn key={token} token={token} />;
}

/** Opening the link spends nothing, since a messenger's preview or a camera's own browser may open it first. */
function SignIn({ token }: { token: string }) {
  const { me, problem } = useMe();
  const { value: owner, failure } = useAsked((signal) => call("readSignIn", { token }, signal));
  if (me && owner) return <Question token={token} me={me} owner={owner} />;
  const why = failure?.message || problem;
  return why ? (
    <Notice alone icon="link" title={t("me.in.failed")} text={why}>
      <a class="button primary" href="/">
        {t("app.lost.home")}
      </a>
    </Notice>
  ) : null;
}

function Question({ token, me, owner }: { token: string; me: Me; owner: SignInOwner }) {
  // On a device that others use, what its guest has played is seldom the newcomer's.
  const [keep, setKeep] = useState(me.players.length === 0);
  const { value: played } = useAsked(async () => hasProgress() || (await call("listGames", {})).games.length > 0);
  const { run, busy, problem } = useDoing();
  const signIn = () =>
    run(async () => {
      await sendAll();
      const now = await call("useSignIn", { token, keep, label: deviceLabel() });
      const next = owner.club ? `/club/${owner.club}` : "/me";
      become(now, next);
      if (now.space !== me.space) return;
      void syncDevice();
      moveOn(next); // Back must not find the secret
    });
  return (
    <div class="page">
      <section class="card me-stack me-greeting">
        <span class="portrait">
          <Icon name="person" />
        </span>
        <h1>{t("me.in.title", { Name: isolated(owner.name) })}</h1>
        <p class="soft">{t("me.in.text")}</p>
        {me.name && !owner.here && <p class="soft">{t("me.in.beside", { Name: isolated(me.name) })}</p>}
        {!me.name && !owner.here && played && <Switch label={t("me.in.keep")} on={keep} onChange={setKeep} />}
        <div class="dialog-answers">
          <button type="button" class="button" onClick={() => moveOn("/")}>
            {t("me.in.no")}
          </button>
          <button type="button" class="button primary" aria-disabled={busy} onClick={signIn}>
            {t("me.in.yes")}
          </button>
        </div>
        <Problem of={problem} />
      </section>
    </div>
  );
}
