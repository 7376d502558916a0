// The colour scheme, and moving each cell's output to its place in the prose.

const dark = matchMedia("(prefers-color-scheme: dark)");

function followScheme() {
  document.documentElement.dataset.tsTheme = dark.matches ? "dark" : "light";
}

/** Keeps a cell's placeholder until its widget has drawn something. @param {Element} cell */
function revealWhenDrawn(cell) {
  const reveal = () => {
    if (cell.querySelector(".page-widget") && !cell.querySelector(".page-widget > * > :not(:empty)")) return;
    cell.querySelector(".page-waiting")?.remove();
    observer.disconnect();
  };
  const observer = new MutationObserver(reveal);
  observer.observe(cell, { childList: true, subtree: true });
  reveal();
}

function placeOutputs() {
  for (const output of document.querySelectorAll("template")) {
    const cell = document.getElementById(output.dataset.for ?? "");
    if (!cell) continue;
    cell.append(output.content);
    output.remove();
    revealWhenDrawn(cell);
  }
}

followScheme();
dark.addEventListener("change", followScheme);
// Either way this comes before the load event, at which Voila looks for outputs.
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", placeOutputs);
else placeOutputs();

export {};
