// Everything about players, clubs and tournaments. It is fetched only by those who go there.

import type { VNode } from "preact";
import { t } from "../i18n";

/** Each page's path, and the page for the parts of it in brackets. */
const pages: [RegExp, (...parts: string[]) => VNode][] = [[/^\/clubs$/, () => <h1>{t("game.name")}</h1>]];

export function clubPage(path: string): VNode | undefined {
  for (const [pattern, page] of pages) {
    const found = pattern.exec(path);
    if (found) return page(...found.slice(1));
  }
}
