import * as Schema from "effect/Schema";
import { integer } from "../../engine/catalogue/fields.ts";
import type { ItemsWorld } from "../../tabletop/items/items.ts";
import { type Character, findParty } from "../../tabletop/roster/roster.ts";
import { type Figure, figureOf } from "../../tabletop/roster/sheet.ts";
import { Ref } from "../../text/names.ts";
import { findPlane, isInner, PRIME } from "../foundation/planes/planes.ts";
import type { TripsWorld } from "../foundation/trips/trips.ts";

/** The `method` of every trip that these rules run. */
export const BY_ETHER = "ether";

export const SpaceZone = Schema.Literals(["in-system", "interstellar"]);
export type SpaceZone = typeof SpaceZone.Type;

/** How a party is placed on its plane: wholly within it, passing through an element, between two, or in space. */
export const Mode = Schema.Struct({
  kind: Schema.Literals(["within", "through", "interface", ...SpaceZone.literals]),
  elements: Schema.Array(Ref),
});
export type Mode = typeof Mode.Type;

export const WHOLLY_WITHIN: Mode = { kind: "within", elements: [] };

export const Pace = Schema.Struct({ miles: Schema.Finite, feetPerMinute: Schema.Finite });
export type Pace = typeof Pace.Type;

/** A stretch that a party means to cover, and who leads the way. */
export const Leg = Schema.Struct({ ...Pace.fields, navigator: Ref, navigatorTrips: Schema.Int });
export type Leg = typeof Leg.Type;

/** A party that has gone abroad through the ether, for its trips and the stays between them. */
export const Passage = Schema.Struct({
  party: Schema.String,
  home: Schema.String,
  mode: Mode,
  /** No large body of water is near, so there is no way into Elemental Water. */
  dry: Schema.Boolean,
  /** Null between trips, and on a trip of no stated length. */
  leg: Schema.NullOr(Leg),
  /** What the leg really comes to, once that is rolled. This and the rest are the DM's secret. */
  truth: Schema.NullOr(Pace),
  /** How much of the leg is behind it, from 0 to 1. */
  shareCovered: Schema.Finite,
  /** What earlier legs left over toward the next ten-mile check. */
  uncheckedFeet: Schema.Int,
  timesCarriedOff: Schema.Int,
});
export type Passage = typeof Passage.Type;

/** How far a party has come since it last knew where it was. It knows only `believedMiles`. */
export const Reckoning = Schema.Struct({
  believedMiles: Schema.Finite,
  trueMiles: Schema.Finite,
  /** Each way in which it has left its line, such as "blown 840 feet north". */
  strayings: Schema.Array(Schema.String),
});
export type Reckoning = typeof Reckoning.Type;

export const NO_RECKONING: Reckoning = { believedMiles: 0, trueMiles: 0, strayings: [] };

/** How a party strikes those whom it meets. */
export const Demeanour = Schema.Struct({
  spokesman: Schema.optionalKey(Schema.String),
  charisma: Schema.optionalKey(Schema.Int),
  veiled: Schema.optionalKey(Schema.Boolean),
  wealthy: Schema.optionalKey(Schema.Boolean),
  powerful: Schema.optionalKey(Schema.Boolean),
});
export type Demeanour = typeof Demeanour.Type;

/** An item that is so many crystals from the Positive, some of which hold a Light spell. */
export const Crystals = Schema.Struct({ item: Schema.String, count: Schema.Int, charged: Schema.Int });
export type Crystals = typeof Crystals.Type;

export const EtherSlice = Schema.Struct({
  passages: Schema.Array(Passage),
  /** These two are by party id. */
  reckonings: Schema.Record(Schema.String, Reckoning),
  demeanours: Schema.Record(Schema.String, Demeanour),
  /** By character id: true miles covered since entering the Inner Planes. */
  etherMiles: Schema.Record(Schema.String, Schema.Finite),
  /** Only those with a charged crystal among them. */
  crystals: Schema.Array(Crystals),
  /** By character id: the date since which they have been invisible without a break. */
  invisibleSince: Schema.Record(Schema.String, Schema.Int),
});
export type EtherWorld = TripsWorld & ItemsWorld & typeof EtherSlice.Type;

/** A party that came to an Inner Plane by other means is at rest wholly within it, and its home is the Prime. */
export function passageOf(world: EtherWorld, party: string): Passage {
  return (
    world.passages.find((passage) => passage.party === party) ?? {
      party,
      home: PRIME,
      mode: WHOLLY_WITHIN,
      dry: false,
      leg: null,
      truth: null,
      shareCovered: 0,
      uncheckedFeet: 0,
      timesCarriedOff: 0,
    }
  );
}

export const ETHER_TRIPS: Figure = {
  key: "etherTrips",
  label: "ether trips",
  field: integer("Full trips made through the Inner Planes; the engine counts on from it", 0, 10_000),
};

export function etherTripsOf(character: Character): number {
  return figureOf(character, ETHER_TRIPS) ?? 0;
}

export function isInSpace(mode: Mode): mode is Mode & { readonly kind: SpaceZone } {
  return Schema.is(SpaceZone)(mode.kind);
}

export function isOffCourse({ believedMiles, trueMiles, strayings }: Reckoning): boolean {
  return believedMiles !== trueMiles || strayings.length > 0;
}

export function isOnInnerPlane(world: EtherWorld, party: string): boolean {
  return isInner(findPlane(world, findParty(world, party).plane));
}
