import { disc, INK, line, mix, paired, PAPER, shape, wash } from "./ink.ts";
import type { Sitter } from "./sitter.ts";

const BRASS = "#e6c060";
const LENS = "#ffffff30";
const felt = (s: Sitter) => mix(s.cloth, s.backdrop, 0.22);

export const HATS = {
  fedora: (s: Sitter) =>
    shape("M-47 76L-39 32Q-22 20 0 29Q22 20 39 32L47 76Z", felt(s)) +
    shape("M-47 76L-44 58Q0 66 44 58L47 76Z", INK) +
    shape("M-76 76Q-50 66 0 73Q50 64 76 68Q66 90 0 90Q-56 92-76 76Z", felt(s)) +
    line("M-16 36q-4 8-2 16", 1.6),
  flatcap: (s: Sitter) =>
    shape("M-49 90Q-70 48-10 38Q66 34 50 90Z", felt(s)) +
    shape("M-47 88Q0 62 48 88Q0 98-47 88Z", s.cloth) +
    line("M-4 40Q-26 50-33 72M-4 40Q24 48 32 70", 1.4),
  beret: (s: Sitter) =>
    shape("M-46 82Q-80 62-42 42Q4 20 44 46Q60 62 45 76Q0 62-46 82Z", s.cloth) + line("M-2 33l2-8", 4),
  peaked: (s: Sitter) =>
    shape("M-46 72L-62 46Q0 12 62 46L46 72Z", felt(s)) +
    shape("M-47 82V64Q0 54 47 64V82Z", s.cloth) +
    shape("M-47 81Q0 70 47 81Q34 97 0 96Q-34 97-47 81Z", INK) +
    line("M-42 77Q0 67 42 77", 2, BRASS) +
    disc(0, 50, 7, BRASS, 1.8),
  fur: (s: Sitter) =>
    shape("M-54 96Q-64 60-50 38Q0 20 50 38Q64 60 54 96Q0 76-54 96Z", mix(s.cloth, "#8a7358", 0.6)) +
    line("M-36 84L-38 54Q0 44 38 54L36 84M-22 62v8M-8 66v8M8 60v8M22 66v8M-48 62v9M48 62v9", 1.6),
  beanie: (s: Sitter) =>
    shape("M-48 78C-50 14 50 14 48 78Z", felt(s)) +
    shape("M-50 94V72Q0 56 50 72V94Q0 78-50 94Z", s.cloth) +
    line("M-36 72v12M-22 69v12M-8 68v11M8 68v11M22 69v12M36 72v12", 1.4, s.backdrop, 0.6),
  pillbox: (s: Sitter) =>
    shape("M-24 52L-18 24Q14 16 44 36L38 64Q10 46-24 52Z", s.cloth) + disc(28, 47, 4, PAPER, 1.4),
  headscarf: (s: Sitter) =>
    shape(
      "M0 36C76 36 68 140 44 184Q58 210 0 222Q-58 210-44 184C-68 140-76 36 0 36ZM0 70Q-42 76-43 120Q-40 180 0 184Q40 180 43 120Q42 76 0 70Z",
      felt(s),
    ) + line("M-40 184Q-4 212 40 180M-22 206Q6 214 32 200M-46 86Q-24 54 8 54", 1.6, s.backdrop, 0.7),
  turban: (s: Sitter) =>
    shape("M-47 116Q-72 56-26 30Q0 18 26 30Q72 56 47 116Q36 84 0 68Q-36 84-47 116Z", felt(s)) +
    line("M0 68Q22 46 42 44M-50 92Q-28 56 26 32M-52 70Q-32 44 6 27M14 58Q40 68 52 90", 1.6),
};

const frames = (lens: string, fill: string, width: number) =>
  `<g stroke-width="${width}">${paired(shape(lens, fill), line("M35 111L46 108", width))}<path d="M-6 112Q0 108 6 112"/></g>`;

export const GLASSES = {
  spectacles: () => frames("M6 114a14.5 14 0 1 0 29 0a14.5 14 0 1 0-29 0Z", LENS, 2),
  hornrims: () => frames("M6 105H36Q38 126 22 126Q6 126 6 105Z", LENS, 3.6),
  cateye: () => frames("M6 110Q20 102 41 101Q38 125 21 124Q7 123 6 110Z", LENS, 3),
  halfmoons: () => frames("M6 117H35Q34 130 20 130Q7 130 6 117Z", LENS, 1.8),
  shades: () =>
    frames("M5 105H38Q39 129 22 128Q6 126 5 105Z", INK, 2.4) +
    paired(wash("M24 108h5l-9 15h-4Z", PAPER, 0.3)),
};
