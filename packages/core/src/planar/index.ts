// The planar game, and the state that it gives.

export { describeCondition } from "../tabletop/conditions/state.ts";
export { describeOrder, FightState, FoeState, isUp } from "../tabletop/fights/state.ts";
export { ownersItem, withQuantity } from "../tabletop/items/items.ts";
export { ItemState } from "../tabletop/items/state.ts";
export { describeCoins } from "../tabletop/spoils/coins.ts";
export { BreachState } from "./breaches/state.ts";
export { ASTRAL } from "./foundation/planes/planes.ts";
export { TripState } from "./foundation/state.ts";
export { LeyLineState, NexusState } from "./ley-lines/state.ts";
export { PortalState } from "./portals/state.ts";
export { CharacterState, PartyState, SiteState, State, StateAt } from "./state.ts";
export { PLANAR_SYSTEMS } from "./systems.ts";
export { WardState } from "./wards/state.ts";
