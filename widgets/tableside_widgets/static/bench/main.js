import { mount as cards } from "../cards/table.js";
import { mount as dice } from "../dice/table.js";
import { h, refill } from "../shell/dom.js";
import { button } from "../shell/parts.js";
import { mountShell } from "../shell/shell.js";
import { mountBranches } from "./branches.js";
import { mountForms } from "./forms.js";
import { mount as rack } from "./rack.js";
import { mountSharing } from "./sharing.js";
import { mountSlider } from "./slider.js";

/** @param {{ model: import("@anywidget/types").AnyModel, el: HTMLElement }} view */
function render({ model, el }) {
  const word = (/** @type {string} */ key) => model.get("words")?.[key] ?? key;
  const shell = mountShell({ cards, dice, rack }, (content) => model.send(content), word);
  const { ctx } = shell;
  const bar = h("div", { class: "ts-bench-bar" });
  const slider = mountSlider(ctx);
  const branches = mountBranches(ctx);
  const forms = mountForms(ctx);
  const sharing = mountSharing(ctx, model);
  shell.el.classList.add("ts-bench");
  shell.el.prepend(bar, slider.el);
  shell.el.append(branches.el, h("div", { class: "ts-bench-folds" }, forms.el, sharing.fold), sharing.el);

  function show() {
    const screen = model.get("screen");
    /** @type {import("./screen").Bench | undefined} */
    const bench = screen?.bench;
    if (!bench) return;
    refill(bar, bench.bar, () => bench.bar?.map((b) => button(b, ctx)));
    for (const part of [slider, branches, forms, sharing]) part.draw(bench);
    shell.show(screen);
  }

  el.classList.add("ts-host");
  el.append(shell.el);
  model.on("change:screen", show);
  show();

  return () => {
    model.off("change:screen", show);
    shell.destroy();
  };
}

export default { render };
