import {
  believedMilesOf,
  describeBelief,
  describeTruePosition,
  reckoningOf,
} from "../../planar/ether/travel/position.ts";
import type { World } from "../../world.ts";
import type { PartyState } from "./state-schema.ts";

export function believedReckoning(world: World, party: string): Pick<PartyState, "reckoning"> {
  const description = describeBelief(world, party);
  return description ? { reckoning: { believedMiles: believedMilesOf(world, party), description } } : {};
}

export function trueReckoning(world: World, party: string): Pick<PartyState, "reckoning"> {
  const [description, truth] = [describeBelief(world, party), describeTruePosition(world, party)];
  if (!description && !truth) return {};
  const { trueMiles } = reckoningOf(world, party);
  return {
    reckoning: {
      believedMiles: believedMilesOf(world, party),
      description,
      trueMiles,
      ...(truth && { truth }),
    },
  };
}
