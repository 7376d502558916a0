// The palette and brushes of all the art. Shapes are SVG markup made only of our own constants.

export const INK = "#2b2433";
export const PAPER = "#fffaf0";
export const RED = "#c62f2f";
export const GOLD = "#f0b53a";
export const GREEN = "#2f7d46";
export const BLUE = "#2d5591";
export const BROWN = "#84502a";
export const SKIN = "#f8d3b0";
export const CREAM = "#f8e9c6";

/** @type {Map<string, Element>} */
const parsedPictures = new Map();

/** @type {(width: number, height: number, shapes: string) => string} */
const markup = (width, height, shapes) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">${shapes}</svg>`;

/** A fresh picture, parsed only once however often it is drawn.
 * @type {(width: number, height: number, shapes: string) => SVGElement} */
export const picture = (width, height, shapes) => {
  const source = markup(width, height, shapes);
  const root =
    parsedPictures.get(source) ?? new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  parsedPictures.set(source, root);
  return /** @type {SVGElement} */ (document.importNode(root, true));
};

/** @type {Map<string, SVGElement>} */
const prints = new Map();

/** A picture that is one element, with its shapes as a background: a hand of them is cheap to draw again.
 * @type {(name: string, width: number, height: number, shapes: () => string) => SVGElement} */
export const print = (name, width, height, shapes) => {
  let made = prints.get(name);
  if (!made) {
    const image = encodeURIComponent(markup(width, height, shapes()));
    made = picture(width, height, "");
    made.style.cssText = `background: url("data:image/svg+xml,${image}") center / contain no-repeat; print-color-adjust: exact`;
    prints.set(name, made);
  }
  return /** @type {SVGElement} */ (made.cloneNode());
};

/** @type {(path: string, colour: string) => string} */
export const fill = (path, colour) => `<path d="${path}" fill="${colour}"/>`;

/** @type {(path: string, colour: string, width?: number) => string} */
export const line = (path, colour, width = 1) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** @type {(x: number, y: number, radius: number, colour: string) => string} */
export const disc = (x, y, radius, colour) => `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;

/** @type {(x: number, y: number, w: number, h: number, radius: number, colour: string) => string} */
export const slab = (x, y, w, h, radius, colour) =>
  `<rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${radius}" fill="${colour}"/>`;

/** @type {(shapes: string, colour?: string, width?: number) => string} */
export const outlined = (shapes, colour = INK, width = 0.8) =>
  `<g stroke="${colour}" stroke-width="${width}">${shapes}</g>`;

/** @type {(shapes: string, x: number, y: number, scale?: number, degrees?: number) => string} */
export const put = (shapes, x, y, scale = 1, degrees = 0) =>
  `<g transform="translate(${x} ${y})scale(${scale})rotate(${degrees})">${shapes}</g>`;

/** The shapes and their reflection in x = 0. @type {(shapes: string) => string} */
export const mirrored = (shapes) => `${shapes}<g transform="scale(-1 1)">${shapes}</g>`;

/** Copies spread evenly round the origin. @type {(shapes: string, count: number) => string} */
export const wheel = (shapes, count) =>
  Array.from({ length: count }, (_, i) => put(shapes, 0, 0, 1, (360 * i) / count)).join("");

/** The shapes at both ends of a card. @type {(shapes: string) => string} */
export const bothEnds = (shapes) => shapes + put(shapes, 100, 150, 1, 180);
