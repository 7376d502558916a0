import { h } from "./dom.js";
import { line } from "./parts.js";

/**
 * @param {import("../screen").Pad} pad
 * @param {import("./context.js").Context} ctx
 */
export function scorePad({ headline, lines, names, rows }, ctx) {
  const settlement = lines.map((l) => h("li", null, line(l, ctx), h("b", null, l.value)));
  const body = rows.map(({ label, cells, total }) =>
    h(
      "tr",
      { class: total && "ts-sum" },
      h("th", { scope: "row" }, label),
      cells.map((cell) => h("td", null, cell)),
    ),
  );
  const heads = names.map((name) => h("th", { scope: "col", title: name }, name));
  return [
    headline && h("p", { class: "ts-headline" }, headline),
    lines.length > 0 && h("ul", { class: "ts-settlement" }, settlement),
    rows.length > 0 &&
      h(
        "div",
        { class: "ts-rows", tabindex: "0", role: "group", "aria-label": ctx.word("pad") },
        h("table", null, h("thead", null, h("tr", null, h("td"), heads)), h("tbody", null, body)),
      ),
  ];
}
