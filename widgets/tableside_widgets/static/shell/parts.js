import { avatar } from "../art/avatars.js";
import { suitIcon } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { copyText } from "./clipboard.js";
import { h } from "./dom.js";

/** @typedef {import("./context.js").Context} Context */

/** @type {Record<string, string>} */
const SIGNS = { right: "✓", wrong: "✕", missed: "!", hint: "?" };

/**
 * A mark as a sign and a word, for those who cannot tell its colour. Its parent is positioned.
 * @param {import("../screen").Mark | undefined} mark
 * @param {Context} ctx
 */
export function markSign(mark, ctx) {
  if (!mark || !SIGNS[mark]) return null;
  return h("span", { class: "ts-sign", role: "img", "aria-label": ctx.word(`mark_${mark}`) }, SIGNS[mark]);
}

/**
 * @param {import("../screen").Badge} b
 * @param {string} deck
 */
export function badge(b, deck) {
  return h(
    "span",
    { class: b.strong ? "ts-badge ts-strong" : "ts-badge", title: b.title },
    b.icon && icon(b.icon),
    b.suit && suitIcon(/** @type {any} */ (deck), b.suit),
    h("span", { "aria-hidden": b.title ? "true" : null }, b.text),
    b.title && h("span", { class: "ts-unseen" }, b.title),
  );
}

/**
 * @param {import("../screen").Button} b
 * @param {Context} ctx
 */
export function button(b, ctx) {
  const pickable = ctx.pickable(b.id);
  const label = h("span", { class: "ts-label" }, b.label);
  const el = h(
    "button",
    {
      type: "button",
      class: `ts-button${b.primary ? " ts-primary" : ""}${b.dim ? " ts-dim" : ""}`,
      "data-id": b.id,
      "data-mark": b.mark,
      "aria-pressed": pickable ? String(ctx.picked(b.id)) : b.pressed?.toString(),
      disabled: b.disabled,
      onclick: press,
    },
    b.icon && icon(b.icon),
    b.suit && suitIcon(/** @type {any} */ (ctx.deck), b.suit),
    h("span", { class: "ts-words" }, label, b.detail && h("small", null, b.detail)),
    b.dim && h("span", { class: "ts-unseen" }, ctx.word("not_allowed")),
    markSign(b.mark, ctx),
  );

  async function press() {
    if (pickable) ctx.toggle(b.id);
    else if (b.send) ctx.send(b.send);
    if (typeof b.copy !== "string") return;
    const link = location.origin + location.pathname + b.copy;
    if (await copyText(link, el)) {
      label.textContent = ctx.word("copied");
      setTimeout(() => label.replaceChildren(b.label), 2000);
    } else {
      prompt(ctx.word("copy_by_hand"), link);
    }
  }

  return el;
}

/**
 * A sentence; one that cites a rule is a button that opens it.
 * @param {import("../screen").Line} l
 * @param {Context} ctx
 */
export function line(l, ctx) {
  const { rule } = l;
  const classes = l.strong ? "ts-line ts-strong" : "ts-line";
  if (!rule) return h("span", { class: classes }, l.text);
  return h(
    "button",
    {
      type: "button",
      class: classes,
      "data-rule": rule,
      "aria-haspopup": "dialog",
      onclick: () => ctx.openRule(rule),
    },
    l.text,
  );
}

/**
 * @param {import("../screen").Player} player
 * @param {Context} ctx
 */
export function nameplate(player, ctx) {
  const pickable = ctx.pickable(player.id);
  return h(
    pickable ? "button" : "div",
    {
      class: player.turn ? "ts-nameplate ts-turn" : "ts-nameplate",
      "data-id": player.id,
      "data-mark": player.mark,
      ...(pickable && {
        type: "button",
        "aria-pressed": String(ctx.picked(player.id)),
        onclick: () => ctx.toggle(player.id),
      }),
    },
    h("span", { class: "ts-avatar", "aria-hidden": "true" }, avatar(player.avatar)),
    h(
      "span",
      { class: "ts-who" },
      h("span", { class: "ts-name", title: player.name }, player.name),
      player.score && h("span", { class: "ts-score" }, player.score),
    ),
    player.turn && h("span", { class: "ts-turn-marker", role: "img", "aria-label": ctx.word("to_move") }),
    player.badges.length > 0 &&
      h(
        "span",
        { class: "ts-badges" },
        player.badges.map((b) => badge(b, ctx.deck)),
      ),
    player.says && h("span", { class: "ts-says" }, player.says),
    markSign(player.mark, ctx),
  );
}
