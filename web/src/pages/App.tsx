import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { AnalysisPage } from "../analysis/AnalysisPage";
import { retryMs } from "../api/error";
import { DrillPage } from "../drills/DrillPage";
import { FriendsPage } from "../friends/FriendsPage";
import { browserLanguage, isLanguage, type Language, language, loadLanguage, t } from "../i18n";
import { GlossaryPage } from "../learn/GlossaryPage";
import { LessonPage } from "../learn/LessonPage";
import { LessonsPage } from "../learn/LessonsPage";
import { RulesPage } from "../learn/RulesPage";
import { Arriving } from "../offline/Arriving";
import { attendance } from "../player/attendance";
import { PuzzlesPage } from "../puzzles/PuzzlesPage";
import { ReviewPage } from "../review/ReviewPage";
import { RoomPage } from "../room/RoomPage";
import { settings } from "../settings";
import { site } from "../site";
import { StudyPart } from "../study/StudyPart";
import { Header } from "../ui/Header";
import { Notice } from "../ui/Notice";
import { useAddress, useTitle } from "../ui/router";
import { SettingsDialog } from "../ui/SettingsDialog";
import { ClubSection } from "./ClubSection";
import { GamesPage } from "./GamesPage";
import { GamePage } from "./game/GamePage";
import { HomePage } from "./home/HomePage";
import { Porter } from "./Porter";

function route(path: string) {
  if (/^\/(clubs?|me|join|sign-in)(\/|$)/.test(path)) {
    return site.server ? <ClubSection path={path} otherwise={<NotFoundPage />} /> : <NoServerPage />;
  }
  const [, section, id] = path.match(/^\/([a-z]*)(?:\/([\w-]+))?\/?$/) ?? [];
  switch (id ? `${section}/:id` : section) {
    case "":
      return <HomePage />;
    case "game/:id":
      return id && <GamePage id={id} />;
    case "friends":
      return site.server ? <FriendsPage /> : <NoServerPage />;
    case "room/:id":
      return site.server ? id && <RoomPage id={id} /> : <NoServerPage />;
    case "games":
      return <GamesPage />;
    case "learn":
      return <LessonsPage />;
    case "learn/:id":
      return id === "glossary" ? <GlossaryPage /> : id && <LessonPage id={id} />;
    case "analysis":
      return <Aided page={<AnalysisPage />} />;
    case "review":
      return <Aided page={<ReviewPage />} />;
    case "puzzles":
      return <PuzzlesPage />;
    case "drills":
      return <DrillPage />;
    case "progress":
      return <StudyPart show={({ ProgressPage }) => <ProgressPage />} />;
    case "repertoire":
      return <Aided page={<StudyPart show={({ RepertoirePage }) => <RepertoirePage />} />} />;
    case "rules":
      return <RulesPage />;
    default:
      return <NotFoundPage />;
  }
}

/** A page on which the engine gives advice. */
function Aided({ page }: { page: VNode }) {
  if (!attendance.use().rated) return page;
  return <Notice alone icon="cup" title={t("room.unaided")} text={t("room.unaided.text")} />;
}

function NotFoundPage() {
  useTitle(t("app.lost.title"));
  return (
    <Notice alone icon="seed" title={t("app.lost.title")} text={t("app.lost.text")}>
      <a class="button primary" href="/">
        {t("app.lost.home")}
      </a>
    </Notice>
  );
}

function NoServerPage() {
  useTitle(t("friends.title"));
  return (
    <Notice alone icon="people" title={t("app.serverless.title")} text={t("app.serverless.text")}>
      <a class="button primary" href="/">
        {t("app.lost.home")}
      </a>
    </Notice>
  );
}

/** The language whose messages have arrived, if any. */
function useLanguage(wanted: Language): Language | undefined {
  const [loaded, setLoaded] = useState<Language>();
  const [failures, setFailures] = useState(0);
  // Depending on what is loaded puts it right when two requests are answered out of order.
  useLayoutEffect(() => {
    if (loaded === wanted) return;
    loadLanguage(wanted).then(
      () => setLoaded(language()),
      () => setTimeout(() => setFailures(failures + 1), retryMs),
    );
  }, [wanted, loaded, failures]);
  return loaded;
}

const barColours = [...document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')].map((tag) => ({
  tag,
  own: tag.content,
}));

/** The browser's bars follow a theme that was chosen, and otherwise the system's. */
function showTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  const chosen = barColours.find(({ tag }) => tag.media.includes(theme));
  for (const { tag, own } of barColours) tag.content = chosen?.own ?? own;
}

export function App() {
  const { language: chosen, theme } = settings.use();
  const spoken = useLanguage(chosen && isLanguage(chosen) ? chosen : browserLanguage());
  const address = useAddress();
  const [path = ""] = address.split("?");
  const [settingsOpen, setSettingsOpen] = useState(false);

  useLayoutEffect(() => showTheme(theme), [theme]);

  // The link that led here is gone with its page, so the focus starts again at the new one.
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    if (address && !main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [address]);

  if (!spoken) return null;
  return (
    <div class="shell">
      <Header address={address} onSettings={() => setSettingsOpen(true)} />
      {site.server && <Porter key={spoken} path={path} />}
      <main key={spoken + address} ref={main} tabIndex={-1}>
        {route(path)}
      </main>
      <Arriving path={path} />
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </div>
  );
}
