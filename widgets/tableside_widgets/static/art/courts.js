// Court figures, from the waist up. The origin is the middle of the face; the waist is at y = 39.
import {
  BLUE,
  BROWN,
  CREAM,
  disc,
  fill,
  GOLD,
  INK,
  line,
  mirrored,
  outlined,
  PAPER,
  put,
  RED,
  SKIN,
  wheel,
} from "./paint.js";

const STEEL = "#c5d0da";
const TORSO = "M-28 39C-28 20-19 15-7 12H7c12 3 21 8 21 27z";
const BOB = "M-10-8C-16 0-11 4-14 8q3 5 9 2H5q6 3 9-2C11 4 16 0 10-8z";
const HEAD = fill("M-4 8v6q4 4 8 0V8", SKIN) + fill("M-9.5-8v8c0 15 19 15 19 0v-8z", SKIN);
const FEATURES =
  mirrored(disc(6, 4, 2, "#f0a08c") + disc(4, -0.5, 1.2, INK) + line("M2.5-3.400q2-1 3.7 0", INK, 0.6)) +
  line("M.3.5l1 3H-.3", BROWN, 0.7) +
  line("M-2.2 6.500q2.2 2 4.4 0", RED, 1.1);
const MOUSTACHE = mirrored(fill("M0 4.300C3 2.5 5 6 8.5 3 8 7.5 2 7.5 0 5.6", BROWN));
const BUTTONS = line("M0 23h0m0 5.500h0m0 5.500h0", GOLD, 3);
const SLEEVES = mirrored(line("M17 25q-2 6-1 13", INK, 0.7) + line("M20 25h0m3 5h0m-3.5 4h0", CREAM, 2));

/** Each figure's parts behind and in front of the head.
 * @type {Record<string, (robe: string, trim: string) => [string, string]>} */
const FIGURES = {
  king: (robe, trim) => [
    fill("M-10 14h20v25h-20z", trim) +
      mirrored(fill("M6 12l11 4q-7 9-6 23H5z", PAPER) + line("M11 19v2M8.5 26v2M8 33v2", INK, 1.3)) +
      fill(BOB, "#e8e4dc"),
    fill("M-9.5 1Q-7 6-3 4h6q4 2 6.5-3C13 14 6 20 0 25-6 20-13 14-9.5 1", PAPER) +
      mirrored(line("M0 4q3 4 7 3M3 12q1 3-1 6", INK, 0.6)) +
      fill("M-10-12c0-13 20-13 20 0", robe) +
      fill("M-11-7l-4-15 9 7 6-11 6 11 9-7-4 15z", GOLD) +
      mirrored(disc(15, -22, 1.8, GOLD) + disc(7, -10.5, 1.2, BLUE)) +
      disc(0, -12, 2.2, RED) +
      fill("M21 39V15h2.500v24z", GOLD) +
      put(wheel(disc(0, -3, 2.2, GOLD), 4) + disc(0, 0, 2, RED), 22.2, 12) +
      disc(22.2, 31, 3.3, SKIN),
  ],
  queen: (robe, trim) => [
    fill(
      "M0-13C-18-13-11 4-18 14c-2 9 9 10 12 4H6c3 6 14 5 12-4C11 4 18-13 0-13",
      robe === RED ? GOLD : "#9c4f26",
    ) +
      fill("M-11 16h22L6 39H-6z", trim) +
      fill("M-11 15l7-3h8l7 3C8 27-8 27-11 15", SKIN) +
      line("M-4 27l8 4-8 4m8-8-8 4 8 4", CREAM),
    fill("M0-8Q-4-2-11-2c-2-16 24-16 22 0Q4-2 0-8", robe === RED ? GOLD : "#9c4f26") +
      fill("M-8-11l-3-10 7 4 4-7 4 7 7-4-3 10q-8-2-16 0", GOLD) +
      mirrored(disc(11, -21, 1.5, PAPER) + disc(5, 17.5, 1.3, PAPER)) +
      disc(0, -24, 1.6, PAPER) +
      disc(0, 19.5, 1.8, RED) +
      line("M21 33l3-20", INK, 1.2) +
      put(wheel(disc(0, -3.5, 2.7, "#f29aa0"), 5) + disc(0, 0, 2, GOLD), 24, 11) +
      disc(21.3, 31, 3, SKIN),
  ],
  officer: (robe, trim) => [
    fill("M-7 14H7v25H-7z", trim) +
      BUTTONS +
      mirrored(fill("M12 14q10 0 12 8l-4-1-2 2-2-3-4 0z", GOLD)) +
      fill(BOB, BROWN),
    mirrored(fill("M0 13l8-2 4 7-9 3z", PAPER)) +
      fill("M-9-10l2-13q7-3 14 0l2 13z", robe) +
      fill("M-8.5-15h17l.7 5H-9z", GOLD) +
      fill("M5-12C3-22 10-29 18-27 17-19 12-15 5-12", PAPER) +
      fill("M-18-11q18 2 36 0C12-3-12-3-18-11", INK) +
      `<g stroke="none">${MOUSTACHE}</g>`,
  ],
  page: (robe, trim) => [
    fill("M0 13h7c12 3 21 8 21 26H0z", trim) +
      SLEEVES +
      BUTTONS +
      fill("M-13 13 0 10l13 3-1 7-5-2-3 4-4-3-4 3-3-4-5 2z", CREAM) +
      fill(BOB, GOLD),
    fill("M0-13C2-26 11-30 19-28 16-18 9-14 0-13", trim) +
      fill("M-10-7C-24-12-10-22 3-19c11 2 12 8 7 12z", robe) +
      fill("M-11-9q11-3 22 0v3.500q-11-3-22 0z", CREAM),
  ],
  hero: (robe, trim) => [
    fill("M-12 14h24l2 25h-28z", STEEL) + mirrored(fill("M10 13q13 0 14 11-11 2-14-11", STEEL)),
    fill("M-2-15C-8-30 15-32 20-16q-5-3-8-2-6-5-9 3z", robe) +
      fill("M-12 9V-5c0-16 24-16 24 0V9l-4 2 .5-16L0-7l-8.5 2 .5 16z", STEEL) +
      fill("M-12-7 0-10l12 3v3L0-6.5-12-4z", GOLD) +
      fill("M24 25V2l2.3-5 2.3 5v23z", PAPER) +
      fill("M20 25h12.500v2.500H20z", GOLD) +
      disc(26.2, 31, 3.3, SKIN) +
      fill("M-10 19q5 0 10-3 5 3 10 3c1 11-4 16-10 19-6-3-11-8-10-19", trim) +
      fill("M0 20l2 4.5 4.5 2-4.5 2L0 33l-2-4.5-4.5-2 4.5-2z", GOLD),
  ],
  jester: (robe, trim) => [
    fill("M0 13h7c12 3 21 8 21 26H0z", trim) +
      SLEEVES +
      BUTTONS +
      fill("M-8 11-20 22l11-2-1 9L0 21l10 8-1-9 11 2L8 11z", GOLD) +
      fill(BOB, BROWN),
    fill("M-7-10Q-6-24 3-30 2-20 7-10z", GOLD) +
      fill("M0-7C-4-24-22-25-23-9q7-6 12 3z", trim) +
      fill("M0-7C4-24 22-25 23-9q-7-6-12 3z", robe) +
      fill("M-11-9q11-3 22 0v3.500q-11-3-22 0z", PAPER) +
      mirrored(disc(23, -7, 2.5, GOLD)) +
      disc(3, -30, 2.5, robe),
  ],
};

const HORSE = outlined(
  fill("M20 5C6 6 1 22 0 39h12z", INK) +
    fill("M6 39C7 24 10 12 19 8l2-7 4 7c5 3 8 10 14 17 1 5-4 8-8 5l-8-5q-1 7 5 14z", "#d9a066") +
    line("M35 21l-5 8Q14 38-4 30M21 11l2 13", RED, 1.2) +
    disc(27, 15, 0.9, INK) +
    disc(36, 26, 0.4, INK) +
    disc(-5, 30, 3.2, SKIN),
);

/** @type {(name: string, robe: string, trim: string) => string} */
export const courtFigure = (name, robe, trim) => {
  if (name === "rider")
    return put(courtFigure("officer", robe, trim), -3, 3.9, 0.9) + put(HORSE, 4, 3.9, 0.9);
  const [behind, inFront] = FIGURES[name](robe, trim);
  return outlined(fill(TORSO, robe)) + SLEEVES + outlined(behind + HEAD) + FEATURES + outlined(inFront);
};
