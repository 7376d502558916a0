const PING_MS = 4000;
const PATIENCE_MS = 12000;
const WAKING_PATIENCE_MS = 2500;
const LONGEST_WAIT_MS = 3000;

/**
 * The page's WebSocket. It calls again whenever it is cut, until it is turned away.
 * @param {() => object} hello
 * @param {{ page(page: import("./panels").Page): void, lost(): void, refused(why: string): void }} on
 */
export function openLine(hello, on) {
  /** @type {WebSocket | null} */
  let socket = null;
  let wait = 0;
  let refused = false;
  /** When the oldest question that has had no answer was asked. */
  let asked = 0;

  function call() {
    if (socket || refused) return;
    const url = new URL("socket", location.href);
    url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    socket = new WebSocket(url);
    asked = Date.now();
    socket.onopen = () => send(hello());
    socket.onclose = drop;
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      [asked, wait] = [0, 0];
      if (message.refused) {
        refused = true;
        on.refused(message.refused);
      } else if (message.panels) on.page(message);
    };
  }

  function drop() {
    if (socket) Object.assign(socket, { onopen: null, onclose: null, onmessage: null }).close();
    socket = null;
    if (refused) return;
    on.lost();
    wait = Math.min(wait * 2 || 250, LONGEST_WAIT_MS);
    setTimeout(call, wait * (0.5 + Math.random() / 2));
  }

  /** @param {object} message */
  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    asked ||= Date.now();
    socket.send(JSON.stringify(message));
  }

  function check() {
    if (!socket) call();
    else if (asked && Date.now() - asked > PATIENCE_MS) drop();
    else send({ ping: 1 });
  }

  /** A phone that has been locked may hold a socket that looks open and is dead. */
  function wake() {
    const held = socket;
    check();
    const since = asked;
    setTimeout(() => held && held === socket && asked && asked === since && drop(), WAKING_PATIENCE_MS);
  }

  setInterval(check, PING_MS);
  addEventListener("online", wake);
  addEventListener("offline", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  call();
  return { send };
}
