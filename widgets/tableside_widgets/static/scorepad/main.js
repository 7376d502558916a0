import { h } from "../shell/dom.js";
import { keepFocus } from "../shell/focus.js";
import { mountRule } from "../shell/rule.js";
import { load, save } from "../storage.js";
import { button } from "./questions.js";
import { mountScoring } from "./scoring.js";
import { mountSeating } from "./seating.js";

/** @param {{ model: import("@anywidget/types").AnyModel, el: HTMLElement }} view */
function render({ model, el }) {
  /** @type {import("./screen").PadScreen} */
  let screen = model.get("screen");
  /** @type {ReturnType<typeof mountSeating> | undefined} */
  let page;
  const key = model.get("keep");

  /** @type {import("./screen").Desk} */
  const desk = {
    send: (click) => model.send({ ...click, n: screen.n, leaf: screen.leaf }),
    label: (name) => screen.labels[name],
    // The pad has no cards to pick: it lends the shell's parts only words and rules.
    ctx: /** @type {import("../shell/context.js").Context} */ ({
      word: (name) => model.get("words")[name],
      openRule: (id) => rule.open(screen.rules[id]),
    }),
  };
  const rule = mountRule(desk.ctx, () => focus.restore());
  const guard = h("dialog", { class: "ts-rule" });
  const notice = h("p", { class: "ts-pad-bad", role: "status" });
  const warning = h("p", { class: "ts-pad-bad", role: "status" });
  const holder = h("div", { tabindex: -1 });
  const pad = h("div", { class: "ts-scorepad" }, notice, warning, holder);
  const root = h("div", { class: "ts", "data-lm-suppress-shortcuts": "true" }, pad, rule.el, guard);
  const focus = keepFocus(root, holder);

  function show() {
    const before = screen;
    screen = model.get("screen");
    root.lang = screen.lang;
    if (!page || screen.leaf !== before.leaf) {
      page = (screen.seating ? mountSeating : mountScoring)(desk);
      holder.replaceChildren(page.el);
      if (focus.engaged()) {
        holder.focus({ preventScroll: true });
        requestAnimationFrame(() => holder.scrollIntoView({ block: "start" }));
      }
    }
    page.draw(screen);
    notice.textContent = screen.notice ? screen.notice.text : "";
    if (screen.guard) {
      const answers = h("div", { class: "ts-pad-buttons" }, button(desk, "no", true), button(desk, "yes"));
      guard.ariaLabel = screen.guard;
      guard.replaceChildren(h("div", null, h("p", null, screen.guard), answers));
      if (root.isConnected) guard.showModal();
    } else guard.close();
    root.dataset.n = String(screen.n);
  }

  /** @param {{ value: unknown, aside: boolean }} message */
  function keep({ value, aside }) {
    warning.textContent = save(key, value, () => !aside) ? "" : desk.label("not_saved");
  }

  const greet = () => model.send({ do: "hello", kept: load(key) });
  // Another tab's deals are taken up, or the next tap here would write over them.
  /** @param {StorageEvent} event */
  const stored = (event) => event.key?.endsWith(key) && greet();

  el.classList.add("ts-host");
  el.append(root);
  model.on("change:screen", show);
  model.on("msg:custom", keep);
  addEventListener("storage", stored);
  show();
  greet();

  return () => {
    model.off("change:screen", show);
    model.off("msg:custom", keep);
    removeEventListener("storage", stored);
    focus.destroy();
  };
}

export default { render };
