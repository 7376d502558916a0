// A place at the table: who sits there, their side, their cards and the tricks they have won.

import { h } from "../shell/dom.js";
import { badge, nameplate } from "../shell/parts.js";
import { closedCard } from "./card.js";
import { fan } from "./hand.js";

/** @typedef {import("../shell/context.js").Context} Context */

/**
 * @param {import("../screen").CardSeat} seat @param {import("./layout.js").Place} place @param {Context} ctx
 */
export function seatAt(seat, place, ctx) {
  const { team, away } = seat;
  const who = h(
    "div",
    { class: "ts-place-who" },
    // Badges stand beside the plate, where they can wrap in a narrow seat.
    nameplate({ ...seat, badges: [] }, ctx),
    seat.badges.map((each) => badge(each, ctx.deck)),
    team ? h("span", { class: "ts-place-team" }, team.label) : null,
    away ? h("span", { class: "ts-place-note" }, ctx.word("seat_away")) : null,
  );
  const hand = fan(
    seat.id,
    ctx.word("hand_of").replace("{name}", () => seat.name),
    seat.hand,
    ctx,
  );
  const el = h("div", { class: "ts-place", "data-place": place, "data-seat": seat.id }, who, hand);
  if (seat.tricks !== undefined && !away) el.append(wonPile(seat.name, seat.tricks, ctx));
  if (team) el.dataset.team = String(team.index);
  el.classList.toggle("ts-place-away", Boolean(away));
  el.classList.toggle("ts-place-open", seat.hand.some(Boolean));
  return el;
}

/** @param {string} name @param {number} tricks @param {Context} ctx */
function wonPile(name, tricks, ctx) {
  const label = ctx
    .word("tricks_won")
    .replace("{count}", String(tricks))
    .replace("{name}", () => name);
  return h(
    "span",
    { class: "ts-won", role: "img", "aria-label": label, title: label, "data-count": String(tricks) },
    closedCard(),
    h("span", { class: "ts-won-count" }, String(tricks)),
  );
}

/**
 * Shows a pile one trick short while that trick still lies on the table.
 * @param {Element} seat @returns {() => void} Puts it right.
 */
export function awaitTrick(seat) {
  const pile = seat.querySelector(".ts-won");
  const count = Number(pile?.getAttribute("data-count"));
  /** @param {number} tricks */
  const show = (tricks) => {
    pile?.setAttribute("data-count", String(tricks));
    pile?.querySelector(".ts-won-count")?.replaceChildren(String(tricks));
  };
  show(Math.max(0, count - 1));
  return () => show(count);
}
