import type { VNode } from "preact";
import { t } from "../i18n";
import { Notice } from "../ui/Notice";
import { useClubPages } from "./useClubPages";

export function ClubSection({ path, otherwise }: { path: string; otherwise: VNode }) {
  const { pages, failed } = useClubPages();
  if (pages) return pages.clubPage(path) ?? otherwise;
  return failed ? <Notice alone icon="people" title={t("app.clubs.away")} text={t("error.offline")} /> : null;
}
