import type { InputOf } from "../../../engine/catalogue/entry.ts";
import { choice, optional, text } from "../../../engine/catalogue/fields.ts";
import { namesOf } from "../../../tabletop/roster/party-words.ts";
import { type Ref, refTo } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { capitalised } from "../../../text/words.ts";
import {
  ETHEREAL,
  findPlane,
  isInner,
  type Plane,
  type PlanesWorld,
  planeField,
  thePlane,
} from "../../foundation/planes/planes.ts";
import { haveInterface } from "../../foundation/planes/routes.ts";
import { type Mode, SpaceZone, WHOLLY_WITHIN } from "../ether.ts";

export const MODE_FIELDS = {
  within: optional(planeField("Travel bodily inside this Inner Plane, in place of the Ethereal")),
  through: optional(planeField("Stay ethereal, and pass through this element")),
  interface: optional(text("Follow the place where two elements meet, such as earth/air", 100)),
  space: optional(
    choice("Fly through space, inside a solar system or between the stars", SpaceZone.literals),
  ),
};
export type ModeOrders = InputOf<typeof MODE_FIELDS>;

/** Where travel takes place: the plane that a party is bodily on, and how it is placed there. */
export interface Medium {
  readonly plane: Plane;
  readonly mode: Mode;
}

/** `usual` is the plane to travel on if the orders do not settle it. */
export function readMedium(world: PlanesWorld, orders: ModeOrders, usual: string): Medium {
  const mode = readMode(world, orders);
  const allows = (plane: string): boolean =>
    plane === ETHEREAL ||
    mode.kind === "within" ||
    (mode.kind === "interface" && mode.elements.some(({ id }) => id === plane));
  const plane = findPlane(world, orders.within ?? (allows(usual) ? usual : ETHEREAL));
  if (!isInner(plane)) refuse(`--within takes an Inner Plane, and ${thePlane(plane)} is not one.`);
  if (!allows(plane.id)) {
    refuse(
      `Nobody who is bodily on ${thePlane(plane)} can travel ${describeMode(mode)}. Leave out --within.`,
    );
  }
  return { plane, mode };
}

/** "along the interface of Elemental Earth and Elemental Air". Empty for a party wholly within its plane. */
export function describeMode({ kind, elements }: Mode): string {
  return {
    within: "",
    through: `through ${namesOf(elements)} by way of the ether`,
    interface: `along the interface of ${namesOf(elements)}`,
    "in-system": "through space inside the solar system",
    interstellar: "through interstellar space",
  }[kind];
}

export function describeMedium({ plane, mode }: Medium): string {
  if (mode.kind === "within") return `on ${thePlane(plane)}`;
  return `${plane.id === ETHEREAL ? "" : "bodily "}${describeMode(mode)}`;
}

function readMode(world: PlanesWorld, { through, interface: pair, space }: ModeOrders): Mode {
  if ([through, pair, space].filter((given) => given !== undefined).length > 1) {
    refuse("Give only one of --through, --interface and --space.", "usage");
  }
  if (through !== undefined) return { kind: "through", elements: [readElement(world, through)] };
  if (pair !== undefined) return { kind: "interface", elements: readInterface(world, pair) };
  return space === undefined ? WHOLLY_WITHIN : { kind: space, elements: [] };
}

function readElement(world: PlanesWorld, name: string): Ref {
  const plane = findPlane(world, name);
  if (plane.family === "elemental") return refTo(plane);
  return refuse(`Only an element can be passed through ethereally, and ${thePlane(plane)} is not one.`);
}

function readInterface(world: PlanesWorld, pair: string): Ref[] {
  const names =
    pair.replace(/\b(?:elemental|material|energy|plane|the|of|and)\b/gi, "").match(/\p{L}+/gu) ?? [];
  const [one, other, ...more] = names.map((name) => findPlane(world, name));
  if (!one || !other || more.length > 0)
    refuse("--interface takes two elements, such as earth/air.", "usage");
  if (!haveInterface(one, other)) {
    refuse(
      `${capitalised(thePlane(one))} has no interface with ${thePlane(other)}. ` +
        "There are five: Earth meets Air, Water and Fire, and Air meets Water and, rarely, Fire.",
    );
  }
  return [refTo(one), refTo(other)];
}
