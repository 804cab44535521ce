// From the shape of a web to places on the board. The same shape always gives the same board.
import { FENCE, Taken, boundsOf, cardAt, type Box, type Point } from "./geometry.ts";
import { field, pockets, rings, type Outline } from "./regions.ts";
import { seat, type Pair } from "./seating.ts";
import { curveBetween, placeLabel, route, type Curve, type Label } from "./strings.ts";

/** All that the layout is told. Whatever is left out of it can leave no trace on the board. */
export interface Shape {
  /** From the first layer to the core. With none, the cards outside the pockets share one open field. */
  rings: string[];
  pockets: string[];
  cards: { id: string; region: string }[];
  links: (Pair & { label: string })[];
  ties: Pair[];
}

export interface Board {
  bounds: Box;
  /** The first layer comes first, so that each is drawn over the one before. */
  regions: { id: string; outline: Outline; title: Box }[];
  cards: Map<string, Point>;
  /** In the order of the shape's. A label that found no room is null. */
  links: { curve: Curve; label: Label | null }[];
  ties: Curve[];
}

export const OPEN_FIELD = "open";
const TITLE = { width: 300, height: 26 };
const ORIGIN = { x: 0, y: 0 };

const titleOf = ({ x, y, width, height, radius }: Outline): Box => ({
  x,
  y: y - height / 2,
  width: Math.min(TITLE.width, Math.max(width - 2 * radius, 200)),
  height: TITLE.height,
});

export function layOut(shape: Shape): Board {
  const members = new Map<string, string[]>();
  for (const { id, region } of shape.cards) if (!members.get(region)?.push(id)) members.set(region, [id]);
  const need = (id: string) => ({ id, count: members.get(id)?.length ?? 0 });
  const middle = shape.rings.length ? rings(shape.rings.map(need)) : [field(need(OPEN_FIELD))];
  const all = [
    ...middle,
    ...pockets(shape.pockets.map(need), boundsOf(middle.map(({ outline }) => outline))),
  ];
  const cards = seat(all, members, shape.links, shape.ties);
  const at = (id: string) => cards.get(id) ?? ORIGIN;
  const regions = all
    .filter(({ id }) => id !== OPEN_FIELD)
    .map(({ id, outline }) => ({ id, outline, title: titleOf(outline) }));

  const boxes = [...cards.values()].map((card) => cardAt(card, FENCE));
  const taken = new Taken();
  for (const box of boxes) taken.add(box);
  const bends = new Map<string, Set<number>>();
  const routed = shape.links.map(({ from, to, label }) => {
    const pair = [from, to].sort().join();
    const used = bends.get(pair) ?? new Set<number>();
    bends.set(pair, used);
    return { text: label, curve: route(at(from), at(to), taken, used), label: null as Label | null };
  });

  for (const { title } of regions) taken.add(title);
  // Short strings have the fewest places to offer, so they choose first.
  const span = ({ curve }: (typeof routed)[number]) =>
    Math.abs(curve.from.x - curve.to.x) + Math.abs(curve.from.y - curve.to.y);
  const shortestFirst = routed.toSorted((a, b) => span(a) - span(b));
  for (const beside of [false, true])
    for (const link of shortestFirst) link.label ??= placeLabel(link.text, link.curve, taken, beside);

  return {
    bounds: boundsOf([
      ...boxes,
      ...regions.flatMap(({ outline, title }) => [outline, title]),
      ...routed.flatMap(({ label }) => label ?? []),
    ]),
    regions,
    cards,
    links: routed.map(({ curve, label }) => ({ curve, label })),
    ties: shape.ties.map(({ from, to }) => curveBetween(at(from), at(to), 0)),
  };
}
