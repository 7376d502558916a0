import { h, refill } from "../shell/dom.js";
import { chip } from "./rows.js";

const PAUSE_MS = 400;

/**
 * The texts. A box is made once and never written to, so no redraw can disturb typing.
 * @param {import("../shell/context.js").Context} ctx
 * @param {(texts: Record<string, string>) => void} write
 */
export function mountWriting(ctx, write) {
  const title = h("h3");
  const languages = h("div", { class: "ts-maker-chips" });
  const boxes = h("div", { class: "ts-maker-rows" });
  /** @type {Record<string, string>} */
  let unsent = {};
  let timer = 0;

  function flush() {
    clearTimeout(timer);
    if (Object.keys(unsent).length) write(unsent);
    unsent = {};
  }

  /** @param {import("./screen").Box} b @param {string} lang */
  function box({ key, label, value, long }, lang) {
    const attrs = { "data-id": key, lang, autocomplete: "off", maxlength: long ? 2000 : 60 };
    const input = long ? h("textarea", { ...attrs, rows: 2 }) : h("input", { ...attrs, type: "text" });
    input.value = value;
    /** @param {Event} event */
    function typed(event) {
      unsent[key] = input.value;
      clearTimeout(timer);
      if (!(event instanceof InputEvent && event.isComposing)) timer = window.setTimeout(flush, PAUSE_MS);
    }
    input.addEventListener("input", typed);
    input.addEventListener("compositionend", typed);
    input.addEventListener("blur", flush);
    return h("label", { class: "ts-maker-box" }, h("b", null, label), input);
  }

  return {
    el: h("section", null, title, h("div", { class: "ts-maker-rows" }, languages, boxes)),
    flush,
    /** @param {import("./screen").Maker} maker */
    draw({ writing, words }) {
      title.textContent = words.write;
      refill(languages, writing.languages, () => writing.languages.map((c) => chip(c, ctx)));
      refill(boxes, writing.lang, () => writing.boxes.map((b) => box(b, writing.lang)));
      writing.boxes.forEach((b, i) => {
        boxes.children[i].lastElementChild?.setAttribute("placeholder", b.usual);
      });
    },
  };
}
