import { t } from "../i18n";

/** By place or people. A name comes here only with a source, which book.names.source gives. */
const placed = {
  "cape-verde": "ouril, uril, ouri",
  mali: "wari",
  "ivory-coast": "awalé",
  ghana: "oware",
  ewe: "adji",
  yoruba: "ayò, ayo olopon",
  igbo: "ncho, ókwè",
  antilles: "warri",
  portugal: "ouri",
  catalonia: "aualé",
};

const unplaced =
  "adi, aji, awari, awèlé, awere, dagboprou, dagh, érhérhé kale, ichwe, igori, kale, ma, ogori, oura, oure ngon, shayo, urin, walu, wolo, wora, woro";

export function Names() {
  return (
    <>
      <p>{t("book.names")}</p>
      <dl class="book-places">
        {Object.entries(placed).map(([place, names]) => (
          <div key={place}>
            <dt>{t(`book.place.${place}`)}</dt>
            <dd>{names}</dd>
          </div>
        ))}
      </dl>
      <p>{t("book.names.source")}</p>
      <p class="book-names">{unplaced}</p>
    </>
  );
}
