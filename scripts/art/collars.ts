// Shoulders and what is worn on them. The neck is drawn first and shows through the opening.
import { disc, INK, line, mix, paired, PAPER, shape, wash } from "./ink.ts";
import type { Sitter } from "./sitter.ts";

const ACCENT = "#b5402f";
const BRASS = "#e6c060";

const shoulders = (fill: string, neckline = 214) =>
  shape(`M-112 270Q-108 220-76 211L-24 192Q0 ${neckline} 24 192L76 211Q108 220 112 270Z`, fill) +
  wash("M68 210Q108 218 112 270H76Q82 232 68 210Z", INK, 0.22);
const shirt = shape("M-25 192L0 208L25 192L22 270H-22Z", PAPER);
const points = (fill: string) => paired(shape("M23 186L0 207L15 221L30 196Z", fill));
const lapels = (fill: string) => paired(shape("M29 194L48 216L38 224L46 232L12 270H6Q24 230 29 194Z", fill));
const tie = shape("M0 207L7 214L4 221L10 270H-10L-4 221L-7 214Z", ACCENT);
const lighter = (s: Sitter) => mix(s.cloth, PAPER, 0.16);

export const COLLARS = {
  suit: (s: Sitter) => shoulders(s.cloth) + shirt + tie + points(PAPER) + lapels(lighter(s)),
  bowtie: (s: Sitter) =>
    shoulders(s.cloth) +
    shirt +
    points(PAPER) +
    lapels(lighter(s)) +
    paired(shape("M0 212L18 203V222Z", ACCENT)) +
    disc(0, 212, 4, ACCENT, 2) +
    disc(0, 238, 2, INK),
  open: (s: Sitter) =>
    shoulders(s.cloth, 250) +
    paired(shape("M23 187Q16 210 0 224L24 218L30 226L38 199Z", PAPER)) +
    line("M0 224V270"),
  trench: (s: Sitter) =>
    shoulders(mix(s.cloth, "#c9ab78", 0.7)) +
    shape("M-24 193Q0 212 24 193L0 254Z", s.cloth) +
    paired(
      shape("M27 184L48 172L62 208L44 216L58 230L0 270V252Q24 220 27 184Z", mix(s.cloth, "#dcc293", 0.8)),
      line("M68 216l24 10"),
    ),
  rollneck: (s: Sitter) =>
    shoulders(s.cloth) +
    shape("M-25 184Q0 198 25 184L28 206Q0 222-28 206Z", lighter(s)) +
    line("M-16 196v10M-5 199v10M6 199v10M17 196v10", 1.2),
  uniform: (s: Sitter) =>
    shoulders(s.cloth) +
    paired(
      shape("M24 186L1 202V218L30 204Z", lighter(s)),
      shape("M46 200L84 213L80 222L43 209Z", BRASS),
      disc(17, 202, 2.6, ACCENT),
    ) +
    line("M0 218V270") +
    disc(7, 230, 3.4, BRASS, 1.4) +
    disc(7, 248, 3.4, BRASS, 1.4),
  pearls: (s: Sitter) =>
    shoulders(s.cloth, 272) +
    paired(
      ...[
        [21, 199],
        [17, 206],
        [11, 211],
        [4, 214],
      ].map(([x = 0, y = 0]) => disc(x, y, 3.8, PAPER, 1.3)),
    ),
  blouse: (s: Sitter) =>
    shoulders(s.cloth) +
    paired(shape("M24 190Q14 203 0 205Q8 230 28 219Q42 208 24 190Z", PAPER)) +
    disc(0, 210, 4.5, ACCENT, 1.6) +
    line("M0 232v.1M0 247v.1", 5, PAPER),
  scarf: (s: Sitter) =>
    shoulders(s.cloth) +
    shape("M6 208L32 204L42 270H14Z", mix(ACCENT, s.cloth, 0.3)) +
    shape("M-28 182Q0 200 28 182L37 203Q0 232-37 203Z", ACCENT) +
    line("M-24 199Q0 214 22 201M16 240l20-3M17 249l20-3", 1.6, PAPER, 0.6),
  labcoat: (s: Sitter) =>
    shoulders(PAPER) +
    shape("M-25 193Q0 214 25 193L14 270H-14Z", s.cloth) +
    lapels(PAPER) +
    line("M-80 246h24M-72 246v-11", 2.4),
  overalls: (s: Sitter) =>
    shoulders(mix(s.backdrop, PAPER, 0.55), 232) +
    points(mix(s.backdrop, PAPER, 0.7)) +
    shape("M-56 204L-42 199L-34 240H34L42 199L56 204L48 270H-48Z", s.cloth) +
    paired(disc(41, 243, 3.6, BRASS, 1.4)),
  clerical: () =>
    shoulders("#302c35") +
    shape("M-24 186Q0 200 24 186L26 203Q0 218-26 203Z", "#302c35") +
    wash("M-7 195H7V209H-7Z", PAPER),
  hoodie: (s: Sitter) =>
    shoulders(s.cloth) +
    paired(
      shape("M26 180Q58 180 56 204Q36 226 0 226Q24 206 26 180Z", lighter(s)),
      line("M14 226l2 26", 2.6, PAPER),
    ),
  lanyard: (s: Sitter) =>
    shoulders(s.cloth, 230) +
    paired(line("M26 195L3 240", 4.5, ACCENT)) +
    shape("M-13 238H13V270H-13Z", PAPER) +
    line("M-6 247H6", 3),
};
