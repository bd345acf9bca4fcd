import { sides } from "../api/game";
import type { Review, Side } from "../api/generated";
import { t } from "../i18n";
import { countReview, disown } from "../study/reviewed";
import { Dialog } from "../ui/Dialog";
import { navigate } from "../ui/router";
import type { Cast, Subject } from "./subject";

interface WhoseGameProps {
  review: Review;
  subject: Subject;
  cast: Cast;
  onLeave: () => void;
  onClose: () => void;
}

/** A record, or a game at one device, counts for the player only once they say which side they were. */
export function WhoseGame({ review, subject, cast, onLeave, onClose }: WhoseGameProps) {
  function choose(side?: Side): void {
    if (side) countReview(review, subject, side);
    else disown(review, subject);
    onLeave();
    navigate("/progress");
  }
  return (
    <Dialog title={t("training.title")} onClose={onClose}>
      <p>{t("training.whose")}</p>
      <div class="study-pair">
        {sides.map((side) => (
          <button key={side} type="button" class="button primary" onClick={() => choose(side)}>
            <bdi class="clipped">{cast.name(side)}</bdi>
          </button>
        ))}
      </div>
      <button type="button" class="button" onClick={() => choose()}>
        {t("training.whose.neither")}
      </button>
    </Dialog>
  );
}
