import { icon } from "../art/icons.js";
import { h } from "../shell/dom.js";

const SIGNS = { right: "✓", wrong: "✕", open: "" };

/**
 * @param {import("./screen").Link | undefined} to
 * @param {string} picture
 * @param {string} [look]
 */
export function link(to, picture, look = "ts-practice-link") {
  // JupyterLab would take a query for part of the file's name.
  const search = (document.body.dataset.voila && to?.search) || "";
  return to && h("a", { class: look, href: to.href + search }, icon(picture), to.label);
}

/** @param {NonNullable<import("./screen").Practice["marks"]>} marks */
export function markRow(marks) {
  return h(
    "p",
    { class: "ts-marks" },
    marks.map(({ state, label }) =>
      h("span", { "data-state": state, role: "img", "aria-label": label }, SIGNS[state]),
    ),
  );
}

/**
 * @param {import("./screen").Result} result
 * @param {HTMLElement | undefined} marks
 * @param {(action: import("../screen").Action) => void} send
 */
export function resultCard({ title, text, missed, again, play }, marks, send) {
  return h(
    "section",
    { class: "ts-result" },
    h(
      "div",
      { class: "ts-felt" },
      icon(missed.length ? "flag" : "crown"),
      h("h2", { tabindex: -1 }, title),
      marks,
      h("p", null, text),
    ),
    missed.map((rule) =>
      h(
        "article",
        null,
        h("h3", null, rule.title),
        h("p", null, rule.text),
        link(rule.lesson, "book"),
        link(rule.practice, "bolt"),
      ),
    ),
    h(
      "footer",
      null,
      link(play, "play", "ts-button ts-primary"),
      h(
        "button",
        { type: "button", class: "ts-button", "data-id": again.id, onclick: () => send(again.send ?? {}) },
        icon("restart"),
        again.label,
      ),
    ),
  );
}
