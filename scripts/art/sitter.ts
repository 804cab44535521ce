// Turns a line of words, such as "square old tan grey crop moustache fedora trench", into a face to draw.
import { createHash } from "node:crypto";
import { COLLARS } from "./collars.ts";
import { FACES, FACIAL_HAIR, MOUTHS } from "./face.ts";
import { HAIRSTYLES } from "./hair.ts";
import { GLASSES, HATS } from "./headwear.ts";

const SKINS = {
  pale: "#f6dfc8",
  fair: "#eec8a4",
  olive: "#dcb183",
  tan: "#c69064",
  brown: "#a46e48",
  dark: "#7d5238",
};
const HAIR_COLOURS = {
  black: "#2c2830",
  chestnut: "#5d3d2b",
  red: "#ac512c",
  blond: "#d9b262",
  grey: "#9a9798",
  white: "#e9e5dc",
};
const AGES = { young: 0, middle: 1, old: 2 };

/** Backdrop and cloth. They follow from the name alone, so a colour says nothing about a role. */
const DUOTONES = [
  ["#8fb3b0", "#2c4f56"],
  ["#dcb667", "#54452f"],
  ["#d4937a", "#62302f"],
  ["#9db2cf", "#2d3b5e"],
  ["#b0b984", "#3e4c35"],
  ["#bba2b8", "#4b3655"],
  ["#c9bda4", "#3c3f48"],
] as const;

export interface Sitter {
  face: keyof typeof FACES;
  mouth: keyof typeof MOUTHS;
  hairstyle: keyof typeof HAIRSTYLES;
  collar: keyof typeof COLLARS;
  facialHair: keyof typeof FACIAL_HAIR | undefined;
  glasses: keyof typeof GLASSES | undefined;
  hat: keyof typeof HATS | undefined;
  age: number;
  skin: string;
  hair: string;
  backdrop: string;
  cloth: string;
  /** Finer brows, lashes and fuller lips. */
  fine: boolean;
  earrings: boolean;
  freckles: boolean;
  /** A number in the range, always the same for this sitter and this feature. */
  vary: (feature: string, low: number, high: number) => number;
}

export function readSitter(key: string, description: string): Sitter {
  const words = new Set(description.split(" "));
  const take = <T extends object>(table: T) =>
    (Object.keys(table) as (keyof T & string)[]).find((word) => words.delete(word));
  const fraction = (feature: string) =>
    createHash("sha256").update(`${key} ${feature}`).digest().readUInt16BE() / 65536;
  const [backdrop, cloth] = DUOTONES[Math.floor(fraction("duotone") * DUOTONES.length)] ?? DUOTONES[0];
  const sitter: Sitter = {
    face: take(FACES) ?? "oval",
    mouth: take(MOUTHS) ?? "level",
    hairstyle: take(HAIRSTYLES) ?? "crop",
    collar: take(COLLARS) ?? "suit",
    facialHair: take(FACIAL_HAIR),
    glasses: take(GLASSES),
    hat: take(HATS),
    age: AGES[take(AGES) ?? "middle"],
    skin: SKINS[take(SKINS) ?? "fair"],
    hair: HAIR_COLOURS[take(HAIR_COLOURS) ?? "black"],
    backdrop,
    cloth,
    fine: words.delete("fine"),
    earrings: words.delete("earrings"),
    freckles: words.delete("freckles"),
    vary: (feature, low, high) => Math.round((low + fraction(feature) * (high - low)) * 100) / 100,
  };
  if (words.size > 0) throw new Error(`Portrait ${key}: cannot draw "${[...words].join(", ")}".`);
  return sitter;
}
