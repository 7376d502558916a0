import { icon } from "../art/icons.js";
import { h, refill } from "../shell/dom.js";
import { load, save, solved } from "../storage.js";
import { keeping } from "./keeping.js";
import { openInLab } from "./links.js";
import { nextUp } from "./progress.js";
import { tile } from "./tile.js";

/** @typedef {{ language: string, words: Record<string, string>, courses: import("./progress.js").Course[] }} Edition */
/** @typedef {{ lang: string, editions: Record<string, Edition>, problems: string[] }} Page */

/** The reader's own choice, else the notebook's if it made one, else the browser's. @param {Page} page */
function language({ lang, editions }) {
  const browser = navigator.languages.map((tag) => tag.split("-")[0]);
  const wishes = [load("lang"), lang === "en" ? null : lang, ...browser];
  return wishes.find((wish) => typeof wish === "string" && Object.hasOwn(editions, wish)) ?? lang;
}

/**
 * @param {Edition["words"]} words
 * @returns {import("./tile.js").Reader["word"]}
 */
function wording(words) {
  return (key, facts = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => String(facts[name]));
}

/**
 * @param {Page} page
 * @param {string} lang
 * @param {Set<string>} done
 * @param {(lang: string) => void} choose
 */
function draw({ editions, problems }, lang, done, choose) {
  const { words, courses } = editions[lang];
  const word = wording(words);
  const next = nextUp(courses, done);
  const switches = Object.entries(editions).map(([code, edition]) =>
    h(
      "button",
      { type: "button", lang: code, "aria-pressed": String(code === lang), onclick: () => choose(code) },
      edition.language,
    ),
  );
  const go =
    next &&
    h(
      "a",
      { class: "ts-home-go", href: next.lesson.href },
      icon("play"),
      h(
        "span",
        null,
        h("b", null, word(next.begun ? "continue" : "start")),
        " ",
        h("small", null, `${next.course.name} · ${next.lesson.title}`),
      ),
    );
  const anyLesson = courses.some((course) => course.lessons.length > 0);

  return [
    h(
      "div",
      { class: "ts-home-top" },
      h("b", null, icon("cards"), "Tableside"),
      switches.length > 1 && h("div", { role: "group", "aria-label": word("language") }, switches),
    ),
    h(
      "div",
      { class: "ts-home-welcome" },
      h("div", null, h("h1", null, word("title")), h("p", null, word("lead"))),
      go ?? h("p", { class: "ts-home-end" }, word(anyLesson ? "all_done" : "empty")),
    ),
    problems.length > 0 &&
      h(
        "div",
        { class: "ts-home-problems" },
        h("b", null, word("problems")),
        problems.map((problem) => h("p", { lang: "en" }, problem)),
      ),
    h(
      "div",
      { class: "ts-home-tiles" },
      courses.map((course) => tile(course, { solved: done, next: next?.lesson, word })),
    ),
  ];
}

/** @param {{ model: import("@anywidget/types").AnyModel, el: HTMLElement }} view */
function render({ model, el }) {
  const [courses, files] = [h("div"), keeping(model, show)];
  const root = h("div", { class: "ts ts-home", "data-lm-suppress-shortcuts": "true" }, courses, files.el);

  function show() {
    /** @type {Page} */
    const page = model.get("_page");
    const [lang, done] = [language(page), solved()];
    root.lang = lang;
    if (document.body.dataset.voila) document.documentElement.lang = lang;
    if (refill(courses, [lang, [...done]], () => draw(page, lang, done, choose))) openInLab(root, model);
    files.show(wording(page.editions[lang].words), lang);
  }

  /** @param {string} lang */
  function choose(lang) {
    save("lang", lang);
    show();
    /** @type {HTMLElement | null} */ (root.querySelector("[aria-pressed=true]"))?.focus();
  }

  // Lessons are solved elsewhere: before the back button, in another tab, or in another of JupyterLab's.
  const listening = new AbortController();
  /** @param {Event} event */
  const changed = (event) => {
    // Measuring writes to the store, so two home pages must not answer each other's.
    if (!(event instanceof StorageEvent) || event.key !== "tableside.probe") files.measure();
    show();
  };
  for (const type of ["pageshow", "storage"]) addEventListener(type, changed, { signal: listening.signal });
  const inSight = new IntersectionObserver(show);
  inSight.observe(root);
  root.addEventListener("pointerenter", show);

  el.classList.add("ts-home-host");
  el.append(root);
  show();
  return () => {
    listening.abort();
    inSight.disconnect();
  };
}

export default { render };
