// The 22 tarokks: the number on a band that shows in a fanned hand, and a view through a window.
import { courtFigure } from "./courts.js";
import { lettering } from "./lettering.js";
import {
  BLUE,
  BROWN,
  CREAM,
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
import { TRUMP_STAR } from "./suits.js";

const NUMERALS = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX XXI".split(" ");
const NIGHT = "#25386b";
const SKIES = ["#cfe6ee", "#fbe3a6", "#f9d2c0"];
const WINDOW = "M33 137V70a30 30 0 0 1 60 0v67z";
const MEADOW = fill("M33 137v-17q22-12 60 2v15z", "#8fbd63") + fill("M33 137v-6q35-14 60-5v11z", GREEN);

/** Each stands on the origin. */
const SIGHTS = [
  line("M0 0v-36", GREEN, 2) +
    mirrored(fill("M0-2Q2-22 19-24 17-6 0-2", GREEN)) +
    fill("M0-60q13 14 0 26-13-12 0-26", GOLD) +
    mirrored(fill("M0-31c14 0 10-14 15-24C3-54-1-43 0-31", RED)),
  fill("M-17 0v-23L0-40l17 17V0z", PAPER) +
    fill("M-22-22 0-47l22 25-4 2L0-38l-18 18z", RED) +
    fill("M-5 0v-11a5 5 0 0 1 10 0V0z", BLUE) +
    disc(0, -25, 3.5, GOLD),
  fill("M-4 0l2-26h4L4 0z", BROWN) +
    put(
      wheel(disc(0, -12, 9, GREEN), 7) +
        `<g stroke="none">${disc(0, 0, 14, GREEN)}</g>` +
        wheel(disc(0, 11, 2.8, RED), 5),
      0,
      -40,
    ),
  fill("M-12 0l5-38 7-7 7 7 5 38z", PAPER) +
    fill("M-3 0v-9h6v9z", BLUE) +
    put(wheel(fill("M0 0v-26h8v19H0", RED), 4) + disc(0, 0, 2.5, GOLD), 0, -36, 1, 30),
  line("M0 0v-40", GREEN, 2.5) +
    mirrored(fill("M0-6q4-14 17-11Q13-4 0-6", GREEN)) +
    put(wheel(fill("M0-20q7 8 0 15-7-7 0-15", GOLD), 12) + disc(0, 0, 8, BROWN), 0, -42),
  fill("M-20 0v-26h5v4h5v-4h20v4h5v-4h5V0z", CREAM) +
    fill("M-8 0v-40H8V0z", PAPER) +
    fill("M-11-40 0-60l11 20z", BLUE) +
    fill("M-4 0v-9a4 4 0 0 1 8 0v9zM-2-27v-7h4v7z", RED),
  line("M-6-17v-7m12 7v-7", INK, 0.8) +
    fill("M-7-17H7L5-7H-5z", BROWN) +
    fill("M-6-24C-36-52-12-66 0-66s36 14 6 42z", RED) +
    fill("M-2-24C-14-50-7-66 0-66s14 16 2 42z", PAPER),
];

const SPARROW = outlined(
  line("M-3 12v10m8-10v10", INK, 1.2) +
    fill("M17-17l8 3-8 3z", GOLD) +
    fill("M-26-12l14 6Q-2-6-1-15c2-13 20-11 19 2C24 16-10 24-18 2z", BROWN) +
    fill("M17-9C22 10 4 19-7 13 6 10 4-8 17-9", PAPER) +
    fill("M-15-1Q0-9 4-1 0 12-15-1", GOLD) +
    disc(11, -16, 1.3, INK),
);
const CRESCENT = fill("M3-10A10.3 10.3 0 1 0 9 5 8.6 8.6 0 0 1 3-10", GOLD);
const FOOLS_CAP =
  fill("M-7 8Q-6-1-10-2-5-5-3 0L0-9 3 0q2-5 7-2Q6-1 7 8z", GOLD) +
  line("M-9.5-1h0M0-9h0M9.5-1h0", PAPER, 3.5);

/** @type {Record<string, {badge: string, view: string}>} */
const HONOURS = {
  I: {
    badge: fill("M-11-4l7 2q3 0 3-4c2-5 8-4 8 0l4 1-4 2C9 10-6 11-8 1z", GOLD),
    view: fill(WINDOW, GOLD) + disc(63, 88, 26, CREAM) + MEADOW + put(SPARROW, 63, 98, 1.05),
  },
  XXI: {
    badge: CRESCENT,
    view:
      fill(WINDOW, NIGHT) +
      put(CRESCENT + line("M-6.5-1q1.3 1.2 2.6 0M-4.5 4.500q1.5 1.6 3.5 1", INK, 0.5), 63, 86, 2.3) +
      put(TRUMP_STAR, 78, 77, 0.6) +
      line("M50 55h0m18-5h0m14 12h0M41 112h0m44-3h0", PAPER, 2) +
      fill("M33 137v-14q15-10 30 1 15-12 30-3v16z", BLUE),
  },
  Skiz: {
    badge: FOOLS_CAP,
    view:
      fill(WINDOW, SKIES[0]) +
      put(courtFigure("jester", RED, BLUE), 63, 95.5, 1.05) +
      put(TRUMP_STAR, 63, 51, 0.5),
  },
};

/** Everything on a tarokk but its paper. @type {(rank: string) => string} */
export const tarokkShapes = (rank) => {
  const number = NUMERALS.indexOf(rank) + 1;
  const honour = HONOURS[rank];
  const band = honour ? "#8c1f3f" : NIGHT;
  const view =
    honour?.view ??
    fill(WINDOW, SKIES[number % SKIES.length]) +
      MEADOW +
      put(outlined(SIGHTS[number % SIGHTS.length]), 63, 125);
  return (
    fill("M28 1H9Q1 1 1 9v132q0 8 8 8h19z", band) +
    put(lettering(number ? String(number) : "S", PAPER, 18), 14.5, 19, 1.25) +
    put(honour?.badge ?? TRUMP_STAR, 14.5, 45, honour ? 1 : 0.8) +
    line("M14.5 64v72", GOLD, 0.7) +
    [76, 100, 124].map((y) => put(fill("M0-5 3 0 0 5-3 0z", GOLD), 14.5, y)).join("") +
    put(lettering(rank.toUpperCase(), band, 50, 2.8), 63, 21, 1.15) +
    view +
    line(WINDOW, band, 1.5) +
    line("M45 143h36", GOLD, 1.5)
  );
};
