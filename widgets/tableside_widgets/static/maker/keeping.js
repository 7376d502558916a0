import { copyText } from "../shell/clipboard.js";
import { h, refill, reveal } from "../shell/dom.js";
import { button } from "../shell/parts.js";

const PATIENCE_MS = 60_000;

/**
 * Saving, downloading and copying.
 * @param {import("../shell/context.js").Context} ctx
 * @param {() => Promise<void>} settled resolves when the screen has caught up with the typing
 */
export function mountKeeping(ctx, settled) {
  const title = h("h3");
  const buttons = h("div", { class: "ts-maker-keep" });
  const note = h("p", { class: "ts-maker-note" });
  const outcome = h("div", { class: "ts-maker-outcome", role: "status" });
  const summary = h("summary", { "data-id": "fold:source" });
  const source = h("pre", { class: "ts-record" });
  const fold = h("details", { class: "ts-fold" }, summary, source);
  /** @type {import("./screen").Maker} */
  let shown;

  async function download() {
    await settled();
    if (!shown.toml) return;
    const href = URL.createObjectURL(new Blob([shown.toml], { type: "application/toml" }));
    h("a", { href, download: shown.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), PATIENCE_MS);
  }

  /** @param {string} id @param {() => string | undefined} text */
  function copier(id, text) {
    const el = button({ id, icon: "log", label: shown.words.copy }, ctx);
    const say = (/** @type {string} */ words) => el.querySelector(".ts-label")?.replaceChildren(words);
    el.addEventListener("click", async () => {
      await settled();
      if (await copyText(text() ?? "", el)) {
        say(shown.words.copied);
        setTimeout(() => say(shown.words.copy), 2000);
      } else {
        fold.open = true;
      }
    });
    return el;
  }

  function madeButtons() {
    const { file, words } = shown;
    const get = button({ id: "download", icon: "download", label: words.download, primary: !file }, ctx);
    get.addEventListener("click", download);
    const save = { id: "save", icon: "plus", label: words.save, primary: true, send: { do: "save" } };
    return [!!file && button(save, ctx), get, copier("copy", () => shown.toml)];
  }

  return {
    el: h("section", null, title, h("div", { class: "ts-maker-rows" }, buttons, outcome, note, fold)),
    /** @param {import("./screen").Maker} maker */
    draw(maker) {
      shown = maker;
      const { words, toml, file, outcome: said } = maker;
      title.textContent = words.keep;
      refill(buttons, [words, file], madeButtons);
      for (const each of buttons.querySelectorAll("button")) each.disabled = !toml;
      note.textContent = toml ? (file ? "" : words["by-hand"]) : words["not-ready"];
      summary.textContent = words.source;
      source.textContent = toml ?? "";
      fold.hidden = !toml;
      outcome.dataset.tone = said?.tone ?? "";
      const line = () =>
        said?.line ? [h("pre", { class: "ts-record" }, said.line), copier("copy-line", () => said.line)] : [];
      if (refill(outcome, said, () => said && [h("p", null, said.text), ...line()]) && said) reveal(outcome);
    },
  };
}
