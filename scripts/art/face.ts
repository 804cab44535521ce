// A head is drawn about x = 0: crown at y = 50, eyes at 113, mouth at 156, chin near 182.
import { disc, INK, line, mix, moved, paired, PAPER, shape, wash } from "./ink.ts";
import type { Sitter } from "./sitter.ts";

export const FACES = {
  oval: { width: 1, jaw: 35, jawY: 156, chin: 15, chinY: 183 },
  round: { width: 1.08, jaw: 41, jawY: 152, chin: 22, chinY: 181 },
  square: { width: 1.03, jaw: 40, jawY: 162, chin: 22, chinY: 184 },
  long: { width: 0.92, jaw: 37, jawY: 162, chin: 17, chinY: 190 },
  heart: { width: 1, jaw: 33, jawY: 152, chin: 10, chinY: 181 },
  heavy: { width: 1.1, jaw: 45, jawY: 160, chin: 27, chinY: 188 },
};

/** How far the left corner, the middle and the right corner lie below the line of the mouth. */
export const MOUTHS = { level: [0, 2, 0], smile: [-3, 7, -3], wry: [1, 4, -4], stern: [2, -1, 2] } as const;

const MOUSTACHE = "M0 144Q12 140 20 154Q8 154 0 150Q-8 154-20 154Q-12 140 0 144Z";
const beard = ({ face }: Sitter) => {
  const { jaw, chinY } = FACES[face];
  return (
    `M-45 116Q-${jaw + 12} ${chinY + 8} 0 ${chinY + 9}Q${jaw + 12} ${chinY + 8} 45 116Q38 142 22 146` +
    `Q0 138-22 146Q-38 142-45 116ZM-15 153Q0 149 15 153Q15 167 0 167Q-15 167-15 153Z`
  );
};

export const FACIAL_HAIR = {
  moustache: (s: Sitter) => shape(MOUSTACHE, s.hair),
  pencil: (s: Sitter) => paired(line("M3 148Q10 147 16 151", 3, mix(s.hair, INK, 0.4))),
  walrus: (s: Sitter) => shape("M0 143Q24 138 28 163Q12 160 0 154Q-12 160-28 163Q-24 138 0 143Z", s.hair),
  goatee: (s: Sitter) =>
    shape(MOUSTACHE, s.hair) + shape("M-12 170Q0 166 12 170Q13 190 0 194Q-13 190-12 170Z", s.hair),
  beard: (s: Sitter) => shape(beard(s), s.hair),
  stubble: (s: Sitter) => `<g clip-path="url(#face)">${wash(beard(s), INK, 0.2)}</g>`,
};

function outline({ face }: Sitter): string {
  const { jaw, jawY, chin, chinY } = FACES[face];
  return (
    `M-45 100C-45 34 45 34 45 100C46 122 ${jaw + 5} ${jawY - 14} ${jaw} ${jawY}` +
    `C${jaw - 6} ${jawY + 14} ${chin} ${chinY} 0 ${chinY}C-${chin} ${chinY} -${jaw - 6} ${jawY + 14} -${jaw} ${jawY}` +
    `C-${jaw + 5} ${jawY - 14} -46 122-45 100Z`
  );
}

export const shadowOf = (s: Sitter): string => mix(s.skin, "#4a2230", 0.26);

export function head(s: Sitter): string {
  const ear = shape("M43 110C55 100 56 126 43 137Z", s.skin) + line("M48 114Q50 119 47 125", 1.4);
  const earring = s.earrings ? disc(47, 139, 4.5, "#e6c060", 1.6) : "";
  return (
    `<clipPath id="face"><path d="${outline(s)}"/></clipPath>${paired(ear, earring)}${wash(outline(s), s.skin)}` +
    `<g clip-path="url(#face)">${wash("M22 40Q40 80 33 108Q39 128 30 142Q28 172 2 192H60V40Z", shadowOf(s), 0.75)}` +
    `${paired(disc(27, 137, 10, s.fine ? "#c8483c26" : "#c8483c12"))}</g>${shape(outline(s), "none")}`
  );
}

function eye(s: Sitter, side: number): string {
  const lid = s.vary("lid", 105, 108.5) + s.age / 2;
  const gaze = s.vary("gaze", -2.5, 2.5) * side;
  const almond = `M10 114Q19 ${lid - 2} 30 113Q20 120 10 114Z`;
  const lift = s.vary("brow", -2, 2) - (side > 0 && s.mouth === "wry" ? 4 : 0);
  const inner = s.mouth === "stern" ? 104 : s.vary("frown", 99, 102);
  const weight = s.fine ? 2.6 : s.vary("bushy", 3.8, 5.6);
  return moved(
    `scale(${side} 1) translate(${s.vary("spacing", -1.5, 1)} 0)`,
    wash(almond, PAPER),
    `<clipPath id="eye${side}"><path d="${almond}"/></clipPath>`,
    `<g clip-path="url(#eye${side})">${disc(20 + gaze, 112.5, 4.6, INK)}${disc(18.8 + gaze, 111.6, 1.1, PAPER)}</g>`,
    line(`M10 114Q19 ${lid - 2} 30 113${s.fine ? "l3-2.5" : ""}`, s.fine ? 2.8 : 2.2),
    line(`M9 ${inner + lift}Q22 ${95 + lift} 33 ${101 + lift}`, weight, mix(s.hair, INK, 0.4)),
    s.age > 0 ? line("M13 121Q20 125 28 120", 1.2, INK, 0.45) : "",
    s.age > 1 ? line("M34 115l5 1M33 119l4 4", 1.2, INK, 0.5) : "",
  );
}

function nose(s: Sitter): string {
  const wide = s.vary("nose", 7, s.fine ? 9 : 12);
  const tip = s.vary("tip", 136, s.fine ? 139 : 142);
  return (
    wash(`M3 110Q5 124 ${wide + 2} ${tip - 2}L1 ${tip + 4}Q5 128 3 110Z`, shadowOf(s)) +
    line(`M4 116Q5 126 ${wide} ${tip - 4}q2 5-4 5Q0 ${tip + 6}-${wide - 3} ${tip + 1}q-4-1-3-4`, 1.8)
  );
}

function mouth(s: Sitter): string {
  const [left, middle, right] = MOUTHS[s.mouth];
  const half = s.vary("mouth", 12, 15.5);
  const [from, to] = [`-${half} ${156 + left}`, `${half} ${156 + right}`];
  const lips = `M${from}Q-5 149 0 152.5Q5 149 ${to}Q0 ${169 + middle / 2} ${from}Z`;
  return (
    (s.fine ? wash(lips, mix(s.skin, "#9c2230", 0.7)) : line("M-6 164Q0 166 6 164", 2.4, shadowOf(s))) +
    line(`M${from}Q0 ${156 + middle} ${to}`, s.fine ? 1.6 : 2.2)
  );
}

export function features(s: Sitter): string {
  const creases = s.age > (s.fine ? 1 : 0) ? paired(line("M15 139Q22 146 22 156", 1.3, INK, 0.45)) : "";
  const forehead = s.age > 1 ? line("M-20 87Q0 83 20 87M-14 80Q0 77 14 80", 1.2, INK, 0.4) : "";
  const freckles = s.freckles
    ? paired(line("M17 129h.1M24 132h.1M29 127h.1M31 134h.1M20 135h.1", 2, "#9a5630"))
    : "";
  const facialHair = s.facialHair ? FACIAL_HAIR[s.facialHair](s) : "";
  return creases + forehead + freckles + eye(s, 1) + eye(s, -1) + mouth(s) + facialHair + nose(s);
}
