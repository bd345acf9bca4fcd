import { call } from "../api/client";
import type { Pit } from "../api/game";
import { type Example, type Position, ruleSets } from "../api/generated";
import { Diagram } from "../board/Diagram";
import { t } from "../i18n";
import { useTitle } from "../ui/router";
import { Fetched } from "./Fetched";
import "./book.css";

/** Each has a paragraph, an example and a lesson under the same name. */
const chapters = ["sowing", "lap", "harvest", "chains", "grand-slam", "feeding"] as const;
const endings = ["majority", "famine", "circle"];
const otherNames =
  "adi, aji, awari, awèlé, awere, ayo, ayoayo, dagboprou, dagh, érhérhé kale, ichwe, igori, kale, ma, ogori, oura, oure ngon, shayo, urin, walu, wari, warri, wolo, wora, woro";

type Examples = Record<(typeof chapters)[number], Example>;

export function RulesPage() {
  useTitle(t("book.title"));
  return (
    <Fetched ask={(signal) => call("listExamples", {}, signal)}>
      {(examples) => <Book examples={examples as Examples} />}
    </Fetched>
  );
}

function Picture({ position, marked }: { position: Position; marked?: Pit[] }) {
  const rows = { South: position.pits.slice(0, 6).join(", "), North: position.pits.slice(6).join(", ") };
  return <Diagram position={position} marked={marked} label={t("book.diagram", rows)} />;
}

function Figure({ before, move }: Example) {
  const reaped = [...move.harvest, ...move.cancelled].map(({ pit }) => pit);
  return (
    <figure class="book-figure">
      <div>
        <span class="book-label">{t("book.before")}</span>
        <Picture position={before} marked={[move.pit]} />
      </div>
      <div>
        <span class="book-label">{t("book.after")}</span>
        <Picture position={move.after} marked={reaped.length > 0 ? reaped : move.sown.slice(-1)} />
      </div>
      <figcaption>{move.told}</figcaption>
    </figure>
  );
}

function Practise({ lesson }: { lesson: string }) {
  return (
    <a class="book-practise" href={`/learn/${lesson}`}>
      {t("book.practise", { Lesson: t(`lesson.${lesson}.title`) })}
    </a>
  );
}

function Book({ examples }: { examples: Examples }) {
  return (
    <article class="page book">
      <h1>{t("book.title")}</h1>
      <p class="book-lead">{t("book.intro")}</p>
      <Picture position={examples.sowing.before} />
      <p>{t("book.board")}</p>
      {chapters.map((chapter) => (
        <section key={chapter}>
          <h2>{t(`lesson.${chapter}.title`)}</h2>
          <p>{t(`book.${chapter}`)}</p>
          <Figure {...examples[chapter]} />
          <Practise lesson={chapter} />
        </section>
      ))}
      <section>
        <h2>{t("lesson.endings.title")}</h2>
        {endings.map((ending) => (
          <p key={ending}>
            <strong>{t(`book.${ending}.name`)}</strong> {t(`book.${ending}`)}
          </p>
        ))}
        <p>{t("rule.end.result")}</p>
        <Practise lesson="endings" />
      </section>
      <section>
        <h2>{t("book.sets.title")}</h2>
        <p>{t("book.sets")}</p>
        <dl class="book-sets">
          {ruleSets.map((rules) => (
            <div key={rules}>
              <dt>{t(`rules.${rules}.name`)}</dt>
              <dd>{t(`book.sets.${rules}`)}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section>
        <h2>{t("book.history.title")}</h2>
        <p>{t("book.history.home")}</p>
        <p>{t("book.history.today")}</p>
        <p>{t("book.names")}</p>
        <p class="book-names">{otherNames}</p>
      </section>
      <p class="book-end">
        <a class="button primary" href="/">
          {t("learn.play")}
        </a>
        <a class="button" href="/learn">
          {t("learn.all")}
        </a>
      </p>
    </article>
  );
}
