import { icon } from "../art/icons.js";
import { mountSlider } from "../bench/slider.js";
import { mount as cards } from "../cards/table.js";
import { mount as dice } from "../dice/table.js";
import { h, refill, reveal } from "../shell/dom.js";
import { keepFocus } from "../shell/focus.js";
import { button } from "../shell/parts.js";
import { mountShell } from "../shell/shell.js";
import { mountKeeping } from "./keeping.js";
import { mountRows } from "./rows.js";
import { mountWriting } from "./writing.js";

const ASK_AGAIN_MS = 200;
/** @type {Record<string, string>} */
const SIGNS = { good: "check", bad: "cross", info: "info" };

/** @param {{ model: import("@anywidget/types").AnyModel, el: HTMLElement }} view */
function render({ model, el }) {
  const tell = (/** @type {Record<string, unknown>} */ click) => model.send({ do: "maker", click });
  const word = (/** @type {string} */ key) => model.get("words")?.[key] ?? key;
  const shell = mountShell({ cards, dice }, (click) => tell({ do: "preview", click }), word);
  let timer = 0;
  let writes = 0;
  /** @type {(() => void)[]} */
  let waiting = [];

  /** @type {import("../shell/context.js").Context} */
  const ctx = {
    ...{ word, deck: "", pickable: () => false, picked: () => false, toggle() {}, openRule() {} },
    send(action) {
      writing.flush();
      if (action.do === "leave-maker") model.send(action);
      else tell({ value: action.at, ...action });
    },
  };
  const writing = mountWriting(ctx, (texts) => tell({ do: "write", texts, count: ++writes }));

  /** @returns {Promise<void>} */
  function settled() {
    writing.flush();
    return model.get("screen").maker.writes >= writes
      ? Promise.resolve()
      : new Promise((go) => waiting.push(go));
  }

  const slider = mountSlider(ctx);
  const sections = [mountRows(ctx), mountRows(ctx), mountRows(ctx)];
  const keeping = mountKeeping(ctx, settled);
  const title = h("h2", { tabindex: "-1" });
  const leave = h("div");
  const moment = h("section", { class: "ts-maker-moment" }, h("h3"), slider.el);
  const caption = h("p", { class: "ts-maker-caption" });
  const verdict = h("div", { class: "ts-maker-verdict", role: "status" });
  const [learner, task, rules] = sections.map((each) => each.el);
  const form = h("div", { class: "ts-maker-form" }, learner, task, verdict, rules, writing.el, keeping.el);
  const root = h(
    "div",
    { class: "ts ts-maker", "data-lm-suppress-shortcuts": "true" },
    h("style", null, model.get("maker_css")),
    h("header", null, title, leave),
    h(
      "div",
      { class: "ts-maker-body" },
      h(
        "div",
        { class: "ts-maker-view" },
        moment,
        h("div", { class: "ts-host ts-maker-preview" }, caption, shell.el),
      ),
      form,
    ),
  );
  // Were Enter to reach JupyterLab, it would not break a line.
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey) event.stopPropagation();
  });
  const focuses = [keepFocus(form, title), keepFocus(moment, title)];

  function show() {
    const screen = model.get("screen");
    /** @type {import("./screen").Maker | undefined} */
    const maker = screen?.maker;
    clearTimeout(timer);
    if (!maker) return;
    const { words, verdict: found } = maker;
    root.lang = maker.lang;
    root.dataset.checking = String(maker.checking);
    title.textContent = words.title;
    caption.textContent = words.preview;
    moment.children[0].textContent = words.moment;
    moment.hidden = maker.slider.of === 0;
    refill(leave, words.leave, () =>
      button({ id: "leave-maker", icon: "back", label: words.leave, send: { do: "leave-maker" } }, ctx),
    );
    slider.draw(/** @type {any} */ (maker));
    maker.sections.forEach((section, i) => {
      sections[i].draw(section);
    });
    verdict.dataset.tone = found.tone;
    refill(verdict, found, () => [
      icon(SIGNS[found.tone]),
      h(
        "div",
        null,
        h("b", null, found.text),
        found.answer && h("p", null, found.answer),
        found.cause && h("small", { lang: "en" }, `tableside check: ${found.cause}`),
      ),
    ]);
    writing.draw(maker);
    keeping.draw(maker);
    shell.show({ ...screen, n: maker.moment });
    if (maker.checking) timer = window.setTimeout(() => tell({ do: "collect" }), ASK_AGAIN_MS);
    if (maker.writes >= writes) {
      for (const go of waiting) go();
      waiting = [];
    }
  }

  el.classList.add("ts-host");
  el.append(root);
  model.on("change:screen", show);
  writes = model.get("screen")?.maker?.writes ?? 0;
  show();
  // The button that led here is gone, and has taken the focus with it.
  if (document.activeElement === document.body && navigator.userActivation?.isActive) {
    title.focus({ preventScroll: true });
    reveal(title);
  }

  return () => {
    clearTimeout(timer);
    model.off("change:screen", show);
    for (const part of [shell, ...focuses]) part.destroy();
    root.remove();
  };
}

export default { render };
