// Suit signs, centred on the origin and 20 across.
import {
  BLUE,
  BROWN,
  disc,
  fill,
  GOLD,
  GREEN,
  INK,
  line,
  mirrored,
  outlined,
  PAPER,
  put,
  RED,
  wheel,
} from "./paint.js";

/** @typedef {{sign: string, ink: string, robe: string, trim: string}} Suit */

const HALF_HEART = "M0-5C2-12 10-10 10-3.5 10 2 3 6 0 10";
const HALF_LEAF = "M0-11C2-7 9-4 9 2c0 6-7 7-9 3";

export const TRUMP_STAR = wheel(fill("M0-10.5 3.2-4 0 1-3.2-4z", GOLD), 8);

/** @type {Record<string, Suit>} */
const FRENCH_SUITS = {
  S: {
    sign: fill("M0-10C3-5 9-2 9 2.5 9 7 3 8 1 4q0 4 3 6h-8q3-2 3-6C-3 8-9 7-9 2.5-9-2-3-5 0-10", INK),
    ink: INK,
    robe: BLUE,
    trim: RED,
  },
  H: {
    sign: fill(`${HALF_HEART}C-3 6-10 2-10-3.5-10-10-2-12 0-5`, RED),
    ink: RED,
    robe: RED,
    trim: BLUE,
  },
  D: {
    sign: fill("M0-10.500Q3.5-4.5 8.5 0 3.5 4.5 0 10.5-3.5 4.5-8.5 0-3.5-4.5 0-10.5", RED),
    ink: RED,
    robe: "#d96c27",
    trim: GREEN,
  },
  C: {
    sign:
      disc(0, -5.5, 4.5, INK) +
      mirrored(disc(5.5, 2.3, 4.5, INK)) +
      fill("M-1.5-2h3l1 3L1 3q0 5 3 7h-8q3-2 3-7l-1.5-2z", INK),
    ink: INK,
    robe: GREEN,
    trim: RED,
  },
};

/** @type {Record<string, Suit>} */
const BAVARIAN_SUITS = {
  E: {
    sign:
      outlined(fill("M-5 2C-6-5-3-9 0-10.5 3-9 6-5 5 2z", "#dd9035")) +
      fill("M0-10C3-8.5 5.5-5 4.6 2H0z", "#b8562a") +
      line("M0 7q0 2-1.5 3.3", INK, 2) +
      outlined(fill("M-7 1q7-2 14 0c0 9-14 9-14 0", "#5f3b1e")) +
      line("M-4 3h0M0 2.500h0M4 3h0M-2 5.300h0M2 5.300h0", GOLD, 1.4),
    ink: "#5f3b1e",
    robe: BROWN,
    trim: GREEN,
  },
  G: {
    sign:
      outlined(fill(`${HALF_LEAF}C-2 9-9 8-9 2-9-4-2-7 0-11`, "#79b34c"), "#1c5230") +
      fill(HALF_LEAF, GREEN) +
      line("M0-7V7q0 2 2 3.3", "#1c5230", 1.2) +
      mirrored(line("M0 3.5 5.5 0M0-1l3.3-2.5", "#1c5230", 0.8)),
    ink: "#1f6a38",
    robe: GREEN,
    trim: RED,
  },
  H: { ...FRENCH_SUITS.H, sign: FRENCH_SUITS.H.sign + fill(HALF_HEART, "#a01f28") },
  S: {
    sign:
      outlined(
        disc(0, -8.3, 2, RED) +
          disc(0, 1.3, 8.7, GOLD) +
          fill("M-8.5-.8q8.5 2 17 0 .5 2 0 4-8.5 2-17 0-.5-2 0-4", RED),
      ) +
      line("M-5-3q1-1.5 3-2", PAPER, 1.2) +
      line("M0 7v3", INK, 1.2) +
      disc(0, 6.8, 1.2, INK),
    ink: "#8f5a00",
    robe: BLUE,
    trim: RED,
  },
};

/** @type {(deck: string, suit: string) => Suit} */
export const suitStyle = (deck, suit) =>
  (deck === "bavarian" ? BAVARIAN_SUITS : FRENCH_SUITS)[suit] ?? {
    sign: disc(0, 0, 10.5, BLUE) + put(TRUMP_STAR, 0, 0, 0.85),
    ink: BLUE,
    robe: BLUE,
    trim: RED,
  };
