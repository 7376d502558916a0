import { h, refill } from "../shell/dom.js";

/** @typedef {import("./panels").Mount} Mount */
/** @typedef {import("./panels").Room} Room */

/**
 * Keeps `el` filled with panels. One that stays is not moved, so it keeps its focus and its scroll.
 * @param {HTMLElement} el
 * @param {Room} room
 * @param {Record<string, Mount>} kinds
 */
export function panelList(el, room, kinds) {
  /** @type {Map<string, ReturnType<Mount>>} */
  let mounted = new Map();

  /** @param {import("./panels").Panel[]} panels */
  function show(panels) {
    /** @type {Map<string, import("./panels").Panel>} */
    const wanted = new Map();
    for (const panel of panels) {
      let key = `${panel.kind} ${panel.layout ?? ""} ${panel.id ?? ""}`;
      while (wanted.has(key)) key += "+";
      wanted.set(key, panel);
    }
    for (const [key, old] of mounted) {
      if (wanted.has(key)) continue;
      old.destroy?.();
      old.el.remove();
    }
    const before = mounted;
    mounted = new Map();
    [...wanted].forEach(([key, panel], at) => {
      const part = before.get(key) ?? kinds[panel.kind](room);
      mounted.set(key, part);
      if (el.children[at] !== part.el) el.insertBefore(part.el, el.children[at] ?? null);
      if (panel.id) part.el.dataset.panel = panel.id;
      part.show(/** @type {never} */ (panel));
    });
  }
  return { show, destroy: () => show([]) };
}

/**
 * A panel that only holds others.
 * @param {HTMLElement} el
 * @param {Room} room
 * @returns {ReturnType<Mount>}
 */
export function holder(el, room) {
  const list = room.list(el);
  /** @param {{ panels: import("./panels").Panel[] }} panel */
  const show = ({ panels }) => list.show(panels);
  return { el, show, destroy: list.destroy };
}

/**
 * A kind of panel that is made anew whenever its data changes.
 * @template Data
 * @param {string} name its class
 * @param {(data: Data, room: Room) => import("../shell/dom.js").Child | import("../shell/dom.js").Child[]} make
 * @returns {Mount}
 */
export function plain(name, make) {
  return (room) => {
    const el = h("div", { class: name });
    return { el, show: (data) => keepingFocus(el, () => refill(el, data, () => make(data, room))) };
  };
}

/**
 * @param {HTMLElement} el
 * @param {() => unknown} change
 */
export function keepingFocus(el, change) {
  const held = document.activeElement;
  const id = held instanceof HTMLElement && el.contains(held) && held.dataset.id;
  change();
  if (!id || held.isConnected) return;
  const same = el.querySelector(`[data-id="${CSS.escape(id)}"]`);
  if (same instanceof HTMLElement) same.focus({ preventScroll: true });
}
