import { announcer } from "./announce.js";
import { autoplay } from "./auto.js";
import { mountControls } from "./controls.js";
import { h, refill, reveal } from "./dom.js";
import { keepFocus } from "./focus.js";
import { mountNotice } from "./notice.js";
import { selection } from "./picks.js";
import { mountRule } from "./rule.js";
import { mountSide } from "./side.js";
import { mountStage } from "./stage.js";
import { mountTask } from "./task.js";

/** @typedef {import("../screen").Screen} Screen */

/**
 * Everything around a table: it takes screens and reports clicks.
 * @param {import("./stage.js").Tables} tables
 * @param {(content: Record<string, unknown>) => void} post
 * @param {(key: string) => string} word
 */
export function mountShell(tables, post, word) {
  /** @type {Screen} */
  let screen;
  /** The screen whose words are showing; it lags while dice tumble. @type {Screen} */
  let told;
  let draws = 0;
  let clicks = 0;
  const picks = selection();

  /** @type {import("./context.js").Context} */
  const ctx = {
    send(action) {
      clicks += 1;
      post({ ...action, n: screen.n });
    },
    word,
    get deck() {
      return screen.table?.kind === "cards" ? screen.table.deck : "";
    },
    pickable: picks.offers,
    picked: picks.has,
    toggle(id) {
      picks.toggle(id);
      draw();
    },
    openRule(id) {
      const found = screen.rules[id] ?? told.rules[id];
      if (found) rule.open(found);
    },
  };

  const task = mountTask(ctx);
  const controls = mountControls(ctx, picks.list);
  const stage = mountStage(tables, controls.el, ctx);
  const notice = mountNotice(ctx);
  const side = mountSide(ctx);
  const live = announcer(ctx);
  const rule = mountRule(ctx, () => {
    focus.restore();
    auto.resume();
  });
  const dock = h("div", { class: "ts-dock" }, task.buttons, notice.el, task.hints);
  const warning = h("p", { class: "ts-warning", role: "status" });
  const layout = h("div", { class: "ts-layout" }, task.head, stage.el, dock, side.el);
  const el = h(
    "div",
    { class: "ts", "data-lm-suppress-shortcuts": "true" },
    layout,
    warning,
    rule.el,
    live.el,
  );
  // Were Enter to reach JupyterLab, it would neither submit a form nor break a line.
  el.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey) event.stopPropagation();
  });
  const focus = keepFocus(el, stage.el);
  const auto = autoplay(
    el,
    (action) => post({ ...action, n: screen.n }),
    () => rule.el.open,
  );

  function tell() {
    if (screen.task?.reveal && screen.task.kind !== told?.task?.kind && focus.engaged()) reveal(task.head);
    told = screen;
    controls.el.inert = false;
    task.draw(screen.task, stage.el, focus.engaged());
    controls.draw(screen);
    notice.draw(screen, clicks);
    side.draw(screen, focus.engaged());
    live.say(screen, clicks);
    el.dataset.n = String(screen.n);
  }

  async function draw() {
    const mine = ++draws;
    auto.cancel();
    el.lang = screen.lang;
    el.dataset.resting = "false";
    layout.classList.toggle("ts-alone", !screen.table && !screen.task);
    picks.follow(screen.controls?.pick);
    const rest = stage.draw(screen);
    const held = told && stage.suspense();
    if (held) controls.el.inert = true;
    else tell();
    focus.restore();
    await rest;
    if (mine !== draws) return;
    if (held) tell();
    el.dataset.resting = "true";
    focus.restore();
    auto.start(screen);
  }

  return {
    el,
    ctx,
    /** @param {Screen | undefined} next */
    show(next) {
      if (next?.n === undefined) return;
      screen = next;
      draw();
    },
    /** @param {boolean} lasting whether the browser took what it was last asked to keep */
    saved(lasting) {
      refill(warning, lasting, () => !lasting && word("not_saved"));
    },
    destroy() {
      draws += 1;
      for (const part of [auto, focus, side, stage]) part.destroy();
      el.remove();
    },
  };
}
