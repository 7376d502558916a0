// Letters are drawn, not set in a font, so that an index fits its corner on every device.
import { line } from "./paint.js";

/** Strokes on a grid of 10 by 16. @type {Record<string, string>} */
const LETTERS = {
  0: "M0 5a5 5 0 0 1 10 0v6a5 5 0 0 1-10 0z",
  1: "M0 2.5 4 0v16",
  2: "M.5 4C1-1.5 10-1.5 9.5 4.5 9 8 3 11 .5 16H10",
  3: "M1 0h8L4 6.300c8-.5 7.5 9.7.5 9.700Q1.5 16 0 14",
  4: "M4.5 0 0 11.500h10.500M8 6.500V16",
  5: "M9 0H2L1 7c11-3 11.5 9 3.5 9Q1.5 16 0 14",
  6: "M7.5 0Q0 3 0 11a5 5 0 0 0 10 0 5 4.5 0 0 0-10 0",
  7: "M0 0h10Q5 7 3.5 16",
  8: "M5 7a4.2 3.5 0 0 1 0-7 4.2 3.5 0 0 1 0 7 5 4.5 0 0 0 0 9 5 4.5 0 0 0 0-9",
  9: "M2.5 16Q10 13 10 5A5 5 0 0 0 0 5a5 4.5 0 0 0 10 0",
  A: "M-.5 16 5 0l5.5 16M1.5 11.500h7",
  H: "M0 0v16M10 0v16M0 8h10",
  I: "M2 0v16M0 0h4M0 16h4",
  J: "M4 0h5v11.500a4.3 4.5 0 0 1-8.6 0",
  K: "M0 0v16M9.5 0 0 10M3.5 6.5 10 16",
  O: "M5 0c8.3 0 8.3 16 0 16S-3.3 0 5 0",
  Q: "M5 0c7.7 0 7.7 15.5 0 15.500S-2.7 0 5 0M5.5 11l5 6",
  R: "M0 16V0h5a4.3 4.3 0 0 1 0 8.600H0m5 0 5 7.4",
  S: "M9.5 2C6-2 0 0 .5 4S10 8 10 12 3 18 0 14",
  U: "M0 0v11a5 5 0 0 0 10 0V0",
  V: "M0 0l5 16 5-16",
  X: "M0 0l10 16M10 0 0 16",
  Z: "M0 0h10L0 16h10",
};

/** A word centred on the origin, 16 high, and squeezed if it is wider than `room`.
 * @type {(word: string, colour: string, room: number, weight?: number) => string} */
export const lettering = (word, colour, room, weight = 3.2) => {
  let x = 0;
  let strokes = "";
  for (const letter of word) {
    strokes += `<g transform="translate(${x})">${line(LETTERS[letter] ?? "", colour, weight)}</g>`;
    x += "1I".includes(letter) ? 9 : 15;
  }
  const squeeze = Math.min(1, room / (x - 5 + weight));
  return `<g transform="scale(${squeeze} 1)translate(${(5 - x) / 2} -8)">${strokes}</g>`;
};
