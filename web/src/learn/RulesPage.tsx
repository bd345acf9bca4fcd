import { call } from "../api/client";
import type { Pit } from "../api/game";
import type { Example, Position, RuleOffer } from "../api/generated";
import { Diagram } from "../board/Diagram";
import { offers } from "../friends/rules";
import { t } from "../i18n";
import { useTitle } from "../ui/router";
import { Fetched } from "./Fetched";
import { Names } from "./Names";
import "./book.css";

/** Each has a paragraph, an example and a lesson under the same name. */
const chapters = ["sowing", "lap", "harvest", "chains", "grand-slam", "feeding"] as const;
const endings = ["majority", "famine", "circle"];
type Examples = Record<(typeof chapters)[number], Example> & Partial<Record<string, Example>>;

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
      <figcaption>
        {move.told} {move.outcome.ending && `${move.outcome.reason} ${move.outcome.result}`}
      </figcaption>
    </figure>
  );
}

export function Practise({ lesson }: { lesson: string }) {
  return (
    <a class="book-practise" href={`/learn/${lesson}`}>
      {t("book.practise", { Lesson: t(`lesson.${lesson}.title`) })}
    </a>
  );
}

/** Not by a link to an anchor, since on a file host the page's own address follows the #. */
function goTo(id: string): void {
  const heading = document.getElementById(id);
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

function LocalGame({ offer, examples }: { offer: RuleOffer; examples: Examples }) {
  const { rules, differences, lesson } = offer;
  return (
    <section>
      <h2 id={rules} tabIndex={-1}>
        {t(`rules.${rules}.offer`)}
      </h2>
      {differences.map((difference) => {
        const example = examples[difference];
        return [
          <p key={difference}>{t(`book.differs.${difference}`)}</p>,
          example && <Figure key={`${difference} shown`} {...example} />,
        ];
      })}
      <div class="book-aside">
        <p>
          <strong>{t("book.source")}</strong> {t(`book.source.${rules}`)}
        </p>
        <p>
          <strong>{t("book.reading")}</strong> {t(`book.reading.${rules}`)}
        </p>
      </div>
      {lesson && <Practise lesson={lesson} />}
    </section>
  );
}

function Book({ examples }: { examples: Examples }) {
  const local = offers().filter(({ differences }) => differences.length > 0);
  return (
    <article class="page book">
      <h1>{t("book.title")}</h1>
      <p class="book-lead">{t("book.intro")}</p>
      <div class="book-aside">
        <p>{t("book.scope")}</p>
        {local.map(({ rules }) => (
          <button key={rules} type="button" class="button" onClick={() => goTo(rules)}>
            {t(`rules.${rules}.name`)}
          </button>
        ))}
      </div>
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
          {offers().map(({ rules }) => (
            <div key={rules}>
              <dt>{t(`rules.${rules}.name`)}</dt>
              <dd>{t(`book.sets.${rules}`)}</dd>
            </div>
          ))}
        </dl>
      </section>
      {local.map((offer) => (
        <LocalGame key={offer.rules} offer={offer} examples={examples} />
      ))}
      <section>
        <h2>{t("book.history.title")}</h2>
        <p>{t("book.history.home")}</p>
        <p>{t("book.history.today")}</p>
        <Names />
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
