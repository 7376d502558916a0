import { line, picture } from "./paint.js";

/** @type {(x: number, y: number, r: number) => string} */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const RIM = ring(12, 12, 9);
const TILE = "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3";

/** @type {Record<string, string>} */
const ICON_PATHS = {
  undo: "M8 4 4 9l4.5 4M4 9h10c8 0 8 11 0 11H9",
  restart: "M4.5 15A8 8 0 1 0 5 8M4 3.500V9h5.5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  next: "M9 5l7 7-7 7",
  back: "M15 5l-7 7 7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  check: "M4 13l5 5L20 6",
  cross: "M5 5l14 14M19 5 5 19",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0${ring(12, 12, 2.5)}`,
  hand: "M8 14V4.500a2 2 0 0 1 4 0V10l6 1.500q2 .5 2 3L18.5 21H9l-5-6q1-3 4 0",
  pick: `${TILE}M8 12l3 3 5-6`,
  count: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  log: "M4 6h.1M4 12h.1M4 18h.1M9 6h11M9 12h11M9 18h7",
  pad: "M5 5h14v16H5zM9 3v4m6-4v4M9 12h6m-6 4h4",
  trick: "M8 8h8v13H8zM8 16l-3 1L2 6l8-2 1 4m5 8 3 1 3-11-8-2-1 4",
  settings: `M3 7h3m5 0h10M3 17h10m5 0h3${ring(8.5, 7, 2.5)}${ring(15.5, 17, 2.5)}`,
  download: "M12 4v11m-5-5 5 5 5-5M4 16v4h16v-4",
  upload: "M12 15V4M7 9l5-5 5 5M4 16v4h16v-4",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  cards: "M10 3l11 2-3 16-11-2zM9 5 2.5 7l4 13",
  dice: TILE + ring(8.5, 8.5, 0.4) + ring(12, 12, 0.4) + ring(15.5, 15.5, 0.4),
  star: "M12 3l2.8 6 6.4.8-4.7 4.4 1.2 6.4-5.7-3.2-5.7 3.2 1.2-6.4-4.7-4.400L9.2 9z",
  crown: "M5 19 3 7l5.5 4L12 4l3.5 7L21 7l-2 12z",
  dealer: `${RIM}M9.5 8v8h2c5 0 5-8 0-8z`,
  token: `${RIM}${ring(12, 12, 4)}M12 3v2m0 14v2M3 12h2m14 0h2`,
  bolt: "M14 2 5 14h6l-1 8 9-12h-6z",
  shield: "M12 3q4 3 8 3c0 8-2 12-8 15-6-3-8-7-8-15q4 0 8-3",
  partner: `${ring(8, 8, 3)}${ring(17, 9, 2.5)}M2 20c0-8 12-8 12 0m3-5q5 0 5 5`,
  hat: "M7 18 6 4h12l-1 14M2 17q10 5 20 0M7 14h10",
  swap: "M4 8h16l-4-4M20 16H4l4 4",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4m-4 4v2",
  in: "M3 12h12m-4-4 4 4-4 4M14 4h6v16h-6",
  out: "M9 12h12m-4-4 4 4-4 4M10 4H4v16h6",
  flag: "M5 21V4h14l-3 4.5 3 4.500H5",
  person: `${ring(12, 7.5, 4)}M4 21c0-8 16-8 16 0`,
  bot: "M5 8h14v12H5zM12 8V4M9 12v1m6-1v1m-5 3.500h4M2 12v4m20-4v4",
  home: "M3 11l9-8 9 8M5 10v11h5v-6h4v6h5V10",
  globe: `${RIM}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  close: "M7 7l10 10M17 7 7 17",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  play: "M7 4l13 8-13 8z",
  info: `${RIM}M12 11v6m0-9.500v.1`,
  circle: ring(12, 12, 8),
  square: "M5 5h14v14H5z",
  triangle: "M12 4l9 15H3z",
};

/** A line icon in the colour of the text; an unknown name gives a dot.
 * @type {(name: string) => SVGElement} */
export const icon = (name) =>
  picture(
    24,
    24,
    line(Object.hasOwn(ICON_PATHS, name) ? ICON_PATHS[name] : ring(12, 12, 1), "currentColor", 2),
  );
