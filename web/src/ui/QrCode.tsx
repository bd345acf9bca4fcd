import type { QR } from "../api/generated";
import { t } from "../i18n";
import "./qr-code.css";

/** The blank squares that a scanner needs around a code. */
const quietZone = 4;

export function QrCode({ size, path }: QR) {
  const side = size + 2 * quietZone;
  return (
    <svg class="qr-code" viewBox={`${-quietZone} ${-quietZone} ${side} ${side}`} role="img" aria-label={t("room.qr")}>
      <path d={path} />
    </svg>
  );
}
