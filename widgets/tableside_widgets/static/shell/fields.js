import { h } from "./dom.js";

/** @typedef {import("../screen").Field} Field */
/** @typedef {string | boolean} Value */
/** @typedef {{ el: HTMLElement, show: (value: Value) => void }} Input */

/**
 * One option of the set-up panel: a switch, a menu or a line of text.
 * @param {Field} f
 * @param {(value: Value) => void} set
 * @returns {Input}
 */
export function field(f, set) {
  const words = h("span", null, h("b", null, f.label), f.help && h("small", null, f.help));
  const row = (/** @type {HTMLElement} */ input) => h("label", { class: "ts-field" }, words, input);
  if (typeof f.value === "boolean") {
    const box = h("input", {
      type: "checkbox",
      role: "switch",
      "data-id": f.id,
      onchange: () => set(box.checked),
    });
    return { el: row(box), show: (value) => Object.assign(box, { checked: value }) };
  }
  const attrs = { "data-id": f.id, oninput: () => set(input.value) };
  /** @type {HTMLSelectElement | HTMLInputElement} */
  const input = f.choices
    ? h(
        "select",
        attrs,
        f.choices.map(({ value, label }) => h("option", { value }, label)),
      )
    : h("input", { ...attrs, type: "text", autocomplete: "off" });
  return {
    el: row(input),
    show(value) {
      if (input.value !== value) input.value = String(value);
    },
  };
}

/**
 * The number of seats: one chair more, or one fewer.
 * @param {Field} f
 * @param {(value: Value) => void} set
 * @param {import("./context.js").Context} ctx
 * @returns {Input}
 */
export function stepper({ id, label, choices = [] }, set, ctx) {
  let at = 0;
  const shown = h("output");
  const step = (/** @type {number} */ by, /** @type {string} */ name, /** @type {string} */ sign) =>
    h(
      "button",
      {
        type: "button",
        class: "ts-button ts-key",
        "data-id": `${id}:${name}`,
        "aria-label": ctx.word(name),
        onclick: () => choices[at + by] && set(choices[at + by].value),
      },
      sign,
    );
  const [fewer, more] = [step(-1, "fewer", "−"), step(1, "more", "+")];
  return {
    el: h("div", { class: "ts-stepper", role: "group", "aria-label": label }, label, fewer, shown, more),
    show(value) {
      at = choices.findIndex((choice) => choice.value === value);
      shown.value = choices[at]?.label ?? String(value);
      fewer.setAttribute("aria-disabled", String(at <= 0));
      more.setAttribute("aria-disabled", String(at === choices.length - 1));
    },
  };
}
