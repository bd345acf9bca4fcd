import { ofSide, sides } from "../api/game";
import type { Review, Side } from "../api/generated";
import { percent, t } from "../i18n";
import { faultKinds, faultName, Shape } from "./faults";

/** Each side's accuracy and faults. It is also the key to the graph's shapes. */
export function Summary({ review, name }: { review: Review; name: (side: Side) => string }) {
  const accuracy = (side: Side) => {
    const figure = ofSide(review.accuracy, side);
    return figure === null ? "–" : percent(figure / 100);
  };
  return (
    <table class="review-summary">
      <thead>
        <tr>
          <td />
          {sides.map((side) => (
            <th key={side} scope="col" title={name(side)}>
              <bdi class="clipped">{name(side)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr class="review-accuracy">
          <th scope="row">{t("review.accuracy")}</th>
          {sides.map((side) => (
            <td key={side}>{accuracy(side)}</td>
          ))}
        </tr>
        {faultKinds.map((kind) => (
          <tr key={kind}>
            <th scope="row">
              <Shape verdict={kind} />
              {faultName(kind)}
            </th>
            {sides.map((side) => (
              <td key={side}>
                {review.moves.filter(({ verdict, account }) => verdict === kind && account.side === side).length}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
