// Watches the page's kernel: says when it is out of reach or gone, and shuts it down on leaving.

/**
 * The part of JupyterLab's kernel connection that is used here.
 * @typedef {{ connect(slot: () => void): void }} Signal
 * @typedef {object} Kernel
 * @property {string} status
 * @property {string} connectionStatus
 * @property {boolean} isDisposed
 * @property {Signal} statusChanged
 * @property {Signal} connectionStatusChanged
 * @property {() => Promise<void>} reconnect
 */
/** @typedef {{ widgetManagerPromise: { promise: Promise<{ kernel: Kernel }> } }} VoilaApp */

const BEAT_MS = 4000;
const ANSWER_MS = 15000;
const PATIENCE_MS = 90000;
const ANYWIDGET_MS = 2000;
const RELOADS = 2;
const RELOADS_KEY = "tableside:reloads";

const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");

/** @type {Kernel | undefined} */
let kernel;
/** @type {"lost" | "ended" | "stuck" | undefined} */
let trouble;
let reachable = true;
let connectedOnce = false;
let nextBeat = 0;

/** @param {typeof trouble} next */
function show(next) {
  // A lost connection may come back; a kernel that has ended does not.
  if (next === trouble || trouble === "ended" || (trouble === "stuck" && !next)) return;
  const banner = document.getElementById("page-banner");
  const main = document.querySelector("main");
  const [text, button] = [banner?.querySelector("p"), banner?.querySelector("button")];
  if (!banner || !main || !text || !button) return;
  trouble = next;
  banner.hidden = !next;
  text.textContent = next ? (banner.dataset[next] ?? "") : "";
  button.onclick = () => location.reload();
  // Clicks would be queued, and played all at once on reconnecting.
  for (const cell of main.querySelectorAll(".page-output")) cell.toggleAttribute("inert", Boolean(next));
}

function review() {
  // Voila disposes of the connection as the reader leaves.
  if (kernel?.isDisposed) return;
  const connected = kernel?.connectionStatus === "connected";
  connectedOnce ||= connected;
  if (kernel && /dead|restarting/.test(kernel.status)) show("ended");
  else show(reachable && (connected || !connectedOnce) ? undefined : "lost");
}

function xsrfToken() {
  return document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
}

/** A socket stays open when the network drops or the kernel is shut down, so ask the server too. */
async function beat() {
  if (trouble === "ended") return;
  rest();
  if (document.hidden) return;
  clearTimeout(nextBeat);
  const answer = await fetch(`${baseUrl}api/kernels/${kernelId}?no_track_activity=1`, {
    cache: "no-store",
    // JupyterHub asks for it even of a GET.
    headers: { "X-XSRFToken": xsrfToken() },
    signal: AbortSignal.timeout(ANSWER_MS),
  }).catch(() => undefined);
  reachable = answer?.ok ?? false;
  // A hub answers 424 for a server that it has stopped, and 403 once the login has ended.
  if (answer && [403, 404, 424].includes(answer.status)) show("ended");
  review();
  // Left alone, the socket may wait half a minute before it tries again.
  if (reachable && connectedOnce && kernel?.connectionStatus !== "connected")
    kernel?.reconnect().catch(review);
  rest();
}

function rest() {
  clearTimeout(nextBeat);
  nextBeat = setTimeout(beat, BEAT_MS);
}

/** anywidget drops every message to a widget that took over two seconds to start, as one may on a slow phone. */
function waitForSlowWidgets() {
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (ms) => timeout(ms === ANYWIDGET_MS ? PATIENCE_MS : ms);
}

/** On a starved server Voila may give up on a widget's model; a fresh page mends that. */
function watchWidgets() {
  const timer = setInterval(() => {
    const outputs = [...document.querySelectorAll(".page-widget > *")];
    if (outputs.some((output) => !output.firstElementChild && /^Error displaying/.test(output.textContent))) {
      clearInterval(timer);
      if (mayReload()) location.reload();
      else show("stuck");
    } else if (document.readyState === "complete" && !document.querySelector(".page-waiting")) {
      clearInterval(timer);
      countReloads(0);
      if (trouble === "stuck") trouble = "lost";
      review();
    } else if (performance.now() > PATIENCE_MS) show("stuck");
  }, 500);
}

function mayReload() {
  const count = Number(history.state?.[RELOADS_KEY] ?? 0);
  countReloads(count < RELOADS ? count + 1 : 0);
  return count < RELOADS;
}

/** The history entry outlives a reload, even where storage is blocked. @param {number} count */
function countReloads(count) {
  history.replaceState({ ...history.state, [RELOADS_KEY]: count }, "");
}

async function watchKernel() {
  const app = /** @type {{ jupyterapp?: VoilaApp }} */ (window).jupyterapp;
  if (!app) return void setTimeout(watchKernel, 100);
  kernel = (await app.widgetManagerPromise.promise).kernel;
  kernel.statusChanged.connect(review);
  kernel.connectionStatusChanged.connect(review);
  review();
}

/** Voila does this on `beforeunload`, which iPhones never fire, and only once it has started. */
function shutDown() {
  if (kernel?.isDisposed || trouble === "ended") return;
  const form = new FormData();
  form.append("_xsrf", xsrfToken());
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
}

addEventListener("load", watchKernel);
addEventListener("beforeunload", rest);
addEventListener("pagehide", shutDown);
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("online", beat);
addEventListener("offline", beat);
document.addEventListener("visibilitychange", beat);
waitForSlowWidgets();
watchWidgets();
rest();

export {};
