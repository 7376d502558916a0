import { icon } from "../art/icons.js";
import { copyText } from "../shell/clipboard.js";
import { h } from "../shell/dom.js";

/** @typedef {import("./panels").Room} Room */

/**
 * A button or a link.
 * @param {import("./panels").Press} b
 * @param {Room} room
 * @param {() => object} [more] what else it sends
 */
export function press(b, room, more = () => ({})) {
  const label = h("span", { class: "ts-label" }, b.label);
  const inside = [
    b.icon && icon(b.icon),
    h("span", { class: "ts-words" }, label, b.detail && h("small", null, b.detail)),
  ];
  const attrs = { class: b.primary ? "ts-button ts-primary" : "ts-button", "data-id": b.id, lang: b.lang };
  if (b.href) {
    const opens = b.download ? { download: true } : { target: "_blank", rel: "noopener" };
    return h("a", { ...attrs, href: b.href, ...opens }, inside);
  }
  const pressed = b.pressed?.toString();
  const el = h(
    "button",
    { ...attrs, type: "button", "aria-pressed": pressed, disabled: b.disabled, onclick },
    inside,
  );

  /** @param {MouseEvent} event */
  async function onclick(event) {
    // The second click of a double click would land on the page that answers the first.
    if (event.detail > 1) return;
    if (b.copies && (await copyText(b.copies, el))) {
      label.textContent = room.word("copied");
      setTimeout(() => label.replaceChildren(b.label), 2000);
    }
    const send = () => b.send && room.send({ ...b.send, ...more() });
    if (b.ask) confirmed(b.ask, b.label, room, send);
    else send();
  }
  return el;
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {Room} room
 * @param {() => void} then
 */
function confirmed(question, yes, room, then) {
  /** @type {(id: string, label: string, act?: () => void) => HTMLElement} */
  const answer = (id, label, act) => {
    const onclick = () => {
      dialog.close();
      act?.();
    };
    return h("button", { type: "button", class: "ts-button", "data-id": id, onclick }, label);
  };
  const dialog = h(
    "dialog",
    { class: "ts class-ask", "aria-label": question, onclose: () => dialog.remove() },
    h("p", null, question),
    h("div", { class: "class-buttons" }, answer("no", room.word("no")), answer("yes", yes, then)),
  );
  document.body.append(dialog);
  dialog.showModal();
}
