import { h } from "./dom.js";

/** @typedef {import("../screen").Screen} Screen */

/**
 * The live region: it reads out what each screen adds to the last.
 * @param {import("./context.js").Context} ctx
 */
export function announcer(ctx) {
  const el = h("div", { class: "ts-unseen ts-live", "aria-live": "polite" });
  /** @type {Screen | undefined} */
  let last;
  let clicksThen = 0;

  /**
   * @param {Screen} screen
   * @param {Screen} before
   * @param {boolean} clicked a refusal is read again when the same card is tried again
   */
  function news({ task, log, notice, controls, curtain, pad, auto }, before, clicked) {
    const heard = new Set(before.log.map(({ at, text }) => `${at} ${text}`));
    const waited = before.auto || controls?.prompt !== before.controls?.prompt;
    return [
      task?.prompt !== before.task?.prompt && task?.prompt,
      ...log
        .filter(({ at, text }) => !heard.has(`${at} ${text}`))
        .slice(-8)
        .map(({ text }) => text),
      ...(notice && (clicked || notice.text !== before.notice?.text)
        ? [notice.text, ...(notice.lines ?? []).map(({ text }) => text)]
        : []),
      ...(task?.hints ?? []).filter((hint) => !before.task?.hints.includes(hint)),
      task && task.state !== "open" && task.state !== before.task?.state && ctx.word(task.state),
      pad?.open && !before.pad?.open && pad.headline,
      curtain?.text !== before.curtain?.text && curtain?.text,
      !auto && waited && controls?.prompt,
    ];
  }

  return {
    el,
    /**
     * @param {Screen} screen
     * @param {number} clicks
     */
    say(screen, clicks) {
      if (screen === last) return;
      const texts = last ? news(screen, last, clicks !== clicksThen).filter(Boolean) : [];
      if (texts.length > 0) el.replaceChildren(...[...new Set(texts)].map((text) => h("p", null, text)));
      last = screen;
      clicksThen = clicks;
    },
  };
}
