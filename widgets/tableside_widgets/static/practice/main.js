import { openInLab } from "../home/links.js";
import { default as surface } from "../main.js";
import { h, refill, reveal } from "../shell/dom.js";
import { ruleMap, standing } from "./map.js";
import { link, markRow, resultCard } from "./result.js";

/** @param {{ model: import("@anywidget/types").AnyModel, el: HTMLElement }} view */
function render({ model, el }) {
  const takeDown = surface.render({ model, el });
  const [note, board] = [h("div", { class: "ts-practice-note" }), h("div")];
  const layout = el.querySelector(".ts-layout");
  el.querySelector(".ts-dock")?.append(note);
  layout?.after(board);
  /** @param {import("../screen").Action} action */
  const send = (action) => model.send({ ...action, n: model.get("screen").n });
  let over = false;

  /** @param {import("../screen").Action} action */
  function choose(action) {
    over = true;
    send(action);
  }

  function show() {
    const screen = model.get("screen");
    /** @type {import("./screen").Practice} */
    const { map, standing: rule, lesson, marks, result } = screen.practice;
    const row = marks && markRow(marks);
    if (refill(note, [rule, lesson], () => [rule && standing(rule), link(lesson, "book")])) {
      openInLab(note, model);
    }
    const filled = refill(board, [map, marks, result], () =>
      result ? resultCard(result, row, send) : map ? ruleMap(map, choose) : row,
    );
    layout?.toggleAttribute("hidden", Boolean(result));
    if (filled && result) openInLab(board, model);
    // The click that brings a new drill, or the result, is made far below where that begins.
    const open = screen.task?.state === "open";
    const top = result ? board.querySelector("h2") : open && el.querySelector(".ts-task");
    if (over && top) reveal(top);
    if (over && filled && result) board.querySelector("h2")?.focus({ preventScroll: true });
    over = !open;
  }

  model.on("change:screen", show);
  show();

  return () => {
    model.off("change:screen", show);
    takeDown();
  };
}

export default { render };
