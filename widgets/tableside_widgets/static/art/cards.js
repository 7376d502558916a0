import { courtFigure } from "./courts.js";
import { lettering } from "./lettering.js";
import {
  bothEnds,
  CREAM,
  disc,
  fill,
  GOLD,
  GREEN,
  line,
  mirrored,
  outlined,
  PAPER,
  picture,
  print,
  put,
  RED,
  slab,
  wheel,
} from "./paint.js";
import { suitStyle } from "./suits.js";
import { tarokkShapes } from "./tarokks.js";

const BLANK_CARD = outlined(slab(0.5, 0.5, 99, 149, 8.5, PAPER), "#a3957c", 1);

/** @type {Record<string, string>} */
const COURT_RANKS = { K: "king", Q: "queen", O: "officer", U: "page", J: "page", H: "hero", R: "rider" };

/** For each rank, the heights of the pairs of pips and of the single ones between them.
 * @type {Record<string, number[][]>} */
const FRENCH_PIPS = {
  4: [[30, 120], []],
  5: [[30, 120], [75]],
  6: [[30, 75, 120], []],
  7: [[30, 75, 120], [52]],
  8: [
    [30, 75, 120],
    [52, 98],
  ],
  9: [[22, 55, 95, 128], [75]],
  10: [
    [22, 59, 91, 128],
    [40, 110],
  ],
};

/** @type {Record<string, number[][]>} */
const BAVARIAN_PIPS = {
  7: [[50, 80, 110], [26]],
  8: [[26, 55, 84, 113], []],
  9: [[38, 64, 90, 116], [21]],
  10: [[20, 44, 68, 92, 116], []],
};

/** @type {(sign: string, rank: string) => string} */
const frenchPips = (sign, rank) => {
  const [pairs, singles] = FRENCH_PIPS[rank] ?? [[], [75]];
  /** @type {(x: number, y: number) => string} */
  const pip = (x, y) => put(sign, x, y, 1.15, y > 75 ? 180 : 0);
  return pairs.map((y) => pip(-17, y) + pip(17, y)).join("") + singles.map((y) => pip(0, y)).join("");
};

/** Bavarian pips grow on a stalk. @type {(sign: string, rank: string) => string} */
const bavarianPips = (sign, rank) => {
  const [pairs, singles] = BAVARIAN_PIPS[rank] ?? [[], [75]];
  const twigs = pairs.map((y) => `M0 ${y + 17}q4-6 16-7`).join("");
  return (
    line(`M0 140V${singles[0] ?? pairs[0] + 17}`, "#8aa252", 1.4) +
    mirrored(line(twigs, "#8aa252", 1.2) + fill("M0 142q6-11 18-7-7 9-18 7", GREEN)) +
    pairs.map((y) => put(sign, -17, y, 1.1) + put(sign, 17, y, 1.1)).join("") +
    singles.map((y) => put(sign, 0, y, 1.1)).join("")
  );
};

const SPRAY =
  mirrored(line("M0-31q5-9 14-8", GREEN) + fill("M4-35q0-9 8-11 1 7-8 11", GREEN) + disc(15, -39, 2.2, RED)) +
  fill("M0-52q5 8 0 17-5-9 0-17", GOLD);
const GARLAND =
  wheel(disc(0, -28, 4.5, CREAM), 20) +
  disc(0, 0, 29, CREAM) +
  wheel(disc(0, -28, 1.1, GOLD), 20) +
  wheel(SPRAY, 2);

/** @type {(deck: string, suit: string, rank: string) => string} */
const suitCardShapes = (deck, suit, rank) => {
  const { sign, ink, robe, trim } = suitStyle(deck, suit);
  const index = put(lettering(rank, ink, 18), 15, 18, 1.25) + put(sign, 15, 43);
  if (rank in COURT_RANKS) {
    // As on a real Bavarian pack, the Unter alone carries his sign low.
    const held = rank === "U" ? disc(83, 59, 13, PAPER) + put(sign, 83, 59, 1.1) : put(sign, 84, 17, 1);
    const figure = put(courtFigure(COURT_RANKS[rank], robe, trim), 50, 36);
    return (
      bothEnds(figure + held) +
      outlined(slab(20, 72.5, 60, 5, 2.5, GOLD)) +
      line("M30 75h0m10 0h0m10 0h0m10 0h0m10 0h0", RED, 2) +
      bothEnds(index)
    );
  }
  if (rank === "A") {
    // The tarokk ace is the lowest card of its suit, so it gets no garland.
    return (
      (deck === "tarokk" ? put(sign, 50, 75, 1.2) : put(GARLAND + put(sign, 0, 0, 2.1), 50, 75, 0.92)) +
      bothEnds(index)
    );
  }
  // A panel keeps the large index from being counted as one more pip.
  const pips = (deck === "bavarian" ? bavarianPips : frenchPips)(sign, rank);
  return outlined(slab(30, 5, 65, 140, 5, "#fbf0d7"), "#e6cf9c") + put(pips, 62.5, 0) + index;
};

/** The markup of a whole card, 100 by 150. @type {(deck: string, suit: string, rank: string) => string} */
export const cardShapes = (deck, suit, rank) =>
  BLANK_CARD + (suit === "T" ? tarokkShapes(rank) : suitCardShapes(deck, suit, rank));

/** @type {(deck: string, suit: string, rank: string) => SVGElement} */
export const cardFace = (deck, suit, rank) =>
  print(`${deck} ${suit} ${rank}`, 100, 150, () => cardShapes(deck, suit, rank));

const BACK_TULIP =
  line("M0-22v-20", CREAM, 1.2) +
  fill("M0-59q7 8 0 15-7-7 0-15", CREAM) +
  mirrored(
    fill("M0-41c9 0 7-8 10-14C2-54 0-48 0-41", GOLD) +
      fill("M0-26q6-14 22-12Q16-25 0-26", "#d9705c") +
      put(wheel(disc(0, -3, 2, CREAM), 5), 27, -52) +
      disc(29, -24, 1.8, GOLD),
  );
const BACK_SHAPES =
  BLANK_CARD +
  slab(5, 5, 90, 140, 5, "#962a35") +
  outlined(slab(9.5, 9.5, 81, 131, 3, "none"), GOLD) +
  put(
    wheel(BACK_TULIP, 2) +
      wheel(fill("M0-21q8 9 0 18-8-9 0-18", CREAM), 8) +
      disc(0, 0, 5.5, GOLD) +
      mirrored(fill("M31-7l4 7-4 7-4-7z", GOLD)),
    50,
    75,
  );

/** @type {() => SVGElement} */
export const cardBack = () => print("back", 100, 150, () => BACK_SHAPES);

/** On a scrap of paper, so that black suits show on felt and in a dark theme.
 * @type {(deck: string, suit: string) => SVGElement} */
export const suitIcon = (deck, suit) =>
  picture(24, 24, slab(0, 0, 24, 24, 6, PAPER) + put(suitStyle(deck, suit).sign, 12, 12, 0.95));
