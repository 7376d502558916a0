import { calm } from "./dom.js";

/**
 * Lets bots and dice move by themselves, but not behind the reader's back: a lesson waits until
 * it is in sight, and every table waits while a rule is being read.
 * @param {HTMLElement} root
 * @param {(action: import("../screen").Action) => void} send
 * @param {() => boolean} reading
 */
export function autoplay(root, send, reading) {
  /** @type {import("../screen").Screen | undefined} */
  let due;
  let timer = 0;
  let inSight = false;
  const watcher = new IntersectionObserver(
    (entries) => {
      inSight = entries[entries.length - 1].isIntersecting;
      resume();
    },
    { rootMargin: "-15% 0px" },
  );
  watcher.observe(root);

  function resume() {
    clearTimeout(timer);
    if (!due?.auto) return;
    const { auto, task } = due;
    const wait = calm() ? Math.min(auto.after, Math.max(250, auto.after / 3)) : auto.after;
    timer = window.setTimeout(() => {
      if (reading() || (task && !inSight)) return;
      due = undefined;
      send(auto.send);
    }, wait);
  }

  function cancel() {
    clearTimeout(timer);
    due = undefined;
  }

  return {
    resume,
    cancel,
    /** @param {import("../screen").Screen} screen */
    start(screen) {
      due = screen;
      resume();
    },
    destroy() {
      cancel();
      watcher.disconnect();
    },
  };
}
