// What the scene maps are drawn with. A map is 2000 by 1400, for map tokens of 100.
import { disc, INK, line, mix, moved, PAPER, picture, shape, wash } from "./ink.ts";

export const RED = "#b5402f";
const WATER = "#8fb3b0";
export const GRASS = "#c3c79a";
export const STONE = "#d9ceb4";
const ROOF = "#c9a58a";
export const YELLOW = "#e6c060";
export const SHEET = "M0 0H2000V1400H0Z";

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

export const repeat = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");

export const text = (x: number, y: number, words: string, size = 28, colour = INK): string =>
  `<text x="${x}" y="${y}" font-family="'Courier New',Courier,monospace" font-weight="bold" font-size="${size}" ` +
  `text-anchor="middle" fill="${colour}" stroke="none">${words}</text>`;

/** A typed strip of paper, centred on the point. */
export function label(x: number, y: number, words: string): string {
  const width = words.length * 17 + 28;
  return shape(box(x - width / 2, y - 22, width, 44), PAPER) + text(x, y + 9, words);
}

export const dashed = (d: string, width: number, colour: string, dashes = "22 16"): string =>
  `<g stroke-dasharray="${dashes}" stroke-linecap="butt">${line(d, width, colour)}</g>`;

export const road = (d: string, width: number, fill = PAPER): string =>
  `<g stroke-linecap="butt">${line(d, width + 6)}${line(d, width, fill)}</g>`;

export const water = (d: string): string => shape(d, WATER) + wash(d, "url(#ripples)");

/** Anything that stands up from the ground and casts a shadow. */
export const raised = (d: string, fill: string): string =>
  moved("translate(9 9)", wash(d, INK, 0.25)) + shape(d, fill);

export function house(x: number, y: number, width: number, height: number, fill = ROOF): string {
  const hip = Math.min(width, height) / 2;
  const ridge = `M${x} ${y}l${hip} ${hip}L${x} ${y + height}M${x + width} ${y}l${-hip} ${hip}L${x + width} ${y + height}M${x + hip} ${y + hip}H${x + width - hip}`;
  return raised(box(x, y, width, height), fill) + line(ridge, 1.6, INK, 0.5);
}

export const terrace = (x: number, y: number, count: number): string =>
  repeat(count, (index) =>
    house(x + index * 84, y + (index % 3) * 5, 78, 58, mix(ROOF, STONE, (index % 4) / 4)),
  );

/** A place seen with its roof off, so that map tokens can stand in it. */
export const room = (x: number, y: number, width: number, height: number, name: string): string =>
  raised(box(x, y, width, height), "#fbf6e8") +
  line(box(x, y, width, height), 7) +
  label(x + width / 2, y, name);

export const tree = (x: number, y: number, radius = 46): string =>
  disc(x + 9, y + 9, radius, "#211d2433") +
  disc(x, y, radius, "#7f9468", 2.4) +
  disc(x - radius / 4, y - radius / 4, radius / 2, "#98ab7c");

export const boat = (x: number, y: number, length: number, fill: string): string =>
  moved(
    `translate(${x} ${y}) scale(${length / 400})`,
    raised("M0-56H280Q360-50 400 0Q360 50 280 56H0Q-16 0 0-56Z", fill),
    shape(box(220, -32, 70, 64), PAPER),
    shape(box(30, -32, 160, 64), mix(fill, INK, 0.15)),
  );

export function map(title: string, ...parts: string[]): string {
  const ripples =
    `<pattern id="ripples" width="150" height="90" patternUnits="userSpaceOnUse">` +
    `${line("M10 20q12-10 24 0t24 0M85 65q12-10 24 0t24 0", 2.4, PAPER, 0.5)}</pattern>`;
  const width = title.length * 26 + 60;
  const cartouche =
    raised(box(50, 1270, width, 84), PAPER) +
    line(`M66 1338h${width - 32}`, 3, RED) +
    text(50 + width / 2, 1322, title.toUpperCase(), 42);
  return picture(
    2000,
    1400,
    ripples + parts.join("") + line(SHEET, 44, PAPER) + line(box(22, 22, 1956, 1356), 4) + cartouche,
  );
}
