import { h, refill } from "../shell/dom.js";
import { button } from "../shell/parts.js";

/**
 * Back and forth along a branch.
 * @param {import("../shell/context.js").Context} ctx
 */
export function mountSlider(ctx) {
  const steps = h("div", { class: "ts-slider-steps" });
  const place = h("span", { class: "ts-slider-place", "aria-hidden": "true" });
  const onchange = () => ctx.send({ do: "seek", at: range.valueAsNumber });
  /** @type {HTMLInputElement} */
  const range = h("input", { type: "range", min: 0, "data-id": "seek", onchange });
  const el = h("div", { class: "ts-slider" }, steps, place, range);

  return {
    el,
    /** @param {import("./screen").Bench} bench */
    draw({ slider }) {
      el.hidden = !slider;
      if (!slider) return;
      refill(steps, slider.steps, () =>
        slider.steps.map((b) => {
          // Not disabled outright: at the end of the line the focus would leap to a card.
          const step = button({ ...b, disabled: false }, ctx);
          step.setAttribute("aria-disabled", String(!!b.disabled));
          return Object.assign(step, { title: b.label });
        }),
      );
      place.textContent = slider.label;
      Object.assign(range, { max: slider.of, value: slider.at, ariaLabel: slider.label });
    },
  };
}
