import type { Hook } from "../../../engine/world/rules.ts";
import { defineHook } from "../../../engine/world/rules.ts";
import type { World } from "../../../engine/world/world.ts";
import { refuse } from "../../../text/refusal.ts";
import { capitalised, listOf } from "../../../text/words.ts";
import { AIR, EARTH, FIRE, findPlane, type Plane, type PlanesWorld, thePlane, WATER } from "./planes.ts";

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

/** A way from one plane to another that does not need them to touch. */
export interface Shortcut {
  readonly name: string;
  /** Plane ids. */
  readonly from: string;
  readonly to: string;
  /** "Moongate, from the Prime Material to Limbo, with the Silver key". */
  readonly description: string;
}

export const SHORTCUTS: Hook<{ all(world: RoutesWorld): readonly Shortcut[] }> = defineHook();

export type RoutesWorld = World & PlanesWorld;

/** A plane that a route comes to, and the shortcut that it gets there by, if any. */
export interface Step {
  readonly plane: Plane;
  readonly by?: Shortcut;
}

export function touches(one: Plane, other: Plane): boolean {
  return one.id !== other.id && (reaches(one, other) || reaches(other, one));
}

export function haveInterface(one: Plane, other: Plane): boolean {
  return one.id !== other.id && INTERFACES.some((pair) => pair.includes(one.id) && pair.includes(other.id));
}

export function neighboursOf(world: PlanesWorld, plane: Plane): Plane[] {
  return world.planes.filter((other) => touches(plane, other));
}

/** The shortest way, both ends included. Where it costs nothing, it takes a shortcut, or keeps to the Ethereal. */
export function routeBetween(
  world: RoutesWorld,
  from: Plane,
  to: Plane,
  shortcuts = SHORTCUTS.in(world).flatMap(({ all }) => all(world)),
): Step[] | undefined {
  const routes = new Map<string, Step[]>([[from.id, [{ plane: from }]]]);
  for (const [id, route] of routes) {
    if (id === to.id) return route;
    const onward = neighboursOf(world, findPlane(world, id));
    const steps: Step[] = [
      ...shortcuts.filter((by) => by.from === id).map((by) => ({ plane: findPlane(world, by.to), by })),
      ...[...onward.filter(({ family }) => family === "ethereal"), ...onward].map((plane) => ({ plane })),
    ];
    for (const step of steps) if (!routes.has(step.plane.id)) routes.set(step.plane.id, [...route, step]);
  }
  return undefined;
}

export function describeRoute(world: RoutesWorld, from: Plane, to: Plane): string {
  const [start, end] = [capitalised(thePlane(from)), thePlane(to)];
  if (from.id === to.id) return `${start} is the same plane as ${end}.`;
  const [, ...steps] = routeBetween(world, from, to) ?? [];
  if (steps.length === 0) return `${start} does not touch ${end}, and no route joins them.`;
  const between = routeBetween(world, from, to, [])
    ?.slice(1, -1)
    .map(({ plane }) => thePlane(plane));
  const ways = steps.map(({ plane, by }) => (by ? `through ${by.description}` : `to ${thePlane(plane)}`));
  return [
    `${start} ${between?.length === 0 ? "touches" : "does not touch"} ${end}.`,
    ...(between?.length ? [`The way lies through ${listOf(between)}.`] : []),
    ...(steps.some(({ by }) => by) ? [`${between ? "Or go" : "Go"} ${ways.join("; then ")}.`] : []),
  ].join(" ");
}

/** Refuses a crossing between planes that do not touch, and offers the way round. */
export function refuseRoute(world: RoutesWorld, from: Plane, to: Plane, rule: string): never {
  return refuse(`${rule} ${describeRoute(world, from, to)}`);
}

function reaches(one: Plane, other: Plane): boolean {
  if (one.touches || other.touches) return one.touches?.includes(other.id) ?? false;
  return haveInterface(one, other) || (FAMILIES_TOUCHED[one.family]?.includes(other.family) ?? false);
}
