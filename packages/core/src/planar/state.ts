import * as Schema from "effect/Schema";
import { Moment } from "../engine/api/reads.ts";
import { EngineState } from "../engine/views/state.ts";
import { CharacterConditions } from "../tabletop/conditions/state.ts";
import { PartyHoldup } from "../tabletop/effects/state.ts";
import { PartyEncounter } from "../tabletop/encounters/state.ts";
import { CharacterAttacks, PartyFight } from "../tabletop/fights/state.ts";
import { CharacterItems, PartyPack } from "../tabletop/items/state.ts";
import { CharacterBasics, FurthestBehind, PartyBasics } from "../tabletop/roster/state.ts";
import { CharacterExperience, PartyPurse } from "../tabletop/spoils/state.ts";
import { PartyCord } from "./astral/state.ts";
import { Breaches, PartyBreaches, SiteCandidacy } from "./breaches/state.ts";
import { PartyReckoning } from "./ether/state.ts";
import { PartyPlane, PartySite, PartyTrip, SiteBasics } from "./foundation/state.ts";
import { LeyLines, PartyLeyPlace } from "./ley-lines/state.ts";
import { Portals } from "./portals/state.ts";
import { PartyHoles, Wards } from "./wards/state.ts";

// `state` as the planar game gives it, for a client that has no engine to ask.

export const CharacterState = Schema.Struct({
  ...CharacterBasics.fields,
  ...CharacterItems.fields,
  ...CharacterConditions.fields,
  ...CharacterAttacks.fields,
  ...CharacterExperience.fields,
});
export type CharacterState = typeof CharacterState.Type;

export const PartyState = Schema.Struct({
  ...PartyBasics.fields,
  ...PartyPlane.fields,
  ...PartyPack.fields,
  ...PartyPurse.fields,
  ...PartyEncounter.fields,
  ...PartyFight.fields,
  ...PartyHoldup.fields,
  ...PartyTrip.fields,
  ...PartySite.fields,
  ...PartyCord.fields,
  ...PartyReckoning.fields,
  ...PartyBreaches.fields,
  ...PartyHoles.fields,
  ...PartyLeyPlace.fields,
});
export type PartyState = typeof PartyState.Type;

export const SiteState = Schema.Struct({ ...SiteBasics.fields, ...SiteCandidacy.fields });
export type SiteState = typeof SiteState.Type;

export const State = Schema.Struct({
  ...EngineState.fields,
  characters: Schema.Array(CharacterState),
  parties: Schema.Array(PartyState),
  ...FurthestBehind.fields,
  sites: Schema.Array(SiteState),
  ...Breaches.fields,
  ...Wards.fields,
  ...LeyLines.fields,
  ...Portals.fields,
});
export type State = typeof State.Type;

export const StateAt = Schema.Struct({ ...State.fields, ...Moment.fields });
export type StateAt = typeof StateAt.Type;
