import * as Schema from "effect/Schema";
import { type Field, nameOf } from "../../../engine/catalogue/fields.ts";
import { findParty, type RosterWorld } from "../../../tabletop/roster/roster.ts";
import { findNamed, looksLikeId, lookUp, type Ref } from "../../../text/names.ts";

export const PlaneFamily = Schema.Literals([
  "prime",
  "astral",
  "ethereal",
  "elemental",
  "energy",
  "outer",
  "demiplane",
]);

/** What a DM keeps to themselves about a plane. A party is told the description on arriving. */
export const PlaneDetails = Schema.Struct({
  /** The DM's own words for what it is like. */
  about: Schema.optionalKey(Schema.String),
  /** How fast rest heals there, against the usual 100. */
  healingPercent: Schema.optionalKey(Schema.Int),
  /** How much of the campaign's time one of its days takes. */
  daySeconds: Schema.optionalKey(Schema.Int),
});
export type PlaneDetails = typeof PlaneDetails.Type;

/** What anyone knows of a plane who knows of it at all. */
export const PlaneOutline = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  family: PlaneFamily,
  aliases: Schema.Array(Schema.String),
  /** The ids of the only planes that it touches, where the DM has departed from its family's rule. */
  touches: Schema.optionalKey(Schema.Array(Schema.String)),
});
export type PlaneOutline = typeof PlaneOutline.Type;

export const Plane = Schema.Struct({
  ...PlaneOutline.fields,
  ...PlaneDetails.fields,
  /** The players know of it only once they have reached it. */
  secret: Schema.optionalKey(Schema.Boolean),
  /** A deity has shut it against the Astral. Only the DM knows, until a party comes up against it. */
  closed: Schema.optionalKey(Schema.Boolean),
});
export type Plane = typeof Plane.Type;

/** What those who have been to a plane learned of it. It comes only from events that they saw. */
export const Discovery = Schema.Struct({
  /** Character ids. */
  by: Schema.Array(Schema.String),
  /** A secret plane as they found it. */
  outline: Schema.optionalKey(PlaneOutline),
  about: Schema.optionalKey(Schema.String),
});
export type Discovery = typeof Discovery.Type;

export const PlanesSlice = Schema.Struct({
  planes: Schema.Array(Plane),
  /** By plane id, for those that are secret or that the DM has described. */
  discoveries: Schema.Record(Schema.String, Discovery),
  /** True of the players' world, which may hold the id of a plane that is not among its planes. */
  hidesPlanes: Schema.Boolean,
});
export type PlanesWorld = typeof PlanesSlice.Type;

/** All that it takes to find a plane. */
type Atlas = Pick<PlanesWorld, "planes"> & Partial<PlanesWorld>;

export const UNKNOWN_PLANE = "an unknown plane";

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

export function findPlane(world: Atlas, name: string): Plane {
  const plane = lookUpPlane(world, name);
  if (plane) return plane;
  if (world.hidesPlanes && looksLikeId(name))
    return { id: name, name: UNKNOWN_PLANE, family: "demiplane", aliases: [], touches: [] };
  return findNamed("plane", world.planes, name);
}

/** "The Plane of Fire" finds what "Fire" does. */
export function lookUpPlane({ planes }: Atlas, name: string): Plane | undefined {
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

/** The other names that take an article. */
const DEFINITE = [
  "Prime",
  "Material",
  "Ether",
  "Positive",
  "Negative",
  "Beastlands",
  "Gray Waste",
  "Grey Waste",
  "Hells",
  "Outlands",
];

/** "the Abyss", but "Elysium". */
export function thePlane({ name }: Pick<Ref, "name">): string {
  const isDescribed = DEFINITE.includes(name) || /^(?!the )(?:plane of |\S+ demiplane\b)/i.test(name);
  return isDescribed || KNOWN.some(([, spoken]) => spoken === `the ${name}`) ? `the ${name}` : name;
}

/** Where a party is now, however old the mention of it. */
export function planeOf(world: RosterWorld & PlanesWorld, party: Ref): Plane {
  return findPlane(world, findParty(world, party.id).plane);
}
