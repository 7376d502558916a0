import type { Rule } from "../screen";

export interface Question {
  id: string;
  label: string;
  /** The heading that it is folded away under, if any. Such an answer can be taken back. */
  fold: string;
  note: string;
  value: string | number | null;
  /** With none, a number is typed. */
  choices: { value: string | number; text: string }[];
}

export type Cell = { text: string; name: string; leads: boolean };
export type Line = { text: string; rule: string; strong: boolean; value: string };

export interface Seating {
  help: string;
  sizes: number[];
  seats: { typed: string; name: string; label: string }[];
  longest: number;
  questions: Question[];
}

export interface Sheet {
  columns: { name: string; total: string; top: boolean; badges: { icon: string; text: string }[] }[];
  /** A row without cells cannot be scored as it stands. */
  rows: { label: string; cells: Cell[] }[];
}

/** The deal being entered or corrected. */
export interface Slip {
  title: string;
  at: number;
  correcting: boolean;
  notes: Line[];
  questions: Question[];
  missing: string;
  problems: string[];
  lines: Line[];
  result: Cell[];
}

export interface PadScreen {
  n: number;
  /** Changes when what has been typed or unfolded no longer applies. */
  leaf: number;
  lang: string;
  labels: Record<string, string>;
  rules: Record<string, Rule>;
  guard: string;
  notice: { text: string } | false;
  seating?: Seating;
  sheet?: Sheet;
  slip?: Slip;
}

export interface Desk {
  send(click: Record<string, unknown>): void;
  label(key: string): string;
  ctx: import("../shell/context.js").Context;
}
