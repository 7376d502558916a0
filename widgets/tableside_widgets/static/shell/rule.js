import { h } from "./dom.js";

/**
 * The card that shows one rule and how well it is attested.
 * @param {import("./context.js").Context} ctx
 * @param {() => void} onclose
 */
export function mountRule(ctx, onclose) {
  const el = h("dialog", {
    class: "ts-rule",
    onclose,
    onclick: (/** @type {Event} */ event) => event.target === el && el.close(),
  });

  return {
    el,
    /** @param {import("../screen").Rule} rule */
    open(rule) {
      el.setAttribute("aria-label", rule.title);
      el.replaceChildren(
        h(
          "div",
          null,
          h("h2", null, rule.title),
          h("p", null, rule.text),
          h("p", { class: "ts-status" }, h("b", null, rule.status), " ", rule.statusText),
          h(
            "button",
            {
              type: "button",
              class: "ts-button ts-primary",
              "data-id": "close-rule",
              onclick: () => el.close(),
            },
            ctx.word("close"),
          ),
        ),
      );
      el.showModal();
    },
  };
}
