// The scenes of "Out of Office". Players see these, so they name places and nothing more.
import { disc, INK, line, moved, PAPER, shape, wash } from "./ink.ts";
import {
  boat,
  box,
  dashed,
  GRASS,
  house,
  label,
  map,
  raised,
  RED,
  repeat,
  road,
  room,
  SHEET,
  STONE,
  terrace,
  water,
  YELLOW,
} from "./map-symbols.ts";

const SAND = "#e6d7ac";
const NAVY_GREY = "#a9b0b8";

const bunting = (x: number, y: number, count: number) =>
  line(`M${x} ${y}h${count * 40}`) +
  repeat(count, (index) =>
    shape(`M${x + index * 40 + 6} ${y}h28l-14 26Z`, [RED, PAPER, YELLOW][index % 3] ?? RED),
  );

const harbour = map(
  "Skerrow Harbour",
  water(SHEET),
  shape("M0 0H2000V600H380Q300 760 160 740T0 820Z", GRASS),
  raised("M380 470H1900V1240H1150V1150H1810V600H380Z", STONE),
  road("M0 520H380", 50, STONE),
  terrace(60, 50, 22),
  room(90, 250, 290, 170, "Marine station"),
  room(500, 180, 320, 190, "Slack Water Café"),
  room(920, 250, 300, 170, "Harbour office"),
  room(1320, 180, 400, 220, "Skerrow Cable Repair"),
  disc(1830, 250, 60, YELLOW, 3) +
    disc(1830, 250, 20, INK) +
    disc(1880, 380, 44, YELLOW, 3) +
    disc(1880, 380, 14, INK),
  bunting(400, 540, 35),
  boat(1130, 700, 620, YELLOW) + label(1400, 820, "Constance"),
  boat(680, 850, 440, NAVY_GREY) + label(880, 950, "Vigilant"),
  boat(1340, 1065, 420, "#b9714e") +
    line("M1400 1065l-30-90M1500 1065l10-100M1600 1065l50-85", 3) +
    label(1500, 1195, "Polar Dawn"),
  boat(450, 640, 130, PAPER) + boat(620, 640, 120, RED) + boat(790, 640, 140, "#9db2cf"),
  disc(1150, 1195, 46, PAPER, 3) + disc(1150, 1195, 20, RED, 3),
  dashed("M160 740Q200 900 170 1030", 22, STONE, "30 10"),
  shape("M80 1080Q140 990 260 1030T330 1160Q230 1230 120 1190Z", GRASS) +
    house(170, 1070, 90, 56) +
    label(430, 1090, "Gull Holm"),
  label(1560, 1310, "To the south channel"),
);

const ISLET = "M960 620Q1000 300 1320 220T1840 380Q1940 620 1800 900T1300 1080Q980 980 960 620Z";
const holm = map(
  "Gull Holm",
  water(SHEET),
  line(ISLET, 150, SAND, 0.55),
  line("M200 1050Q620 1040 1020 780", 230, SAND, 0.55),
  shape("M0 760Q260 800 320 1020T260 1400H0Z", GRASS),
  raised(ISLET, GRASS),
  dashed("M300 1050Q640 1020 1000 790", 70, INK, "120 14") +
    dashed("M300 1050Q640 1020 1000 790", 64, STONE, "120 14"),
  road("M0 1050H290M1010 785Q1120 720 1240 640", 50, STONE),
  repeat(14, (index) =>
    disc(
      420 + ((index * 197) % 520),
      1180 - ((index * 197) % 520) / 3 + ((index * 67) % 90),
      12 + (index % 4) * 6,
      "#8d8a84",
      2.4,
    ),
  ),
  room(1240, 400, 460, 320, "Telegraph station"),
  line("M1540 426V560M1540 640V720", 7) +
    shape(box(1270, 440, 220, 46), "#a9825e") +
    shape(box(1610, 450, 60, 140), "#9db2cf") +
    disc(1640, 670, 24, "#3c3f48", 2.4),
  repeat(4, (index) => disc(1300 + index * 52, 463, 11, YELLOW, 2)),
  line("M1240 600V680", 9, STONE),
  room(1500, 870, 190, 120, "Bird hide"),
  raised(box(1130, 90, 70, 220), "#a9825e") + label(1020, 130, "Old slip"),
  dashed("M1700 520Q1880 480 2000 300", 6, INK, "8 12"),
  repeat(7, (index) =>
    line(`M${260 + index * 95} ${240 + ((index * 137) % 260)}q16-18 30 0q14-18 30 0`, 4, PAPER),
  ),
  label(600, 880, "Causeway (tidal)"),
  label(140, 940, "To town"),
);

const HULL = "M130 380H1450Q1800 420 1930 700Q1800 980 1450 1020H130Q70 700 130 380Z";
const ladder = (x: number, y: number) =>
  shape(box(x, y, 90, 50), PAPER) + repeat(5, (rung) => line(`M${x + 15 + rung * 15} ${y}v50`));
const lifeboat = (y: number) => raised(`M1180 ${y}q110-56 220 0q-110 56-220 0Z`, "#dd7b3c");
const ship = map(
  "The Constance",
  water(SHEET),
  wash(SHEET, "#2d3b5e", 0.4),
  raised(HULL, YELLOW),
  moved("translate(40 56) scale(.955 .92)", shape(HULL, "#c7c9b4")),
  line("M560 410V990", 8),
  raised(box(290, 600, 190, 200), NAVY_GREY) +
    repeat(8, (turn) => line(`M${315 + turn * 20} 610v180`, 7, INK, 0.7)) +
    line("M290 700H110", 9) +
    shape(box(80, 660, 70, 80), RED),
  label(340, 470, "Winch deck"),
  ladder(515, 450) + ladder(515, 900) + ladder(1190, 675),
  disc(900, 700, 170, STONE, 3) + disc(900, 700, 120, "none", 1.4) + label(900, 700, "Dance floor"),
  shape(box(760, 440, 320, 50), PAPER) +
    repeat(6, (dish) => disc(790 + dish * 52, 465, 14, dish % 2 ? RED : YELLOW, 2)) +
    label(920, 390, "Buffet"),
  shape(box(800, 910, 240, 70), "#a9825e") + label(920, 945, "Band"),
  room(1280, 540, 300, 320, "Bridge") + shape(box(1520, 590, 40, 220), "#3c3f48"),
  lifeboat(450) + lifeboat(960),
  repeat(5, (index) => disc(1700 + (index % 3) * 46, 730 + Math.floor(index / 3) * 44, 15, RED, 2.4)) +
    label(1730, 540, "Fireworks"),
  shape(box(620, 1020, 80, 190), STONE) +
    repeat(8, (step) => line(`M620 ${1040 + step * 21}h80`)) +
    label(800, 1130, "Gangway"),
  room(1180, 1130, 240, 190, "Paint store") +
    room(1480, 1130, 400, 190, "Jointing room") +
    label(1530, 1075, "Below decks"),
  bunting(600, 560, 4) + bunting(1060, 560, 4),
);

export const SKERROW_MAPS = { "skerrow-harbour": harbour, "gull-holm": holm, "the-constance": ship };
