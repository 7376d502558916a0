import { h } from "./dom.js";

/**
 * Copy text. A classroom's plain-HTTP page has no Clipboard API, hence the older way too.
 * @param {string} text
 * @param {HTMLElement} near keeps the focus afterwards
 * @returns {Promise<boolean>} whether it worked
 */
export async function copyText(text, near) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = h("textarea", { class: "ts-unseen", readonly: true }, text);
    near.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    near.focus({ preventScroll: true });
    return copied;
  }
}
