import { cardShapes } from "./cards.js";
import { lettering } from "./lettering.js";
import { BLUE, disc, fill, GOLD, INK, outlined, PAPER, picture, put, RED, slab, wheel } from "./paint.js";

const SHADOW = "#0004";

/** A card about its own centre. @type {(deck: string, card: string) => string} */
const lyingCard = (deck, card) =>
  put(slab(-2, 2, 103, 151, 10, SHADOW) + cardShapes(deck, card[0], card.slice(1)), -50, -75);

/** @type {(deck: string, cards: string[]) => string} */
const fanOf = (deck, cards) =>
  cards
    .map((card, i) =>
      put(put(lyingCard(deck, card), 0, -330), 120, 295, 0.7, (i - (cards.length - 1) / 2) * 10.5),
    )
    .join("");

/** @type {(colour: string, face: string) => string} */
const tumbledDie = (colour, face) =>
  slab(-31, -26, 64, 66, 14, SHADOW) +
  slab(-31, -31, 62, 67, 13, colour) +
  slab(-31, -31, 62, 67, 13, SHADOW) +
  outlined(slab(-31, -31, 62, 61, 13, colour), "#fff6", 1.2) +
  face;

/** @type {Record<string, () => string>} */
const EMBLEMS = {
  dice: () =>
    put(tumbledDie(RED, put(lettering("50", PAPER, 26), 0, 0, 1.6)), 50, 80, 0.95, -16) +
    put(
      tumbledDie(
        BLUE,
        outlined(disc(0, 0, 22, "none"), PAPER, 3) + put(lettering("10", PAPER, 24), 0, 0, 1.15),
      ),
      190,
      82,
      0.95,
      14,
    ) +
    put(tumbledDie(GOLD, wheel(fill("M0-23 7-7 0 2-7-7z", INK), 5)), 120, 52, 1, 5),
  trick: () =>
    put(lyingCard("french", "H7"), 76, 72, 0.66, -20) +
    put(lyingCard("french", "HK"), 120, 60, 0.66, 3) +
    put(lyingCard("french", "HA"), 164, 77, 0.66, 22),
  bavarian: () => fanOf("bavarian", ["SA", "G9", "HO", "EK"]),
  french: () => fanOf("french", ["CK", "DQ", "SJ", "HH"]),
  tarokk: () => fanOf("tarokk", ["HR", "TI", "TXXI", "TSkiz"]),
};

/** A course's picture, to stand on green felt. @type {(name: string) => SVGElement} */
export const emblem = (name) => picture(240, 140, EMBLEMS[Object.hasOwn(EMBLEMS, name) ? name : "trick"]());
