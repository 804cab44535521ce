// Each style is a mass behind the head, a mass over the forehead and a few combed strands.
export interface Hairstyle {
  behind?: string;
  front?: string;
  strands?: string;
}

/** A scalloped ring of curls. */
function curls(radiusX: number, radiusY: number, centreY: number, count: number): string {
  const point = (index: number) => {
    const angle = (index / count) * 2 * Math.PI;
    return `${Math.round(Math.sin(angle) * radiusX)} ${Math.round(centreY - Math.cos(angle) * radiusY)}`;
  };
  return `M${point(0)}${Array.from({ length: count }, (_, index) => `A13 13 0 0 1 ${point(index + 1)}`).join("")}Z`;
}

const DRAWN_BACK = "M-46 112C-60 28 60 28 46 112Q38 80 0 67Q-38 80-46 112Z";
const DRAWN_BACK_STRANDS = "M0 66V51M-9 61Q-31 66-41 86M9 61Q31 66 41 86";
const RINGLETS =
  "M-46 108Q-58 44 0 42Q58 44 46 108q-9-6-7-18q-13 0-13-13q-12 5-19-4q-9 8-19 1q-4 11-17 9q1 12-10 12Z";

export const HAIRSTYLES = {
  bald: {},
  tonsure: { front: "M-44 116Q-56 92-40 72Q-36 92-44 116ZM44 116Q56 92 40 72Q36 92 44 116Z" },
  crop: {
    front: "M-45 112C-58 26 58 26 45 112L39 92L35 75Q0 67-35 75L-39 92Z",
    strands: "M-22 62l2-5M-7 59v-5M8 59l1-5M23 63l-1-5",
  },
  parted: {
    front: "M-45 114Q-58 66-34 52Q-8 30 30 46Q58 58 45 114L39 94Q38 82 32 75Q2 82-24 66Q-38 76-39 94Z",
    strands: "M-24 66l-5-12M-16 58Q8 68 34 62M-10 50Q10 52 26 54",
  },
  slick: {
    front: "M-45 112C-60 22 60 22 45 112L39 92Q39 68 24 64Q10 66 0 72Q-10 66-24 64Q-39 68-39 92Z",
    strands: "M0 64V49M-14 59l3-10M14 59l-3-10M-31 60l6-7M31 60l-6-7",
  },
  quiff: {
    front:
      "M-45 112Q-56 74-42 58Q-46 32-8 32Q44 30 50 72Q51 92 45 112L38 90L34 73Q4 62-18 76Q-28 76-35 72L-39 92Z",
    strands: "M-26 66Q-30 44-6 42M-12 63Q-8 46 18 46M10 58Q24 52 37 60",
  },
  tousled: {
    front:
      "M-45 114L-54 84L-50 76L-55 64L-42 58L-36 44L-20 44L-6 34L6 41L24 38L32 48L48 52L47 64L55 78L45 114L38 86L28 76L22 86L8 74L-4 86L-12 74L-28 86L-34 80Z",
    strands: "M-26 68l8-12M2 62l5-11M28 64l-4-10",
  },
  curly: {
    behind: curls(52, 46, 84, 14),
    front: RINGLETS,
    strands: "M-28 62q4-8 11-4M2 54q7-5 12 1M28 66q7 0 8 7",
  },
  afro: { behind: curls(68, 62, 86, 20), front: "M-46 110C-62 24 62 24 46 110Q42 70 0 70Q-42 70-46 110Z" },
  bob: {
    behind: "M-56 162C-84 4 84 4 56 162Q0 176-56 162Z",
    front: "M-42 160Q-54 168-58 158C-78 2 78 2 58 158Q54 168 42 160Q44 120 37 89Q0 84-37 89Q-44 120-42 160Z",
    strands: "M-20 80l4-22M0 78V56M20 80l-4-22M-50 100v44M50 100v44",
  },
  waves: {
    behind: "M-48 70Q-72 104-62 128Q-80 160-52 176H52Q80 160 62 128Q72 104 48 70Z",
    front:
      "M-46 128Q-68 100-52 66Q-40 38-16 42Q30 24 52 64Q68 98 46 130Q44 104 32 92Q0 88-18 64Q-42 80-46 128Z",
    strands: "M-10 54Q10 78 40 80M8 47Q36 54 48 76M-28 55Q-46 68-51 94M-58 138q-6 16 5 27M58 138q6 16-5 27",
  },
  loose: {
    behind: "M-48 70Q-66 130-64 214H64Q66 130 48 70Z",
    front: "M-45 146Q-66 96-48 62Q-28 34 4 42Q34 36 50 64Q66 96 45 146Q44 88 6 63Q-42 86-45 146Z",
    strands: "M6 62L4 44M-10 56Q-40 70-49 104M20 56Q42 72 49 104M-55 150v44M55 150v44",
  },
  bun: {
    behind: "M-22 54C-36 10 36 10 22 54Z",
    front: DRAWN_BACK,
    strands: `${DRAWN_BACK_STRANDS}M-12 38Q0 27 12 38`,
  },
  beehive: {
    behind: "M-50 112C-84-16 84-16 50 112Z",
    front: "M-46 116Q-62 50-6 46Q60 44 46 116Q40 84 22 70Q-6 92-38 88Z",
    strands: "M-36 48Q-10 22 26 34M-14 42Q14 32 40 52M-36 78Q-8 76 12 58",
  },
  pixie: {
    front: "M-45 122Q-64 70-38 50Q-4 28 34 48Q62 66 45 122L38 96Q30 86 27 74Q4 94-37 92Z",
    strands: "M20 58Q0 78-32 80M6 50Q-16 54-36 68M34 62q10 12 11 28",
  },
  braids: {
    behind: "M-46 66Q-68 110-66 206H66Q68 110 46 66Z",
    front: DRAWN_BACK,
    strands: `${DRAWN_BACK_STRANDS}M-55 110l-5 90M-51 146l-2 54M-44 160l-1 40M55 110l5 90M51 146l2 54M44 160l1 40`,
  },
} satisfies Record<string, Hairstyle>;
