import { disc, fill, INK, line, mirrored, PAPER, picture, put } from "./paint.js";

const PINK = "#ee9a9a";
const ROUND_FACE = "M0-11c9 0 15 6 15 14S8 16 0 16-15 11-15 3s6-14 15-14";
const EYES = mirrored(disc(6, 1, 2.1, INK) + disc(6, 0.2, 0.7, PAPER));
const SNOUT = fill("M-2.8 6q2.8-1.5 5.6 0Q2 9 0 9t-2.8-3", INK) + mirrored(line("M0 9q1 3 3.5 1.5", INK));
const MUZZLE = fill("M0 3c9 0 10 12 0 12S-9 3 0 3", "#fbe9cf");
const WHISKERS = mirrored(line("M10 7l8-1M10 9.500l7 2", INK, 0.7));

/** Background and face: hare, fox, owl, bear, deer, otter, badger, frog, cat, hedgehog. */
const ANIMALS = [
  [
    "#86bfdc",
    put(
      mirrored(fill("M2-8C-1-33 19-33 10-6z", PAPER) + fill("M5-10C3-27 13-27 8-10z", PINK)) +
        fill(ROUND_FACE, PAPER) +
        mirrored(disc(10, 7, 2.5, PINK)) +
        EYES +
        SNOUT,
      0,
      5,
      0.88,
    ),
  ],
  [
    "#bfe0b4",
    mirrored(fill("M3-9l12-9 1 19z", "#dc6a26") + fill("M8-8l5-5 .5 9z", INK)) +
      fill("M0-11Q14-11 18 5L0 17-18 5Q-14-11 0-11", "#dc6a26") +
      mirrored(fill("M18 5Q5-1 0 11v6q11-2 18-12", PAPER)) +
      EYES +
      disc(0, 12, 2.6, INK),
  ],
  [
    "#c9b8e8",
    fill("M-15-16-6-12H6l9-4V3c0 20-30 20-30 0z", "#80573a") +
      mirrored(disc(7, -1, 7, "#fbe9cf") + disc(6.5, -1, 3.5, INK) + disc(7.5, -2.2, 1.1, PAPER)) +
      fill("M0 2l3 3-3 6-3-6z", "#f0b53a"),
  ],
  [
    "#f6d477",
    mirrored(disc(11, -10, 5.5, "#84502a") + disc(11, -10, 2.7, "#d9a878")) +
      fill(ROUND_FACE, "#9a6236") +
      MUZZLE +
      EYES +
      SNOUT,
  ],
  [
    "#a9dcd2",
    mirrored(
      line("M4-8q1-7 6-11M6-13l-3-6m4 5 7-1", "#5f3b1e", 2) + fill("M8-5q6-7 13-4Q18 0 9 0", "#b8763c"),
    ) +
      fill("M0-9C17-9 12 8 6 15q-6 5-12 0C-12 8-17-9 0-9", "#cf8f4e") +
      put(MUZZLE + SNOUT, 0, 5, 0.85) +
      line("M0-6h0M-3-4h0M3-4h0", PAPER, 1.6) +
      EYES,
  ],
  [
    "#74b3e3",
    mirrored(disc(14, -4, 3.2, "#5d4a40")) +
      fill(ROUND_FACE, "#86705f") +
      fill("M-14.5 6Q-6 2 0 4q6-2 14.5 2C11 19-11 19-14.5 6", "#fbe9cf") +
      put(EYES, 0, -2) +
      put(SNOUT, 0, -3, 1.2) +
      WHISKERS,
  ],
  [
    "#f3b184",
    mirrored(disc(12, -9, 4.5, INK) + disc(12, -9, 2, PAPER)) +
      fill(ROUND_FACE, PAPER) +
      mirrored(
        fill("M3-10.700Q9-10 12-5.5 13 6 5 12 2 2 3-10.7", "#45404d") +
          disc(6.5, 1, 2.7, PAPER) +
          disc(6.3, 1, 1.7, INK),
      ) +
      put(SNOUT, 0, 3),
  ],
  [
    "#f6c6d0",
    fill("M0-8c11 0 17 6 17 13S9 15 0 15-17 12-17 5-11-8 0-8", "#5aa84a") +
      mirrored(
        disc(8, -8, 6.3, "#5aa84a") +
          disc(8, -8, 4.2, PAPER) +
          disc(7.6, -8, 2.3, INK) +
          disc(12.5, 3, 2.2, PINK),
      ) +
      line("M-9 5q9 8 18 0", INK, 1.4),
  ],
  [
    "#f08f7e",
    mirrored(fill("M3-10l11-7 1 17z", "#9aa1b0") + fill("M8-9l4.5-4 .5 8z", PINK)) +
      fill(ROUND_FACE, "#b4bac6") +
      line("M0-10v5M-4-9.500v3M4-9.500v3", "#636a7a", 1.6) +
      EYES +
      SNOUT +
      WHISKERS,
  ],
  [
    "#d5e58f",
    Array.from({ length: 11 }, (_, i) =>
      put(fill("M-6-11 0-20l6 9-6 12z", "#654632"), 0, 1, 1, i * 24 - 120),
    ).join("") +
      fill("M0-4C6-12 14-5 13 4 12 12 5 17 0 17S-12 12-13 4C-14-5-6-12 0-4", "#f5d9b0") +
      put(EYES + SNOUT, 0, 2.5, 0.95),
  ],
];

/** A round animal face; the index wraps. @type {(index: number) => SVGElement} */
export const avatar = (index) => {
  const [background, face] = ANIMALS.at(index % ANIMALS.length) ?? ANIMALS[0];
  return picture(48, 48, put(disc(0, 0, 24, background) + face, 24, 24));
};
