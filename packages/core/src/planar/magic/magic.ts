import * as Schema from "effect/Schema";
import type { FightsWorld } from "../../tabletop/fights/fights.ts";
import { type Party, partyOf } from "../../tabletop/roster/roster.ts";
import { Sheet } from "../../tabletop/roster/sheet.ts";
import type { AstralWorld } from "../astral/astral.ts";
import { findPlane, type Plane, PRIME } from "../foundation/planes/planes.ts";
import { normal, type Ruling } from "./ruling.ts";
import { OwnSpell } from "./spells/own.ts";

export const AFFLICTIONS = [
  "possessed",
  "feebleminded",
  "imprisoned",
  "soul-trapped",
  "bottled",
  "doomed",
] as const;
export const AfflictionKind = Schema.Literals(AFFLICTIONS);
export type AfflictionKind = typeof AfflictionKind.Type;

/** Something that magic has done to a character, and that lasts. */
export const Affliction = Schema.Struct({
  character: Schema.String,
  kind: AfflictionKind,
  since: Schema.Int,
  /** What it overwrote on the sheet, to be put back. */
  before: Schema.optionalKey(Sheet),
  /** The body is not the character's own to return to: a searcher woke it, or it died when the soul was trapped. */
  bodiless: Schema.optionalKey(Schema.Boolean),
});
export type Affliction = typeof Affliction.Type;

/** What a Cacodemon has drawn, and is yet to come. */
export const Demons = Schema.Struct({
  casting: Schema.String,
  /** The id of the character whom they seek, or else of the party. */
  quarry: Schema.String,
  number: Schema.Int,
  type: Schema.Literals(["IV", "V", "VI"]),
  at: Schema.Int,
});
export type Demons = typeof Demons.Type;

export const MagicSlice = Schema.Struct({
  afflictions: Schema.Array(Affliction),
  /** By character id: the castings of Detect Magic wasted on the Astral, until the way is learned. */
  detectMagic: Schema.Record(Schema.String, Schema.Union([Schema.Int, Schema.Literal("learned")])),
  /** The ids of characters who have had this visit's one chance to recover spells on the Astral. */
  spellsRecovered: Schema.Array(Schema.String),
  /** The ids of cursed items that the Astral has made plain, and that have not been on a Prime since. */
  liftedCurses: Schema.Array(Schema.String),
  ownSpells: Schema.Array(OwnSpell),
  demons: Schema.Array(Demons),
  /** By character id: how far a Ring of Regeneration has got with the next hit point, in seconds at its usual rate. */
  regrowthSeconds: Schema.Record(Schema.String, Schema.Finite),
});
export type MagicWorld = AstralWorld & FightsWorld & typeof MagicSlice.Type;

export const AFFLICTION_WORDS: Readonly<Record<AfflictionKind, string>> = {
  possessed: "possessed by an astral searcher",
  feebleminded: "feebleminded",
  imprisoned: "imprisoned in the far Astral",
  "soul-trapped": "trapped in a gem",
  bottled: "shut in an Iron Flask",
  doomed: "lost on the Astral for ever",
};

export function afflictionsOf(world: MagicWorld, character: string): Affliction[] {
  return world.afflictions.filter((each) => each.character === character);
}

export function afflictionOf(
  world: MagicWorld,
  character: string,
  kind: AfflictionKind,
): Affliction | undefined {
  return afflictionsOf(world, character).find((each) => each.kind === kind);
}

/** What holds a character away from the world, if anything does. */
export function captivityOf(world: MagicWorld, character: string): Affliction | undefined {
  return afflictionsOf(world, character).find(isCaptivity);
}

/** A captive is always a party of one, and nothing that wanders the plane can come upon it. */
export function isHeldCaptive(world: MagicWorld, { members }: Party): boolean {
  return members.some((id) => captivityOf(world, id));
}

export function isCaptivity({ kind }: Affliction): boolean {
  return kind !== "possessed" && kind !== "feebleminded";
}

export function conditionsFromMagic(world: MagicWorld, character: string): string[] {
  return afflictionsOf(world, character).map(({ kind }) => AFFLICTION_WORDS[kind]);
}

/** Someone in no party is at home. */
export function planeUnder(world: MagicWorld, character: string): Plane {
  return findPlane(world, partyOf(world, character)?.plane ?? PRIME);
}

/** Detect Magic is useless on the Astral only until its caster has learned the way. */
export function asKnownTo(world: MagicWorld, character: string | undefined, ruling: Ruling): Ruling {
  const hasLearned =
    ruling.spellEffect === "detect-magic" && world.detectMagic[character ?? ""] === "learned";
  return hasLearned ? normal("This caster has learned to see past the plane's own magic.") : ruling;
}
