import { gamesAreOnDevice } from "../api/sides";
import { deviceState } from "../device/device";
import { percent, t } from "../i18n";
import { newGame } from "../pages/useNewGame";
import { site } from "../site";
import "./offline.css";

const pits = [0, 1, 2, 3, 4, 5];
const seeds = [0, 1, 2, 3];

/** The pages that have nothing to show without the core. A server answers for all but the games kept on the device. */
const waitingPages = site.server ? /^\/(games?|review)\b/ : /^\/(games?|review|learn|puzzles|analysis|rules)\b/;

/** While something waits for the core, a row of pits fills with seeds as it arrives. */
export function Arriving({ path }: { path: string }) {
  const { stage, loaded } = deviceState.use();
  const { asked } = newGame.use();
  if (stage !== "loading" || (site.server && !gamesAreOnDevice()) || !(asked || waitingPages.test(path))) return null;
  const sown = loaded * pits.length * seeds.length;
  return (
    <aside class="card arriving" data-asked={asked}>
      <strong role="status">{t("offline.arriving")}</strong>
      <div
        class="arriving-row"
        role="progressbar"
        aria-label={t("offline.arriving")}
        aria-valuenow={Math.round(100 * loaded)}
      >
        {pits.map((pit) => (
          <span key={pit}>
            {seeds.map((seed) => (
              <i key={seed} data-sown={pit * seeds.length + seed < sown} />
            ))}
          </span>
        ))}
      </div>
      <small class="soft">
        {percent(loaded)} · {t(asked ? "offline.arriving.game" : "offline.arriving.once")}
      </small>
    </aside>
  );
}
