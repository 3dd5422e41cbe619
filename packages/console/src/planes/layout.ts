// Where everything lies on the map. There is a wide map and a tall one, for a phone.

import type { KnownPlane } from "../app/known.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Oval extends Point {
  readonly rx: number;
  readonly ry: number;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly ethereal: Oval;
  readonly prime: Oval;
  readonly astral: Oval;
  /** The direction from the middle of the Astral to the Prime, clockwise from east. */
  readonly primeDegrees: number;
}

export const WIDE: Layout = {
  width: 960,
  height: 520,
  ethereal: { x: 160, y: 252, rx: 152, ry: 170 },
  prime: { x: 350, y: 252, rx: 56, ry: 56 },
  astral: { x: 646, y: 252, rx: 262, ry: 224 },
  primeDegrees: 180,
};

export const TALL: Layout = {
  width: 360,
  height: 780,
  ethereal: { x: 180, y: 118, rx: 160, ry: 112 },
  prime: { x: 180, y: 258, rx: 54, ry: 44 },
  astral: { x: 180, y: 512, rx: 144, ry: 226 },
  primeDegrees: 270,
};

/** Clockwise, from the side of law. */
const GREAT_RING = [
  "nirvana",
  "arcadia",
  "seven-heavens",
  "twin-paradises",
  "elysium",
  "happy-hunting-grounds",
  "olympus",
  "gladsheim",
  "limbo",
  "pandemonium",
  "abyss",
  "tarterus",
  "hades",
  "gehenna",
  "nine-hells",
  "acheron",
];
const INNER_RING = [
  "positive-material",
  "elemental-fire",
  "elemental-earth",
  "negative-material",
  "elemental-water",
  "elemental-air",
];

/** The ring is left open where the Prime touches the Astral. */
const GAP_DEGREES = 52;
const OTHER_PLANE = { width: 110, height: 64 };

/** By plane name. Planes that the DM has added stand in rows under the rest, and make the map taller. */
export function placesOn(
  layout: Layout,
  planes: readonly KnownPlane[],
): { places: Map<string, Point>; height: number } {
  const others = planes.filter(({ id }) => !fixedPlace(layout, id));
  const perRow = Math.floor(layout.width / OTHER_PLANE.width);
  const indent = (layout.width - Math.min(perRow, others.length) * OTHER_PLANE.width) / 2;
  const inRows = (index: number): Point => ({
    x: indent + ((index % perRow) + 0.5) * OTHER_PLANE.width,
    y: layout.height + (Math.floor(index / perRow) + 0.25) * OTHER_PLANE.height,
  });
  return {
    places: new Map(
      planes.map((plane) => [plane.name, fixedPlace(layout, plane.id) ?? inRows(others.indexOf(plane))]),
    ),
    height: layout.height + Math.ceil(others.length / perRow) * OTHER_PLANE.height,
  };
}

/** A curve between two places that bends toward a third, and the point some share of the way along it. */
export function arc(
  from: Point,
  to: Point,
  toward: Point,
  bend: number,
): { path: string; at: (share: number) => Point } {
  const pulled = (axis: keyof Point): number =>
    ((1 - bend) * (from[axis] + to[axis])) / 2 + bend * toward[axis];
  const pull = { x: pulled("x"), y: pulled("y") };
  const along = (share: number, axis: keyof Point): number =>
    (1 - share) ** 2 * from[axis] + 2 * share * (1 - share) * pull[axis] + share ** 2 * to[axis];
  return {
    path: `M${from.x} ${from.y}Q${pull.x} ${pull.y} ${to.x} ${to.y}`,
    at: (share) => ({ x: along(share, "x"), y: along(share, "y") }),
  };
}

/** The point on a curve at which a label, which stands above it, is furthest from every place and its name. */
export function clearestOn(at: (share: number) => Point, places: readonly Point[]): Point {
  const room = ({ x, y }: Point): number =>
    Math.min(...places.map((place) => Math.hypot((x - place.x) / 2, y - 30 - place.y)));
  return [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.9]
    .map(at)
    .reduce((best, point) => (room(point) > room(best) ? point : best));
}

/** The path of an arrow's two barbs, with its point at `tip`. */
export function arrowhead(behind: Point, tip: Point): string {
  const heading = Math.atan2(tip.y - behind.y, tip.x - behind.x);
  const barb = (turn: number): string =>
    `${tip.x - 9 * Math.cos(heading + turn)} ${tip.y - 9 * Math.sin(heading + turn)}`;
  return `M${barb(0.5)}L${tip.x} ${tip.y}L${barb(-0.5)}`;
}

function fixedPlace({ ethereal, prime, astral, primeDegrees }: Layout, id: string): Point | undefined {
  const step = (360 - GAP_DEGREES) / (GREAT_RING.length - 1);
  if (GREAT_RING.includes(id))
    return around(astral, primeDegrees + GAP_DEGREES / 2 + step * GREAT_RING.indexOf(id));
  if (INNER_RING.includes(id)) return around(ethereal, primeDegrees + 90 + 60 * INNER_RING.indexOf(id), 0.68);
  if (id === "concordant-opposition") return around(astral, primeDegrees + 205, 0.55);
  if (id === "astral") return around(astral, primeDegrees + 90, 0.35);
  return id === "ethereal" ? ethereal : id === "prime-material" ? prime : undefined;
}

function around({ x, y, rx, ry }: Oval, degrees: number, reach = 1): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: x + reach * rx * Math.cos(radians), y: y + reach * ry * Math.sin(radians) };
}
