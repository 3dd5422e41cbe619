import { refuse } from "../../../text/refusal.ts";
import { capitalised, listOf } from "../../../text/words.ts";
import { AIR, EARTH, FIRE, type Plane, type PlanesWorld, thePlane, WATER } from "./planes.ts";

/** Where two elements meet. Fire never meets Water. */
const INTERFACES: readonly (readonly [string, string])[] = [
  [EARTH, AIR],
  [EARTH, WATER],
  [EARTH, FIRE],
  [WATER, AIR],
  [FIRE, AIR],
];

const FAMILIES_TOUCHED: Readonly<Partial<Record<Plane["family"], readonly Plane["family"][]>>> = {
  prime: ["astral", "ethereal", "elemental", "energy"],
  ethereal: ["elemental", "energy"],
  astral: ["outer", "demiplane"],
};

export function touches(one: Plane, other: Plane): boolean {
  return one.id !== other.id && (reaches(one, other) || reaches(other, one));
}

export function haveInterface(one: Plane, other: Plane): boolean {
  return one.id !== other.id && INTERFACES.some((pair) => pair.includes(one.id) && pair.includes(other.id));
}

export function neighboursOf(world: PlanesWorld, plane: Plane): Plane[] {
  return world.planes.filter((other) => touches(plane, other));
}

/** The shortest way, both ends included. Where it costs nothing, it keeps to the Ethereal. */
export function routeBetween(world: PlanesWorld, from: Plane, to: Plane): Plane[] | undefined {
  const routes = new Map([[from, [from]]]);
  for (const [plane, route] of routes) {
    if (plane.id === to.id) return route;
    const onward = neighboursOf(world, plane).filter((next) => !routes.has(next));
    const etherFirst = [...onward.filter(({ family }) => family === "ethereal"), ...onward];
    for (const next of etherFirst) routes.set(next, [...route, next]);
  }
  return undefined;
}

export function describeRoute(world: PlanesWorld, from: Plane, to: Plane): string {
  const [start, end] = [capitalised(thePlane(from)), thePlane(to)];
  if (from.id === to.id) return `${start} is the same plane as ${end}.`;
  const between = routeBetween(world, from, to)?.slice(1, -1).map(thePlane);
  if (!between) return `${start} does not touch ${end}, and no route joins them.`;
  if (between.length === 0) return `${start} touches ${end}.`;
  return `${start} does not touch ${end}. The way lies through ${listOf(between)}.`;
}

/** Refuses a crossing between planes that do not touch, and offers the way round. */
export function refuseRoute(world: PlanesWorld, from: Plane, to: Plane, rule: string): never {
  return refuse(`${rule} ${describeRoute(world, from, to)}`);
}

function reaches(one: Plane, other: Plane): boolean {
  if (one.touches || other.touches) return one.touches?.includes(other.id) ?? false;
  return haveInterface(one, other) || (FAMILIES_TOUCHED[one.family]?.includes(other.family) ?? false);
}
