import { t } from "../i18n";
import { useTitle } from "../ui/router";
import { Practise } from "./RulesPage";

/** Each word's message, its name if that is not beside it, and the lesson that teaches it. */
const entries: [text: string, lesson: string, name?: string][] = [
  ["glossary.pit", "sowing"],
  ["glossary.row", "sowing"],
  ["glossary.sow", "sowing"],
  ["glossary.harvest", "harvest"],
  ["book.chains", "chains", "lesson.chains.title"],
  ["book.grand-slam", "grand-slam", "lesson.grand-slam.title"],
  ["glossary.feed", "feeding"],
  ["book.famine", "starving"],
  ["glossary.circle", "endings"],
  ["glossary.threat", "threats"],
  ["glossary.sacrifice", "sacrifice"],
  ["glossary.kroo", "kroo-counting"],
  ["glossary.tempo", "tempo"],
];

export function GlossaryPage() {
  useTitle(t("glossary.title"));
  return (
    <article class="page book">
      <h1>{t("glossary.title")}</h1>
      <dl class="book-sets">
        {entries.map(([text, lesson, name = `${text}.name`]) => (
          <div key={text}>
            <dt>{t(name).replace(/\.$/, "")}</dt>
            <dd>
              <p>{t(text)}</p>
              <Practise lesson={lesson} />
            </dd>
          </div>
        ))}
      </dl>
      <p class="book-end">
        <a class="button" href="/learn">
          {t("learn.all")}
        </a>
      </p>
    </article>
  );
}
