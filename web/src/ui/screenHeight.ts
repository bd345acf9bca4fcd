/** Stands in for dvh, which came in Chrome 108. On a phone, vh counts what the address bar covers. */
export function followScreenHeight(): void {
  if (CSS.supports("height", "100dvh")) return;
  const measure = () => document.documentElement.style.setProperty("--screen-height", `${innerHeight}px`);
  measure();
  addEventListener("resize", measure);
}
