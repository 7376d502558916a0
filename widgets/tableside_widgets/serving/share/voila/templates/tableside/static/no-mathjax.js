// Voila always loads a MathJax, 600 kB or from a CDN. It is given this instead, and never hears that it came.
document.currentScript?.addEventListener("load", (event) => event.stopImmediatePropagation(), {
  capture: true,
});
