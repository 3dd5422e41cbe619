import * as Schema from "effect/Schema";
import { type Field, nameOf } from "../../../engine/catalogue/fields.ts";
import { findParty, type RosterWorld } from "../../../tabletop/roster/roster.ts";
import { findNamed, lookUp, type Ref } from "../../../text/names.ts";

export const PlaneFamily = Schema.Literals([
  "prime",
  "astral",
  "ethereal",
  "elemental",
  "energy",
  "outer",
  "demiplane",
]);

export const Plane = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  family: PlaneFamily,
  aliases: Schema.Array(Schema.String),
  /** The ids of the only planes that it touches, where the DM has departed from its family's rule. */
  touches: Schema.optionalKey(Schema.Array(Schema.String)),
  /** The DM's own words for what it is like. */
  about: Schema.optionalKey(Schema.String),
  /** A deity has shut it against the Astral. Only the DM knows, until a party comes up against it. */
  closed: Schema.optionalKey(Schema.Boolean),
});
export type Plane = typeof Plane.Type;

export const PlanesSlice = Schema.Struct({ planes: Schema.Array(Plane) });
export type PlanesWorld = typeof PlanesSlice.Type;

export const PRIME = "prime-material";
export const ASTRAL = "astral";
export const ETHEREAL = "ethereal";
export const AIR = "elemental-air";
export const EARTH = "elemental-earth";
export const FIRE = "elemental-fire";
export const WATER = "elemental-water";
export const POSITIVE = "positive-material";
export const NEGATIVE = "negative-material";

/** Each by the name that a sentence gives it, and then by its other names. */
const KNOWN: readonly (readonly [family: Plane["family"], spoken: string, ...aliases: string[]])[] = [
  ["prime", "the Prime Material", "Prime", "Material"],
  ["astral", "the Astral"],
  ["ethereal", "the Ethereal", "Ether"],
  ["elemental", "Elemental Air", "Air"],
  ["elemental", "Elemental Earth", "Earth"],
  ["elemental", "Elemental Fire", "Fire"],
  ["elemental", "Elemental Water", "Water"],
  ["energy", "the Positive Material", "Positive", "Positive Energy"],
  ["energy", "the Negative Material", "Negative", "Negative Energy"],
  ["outer", "the Seven Heavens", "Celestia", "Mount Celestia"],
  ["outer", "the Twin Paradises", "Bytopia"],
  ["outer", "Elysium"],
  ["outer", "the Happy Hunting Grounds", "Beastlands"],
  ["outer", "Olympus", "Arborea"],
  ["outer", "Gladsheim", "Ysgard"],
  ["outer", "Limbo"],
  ["outer", "Pandemonium"],
  ["outer", "the Abyss"],
  ["outer", "Tarterus", "Carceri", "Tartarus"],
  ["outer", "Hades", "Gray Waste", "Grey Waste"],
  ["outer", "Gehenna"],
  ["outer", "the Nine Hells", "Baator", "Hells"],
  ["outer", "Acheron"],
  ["outer", "Nirvana", "Mechanus"],
  ["outer", "Arcadia"],
  ["outer", "Concordant Opposition", "Outlands"],
];

export const BUILT_IN_PLANES: readonly Plane[] = KNOWN.map(([family, spoken, ...aliases]) => {
  const name = spoken.replace(/^the /, "");
  return { id: name.toLowerCase().replaceAll(" ", "-"), name, family, aliases };
});

export function findPlane(world: PlanesWorld, name: string): Plane {
  return lookUpPlane(world, name) ?? findNamed("plane", world.planes, name);
}

/** "The Plane of Fire" finds what "Fire" does. */
export function lookUpPlane({ planes }: PlanesWorld, name: string): Plane | undefined {
  return (
    lookUp(planes, name) ?? lookUp(planes, name.replace(/[-_]/g, " ").replace(/\b(?:the|plane|of)\b/gi, ""))
  );
}

export function isInner({ family }: Plane): boolean {
  return family === "ethereal" || family === "elemental" || family === "energy";
}

export function planeField(help: string): Field<Schema.String, PlanesWorld> {
  return nameOf("plane", findPlane, help);
}

/** "the Abyss", but "Elysium". */
export function thePlane({ name }: Pick<Ref, "name">): string {
  const isDescribed = /^(?!the )(?:plane of |\S+ demiplane\b)/i.test(name);
  return isDescribed || KNOWN.some(([, spoken]) => spoken === `the ${name}`) ? `the ${name}` : name;
}

/** Where a party is now, however old the mention of it. */
export function planeOf(world: RosterWorld & PlanesWorld, party: Ref): Plane {
  return findPlane(world, findParty(world, party.id).plane);
}
