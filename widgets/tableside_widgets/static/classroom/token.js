import { load, save } from "../storage.js";

const KEY = "class.token";
const COOKIE = /(?:^|; )tableside-pupil=([0-9a-f]{32})/;

/**
 * What makes this browser one pupil. A school network is no secure origin, so there is no `randomUUID`.
 * @returns {{ token: string, kept: boolean }}
 */
export function pupilToken() {
  const fresh = [...crypto.getRandomValues(new Uint8Array(16))].map((n) => n.toString(16).padStart(2, "0"));
  const token =
    load(KEY, (value) => /^[0-9a-f]{32}$/.test(value)) ?? cookie() ?? history.state?.token ?? fresh.join("");
  // Where a browser stores nothing, the tab's history still outlasts a reload.
  history.replaceState({ token }, "");
  const stored = save(KEY, token);
  // A cookie also finds the server on another port, and works where storage is blocked.
  const baked = cookie(token) === token;
  return { token, kept: stored || baked };
}

/** @param {string} [value] to set it first */
function cookie(value) {
  try {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs a secure origin.
    if (value) document.cookie = `tableside-pupil=${value}; max-age=31536000; samesite=strict`;
    return COOKIE.exec(document.cookie)?.[1];
  } catch {
    return undefined;
  }
}
