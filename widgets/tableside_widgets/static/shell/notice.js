import { calm, h, refill } from "./dom.js";
import { line } from "./parts.js";

const SIGNS = { good: "✓", bad: "✕", info: "i" };

/**
 * The answer to the last click and, where the log is folded away, its newest lines.
 * @param {import("./context.js").Context} ctx
 */
export function mountNotice(ctx) {
  const answer = h("div", { class: "ts-answer" });
  const latest = h("div", { class: "ts-latest" });
  const el = h("div", { class: "ts-news" }, answer, latest);

  let docked = false;

  /** @param {number} clicks */
  function measure(clicks) {
    const dock = el.closest(".ts-dock");
    const before = docked;
    docked = !!dock && getComputedStyle(dock).position === "sticky";
    if (dock && docked && !before && clicks) uncover(dock);
  }

  return {
    el,
    /**
     * @param {import("../screen").Screen} screen
     * @param {number} clicks so that the same refusal, earned again, is seen to arrive again
     */
    draw({ notice, log }, clicks) {
      refill(answer, [notice, notice?.tone === "bad" && clicks], () => notice && box(notice, ctx));
      const newest = log.slice(-2).filter(({ text }) => text !== notice?.text);
      refill(latest, newest, () => newest.map((l) => line(l, ctx)));
      el.style.removeProperty("bottom");
      // The rest of the screen is drawn in this same task; measure after it has been.
      if (notice) queueMicrotask(() => clearHand(el));
      queueMicrotask(() => measure(clicks));
    },
  };
}

/**
 * An answer that sticks to the foot of a short screen may land on the hand. It then rises to the
 * head of the table, until the page is scrolled.
 * @param {HTMLElement} news
 */
function clearHand(news) {
  const stage = news.closest(".ts")?.querySelector(".ts-stage");
  const hand = stage?.querySelector(".ts-near .ts-fan")?.getBoundingClientRect();
  if (!stage || !hand || getComputedStyle(news).position !== "sticky") return;
  const { top, bottom } = news.getBoundingClientRect();
  if (top >= hand.bottom || bottom <= hand.top) return;
  news.style.bottom = `${top - Math.max(0, stage.getBoundingClientRect().top)}px`;
  addEventListener("scroll", () => news.style.removeProperty("bottom"), { capture: true, once: true });
}

/**
 * The end of a task brings its verdict and buttons up over the foot of the table. The page then
 * scrolls the hand out from under them, and the boards too as far as the trick can stay in sight.
 * @param {Element} dock
 */
function uncover(dock) {
  const stage = dock.closest(".ts")?.querySelector(".ts-stage");
  const [near, middle] = [".ts-near", ".ts-middle"].map((part) => stage?.querySelector(part));
  if (!(stage instanceof HTMLElement) || !near || !middle) return;
  const { top, height } = dock.getBoundingClientRect();
  const covered = stage.getBoundingClientRect().bottom - top;
  const wanted = Math.max(near.getBoundingClientRect().bottom - top, middle.getBoundingClientRect().top);
  if (covered < 1 || wanted < 1) return;
  // By a margin and not by scrollBy, because in JupyterLab it is not the window that scrolls.
  stage.style.scrollMarginBottom = `${height - Math.max(0, covered - wanted)}px`;
  stage.scrollIntoView({ block: "end", behavior: calm() ? "instant" : "smooth" });
}

/**
 * @param {import("../screen").Notice} notice
 * @param {import("./context.js").Context} ctx
 */
function box(notice, ctx) {
  const { tone, lines = [] } = notice;
  return h(
    "div",
    { class: "ts-notice", "data-tone": tone },
    h("span", { class: "ts-tone", role: "img", "aria-label": ctx.word(`tone_${tone}`) }, SIGNS[tone]),
    line(notice, ctx),
    lines.length > 0 &&
      h(
        "ol",
        { class: "ts-working" },
        lines.map((l) => h("li", null, line(l, ctx))),
      ),
  );
}
