import { avatar } from "../art/avatars.js";
import { openCard } from "../cards/card.js";
import { h, refill, reveal } from "../shell/dom.js";
import { keepFocus } from "../shell/focus.js";
import { adviceTable } from "./bars.js";

/** @typedef {import("./screen").Pick} Pick */

/** @param {{ model: import("@anywidget/types").AnyModel, el: HTMLElement }} view */
function render({ model, el }) {
  /** @type {import("./screen").AdvisorScreen} */
  let screen = model.get("screen");
  /** @param {object} click */
  const send = (click) => model.send({ ...click, n: screen.n });
  // Python keeps the picks, so the shell lends its cards only words and a way to send.
  const ctx = /** @type {import("../shell/context.js").Context} */ (
    /** @type {unknown} */ ({
      deck: screen.deck,
      send,
      pickable: () => false,
      word: (/** @type {string} */ name) => model.get("words")[name],
    })
  );

  /** @param {Pick | null} one @param {string} [prefix] tells a card of the hand from its twin in the pack */
  function card(one, prefix = "") {
    if (!one) return h("span", { class: "ts-card ts-advisor-gap", "aria-hidden": "true" });
    const drawn = openCard({ ...one, id: prefix + one.id }, ctx);
    if (one.picked !== undefined) drawn.ariaPressed = String(one.picked);
    return drawn;
  }

  /** @param {import("./screen").Button} one */
  function button({ id, label, send: click, primary, pressed, disabled, busy }) {
    const states = { disabled, "aria-pressed": pressed?.toString(), "aria-busy": busy?.toString() };
    const looks = { type: "button", class: primary ? "ts-button ts-primary" : "ts-button", "data-id": id };
    return h("button", { ...looks, ...states, onclick: () => busy || send(click) }, label);
  }

  /** @param {string} name @param {string} [label] */
  const part = (name, label) =>
    h("div", { class: `ts-advisor-${name}`, role: label && "group", "aria-label": label });
  const { labels } = screen;
  const [seats, made, hand] = [
    part("seats", labels.seat),
    part("made", labels.so_far),
    part("hand", labels.hand),
  ];
  const [turned, pack, calls, ask] = [part("turned"), part("pack", labels.pack), part("row"), part("row")];
  const buttons = part("row");
  const prompt = h("p", { class: "ts-ask", role: "status" });
  const refusal = h("p", { class: "ts-advisor-refusal", role: "alert" });
  const advice = h("div", { class: "ts-advice", "aria-live": "polite" });
  const felt = h(
    "div",
    { class: "ts-felt", tabindex: -1 },
    seats,
    made,
    turned,
    hand,
    prompt,
    refusal,
    calls,
    pack,
    ask,
  );
  const root = h(
    "div",
    { class: "ts ts-advisor", "data-lm-suppress-shortcuts": "true" },
    felt,
    advice,
    buttons,
  );
  const focus = keepFocus(root, felt);

  function show() {
    screen = model.get("screen");
    root.lang = screen.lang;
    prompt.textContent = screen.prompt;
    refusal.textContent = screen.notice?.text ?? screen.refusal;
    refill(
      seats,
      screen.seats,
      () => screen.seats && [h("span", null, labels.seat), ...screen.seats.map(button)],
    );
    refill(made, screen.made, () =>
      screen.made?.map((move) =>
        h("span", null, avatar(move.avatar), `${move.name} `, h("b", null, move.text)),
      ),
    );
    refill(turned, screen.turned, () =>
      screen.turned.flatMap((one) => [labels.turned, card(one, "turned:")]),
    );
    refill(hand, screen.hand, () => screen.hand.map((one) => card(one, "hand:")));
    refill(pack, screen.pack, () =>
      screen.pack?.map((suit) =>
        h(
          "div",
          null,
          suit.map((one) => card(one)),
        ),
      ),
    );
    refill(calls, screen.calls, () => screen.calls?.map(button));
    refill(ask, screen.ask, () => screen.ask && button(screen.ask));
    refill(buttons, screen.buttons, () => screen.buttons.map(button));
    const fresh = refill(advice, screen.advice, () => screen.advice && adviceTable(screen.advice, button));
    if (focus.engaged() && refusal.textContent) reveal(refusal);
    else if (focus.engaged() && fresh) reveal(screen.advice ? advice : prompt);
    root.dataset.n = String(screen.n);
  }

  el.classList.add("ts-host");
  el.append(root);
  model.on("change:screen", show);
  show();

  return () => {
    model.off("change:screen", show);
    focus.destroy();
  };
}

export default { render };
