import { copyText } from "../shell/clipboard.js";
import { h, refill } from "../shell/dom.js";
import { button } from "../shell/parts.js";

/**
 * A link's whole address. JupyterLab's own is not the notebook's, and only its Voila pages read a game.
 * @param {string} link
 * @param {import("@anywidget/types").AnyModel} model
 */
async function address(link, model) {
  const resolver = Reflect.get(model.widget_manager ?? {}, "rendermime")?.resolver;
  if (!resolver || document.body.dataset.voila || URL.canParse(link))
    return new URL(link, location.href).href;
  const [page, query] = link.split("?");
  const { baseUrl = "/" } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  return new URL(`${baseUrl}voila/render/${await resolver.resolveUrl(page)}?${query}`, location.href).href;
}

/**
 * The record, and buttons that copy it or a link.
 * @param {import("../shell/context.js").Context} ctx
 * @param {import("@anywidget/types").AnyModel} model
 */
export function mountSharing(ctx, model) {
  const summary = h("summary", { "data-id": "fold:record" });
  const record = h("pre", { class: "ts-record" });
  const el = h("div", { class: "ts-tools" });
  /** @type {import("./screen").Bench} */
  let shown;

  /** @param {"copy-record" | "copy-link"} id @param {string} icon @param {() => Promise<string>} text */
  function copier(id, icon, text) {
    const copy = button({ id, icon, label: shown.words[id] }, ctx);
    const say = (/** @type {string} */ words) => copy.querySelector(".ts-label")?.replaceChildren(words);
    copy.addEventListener("click", async () => {
      const copied = await text();
      if (!(await copyText(copied, copy))) return prompt(shown.words[id], copied);
      say(shown.words.copied);
      return setTimeout(() => say(shown.words[id]), 2000);
    });
    return copy;
  }

  return {
    el,
    fold: h("details", { class: "ts-fold" }, summary, record),
    /** @param {import("./screen").Bench} bench */
    draw(bench) {
      shown = bench;
      summary.textContent = bench.words.record;
      record.textContent = bench.record;
      refill(el, bench.words, () => [
        copier("copy-record", "log", async () => shown.record),
        copier("copy-link", "share", () => address(shown.link, model)),
      ]);
    },
  };
}
