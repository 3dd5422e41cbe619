import * as Record from "effect/Record";
import { isAtLeast } from "../../engine/campaign/roles.ts";
import { type Knows, knownOf } from "../../engine/world/slice.ts";
import type { CharacterView, PartyView } from "../../tabletop/roster/view.ts";
import { paragraph } from "../../text/display.ts";
import { counted } from "../../text/words.ts";
import { type EtherSlice, type EtherWorld, etherTripsOf } from "./ether.ts";
import { PartyReckoning, type ReckoningState } from "./state.ts";
import { believedMilesOf, describeBelief, describeTruePosition, reckoningOf } from "./travel/position.ts";
/** The players take themselves to be where their reckoning says. */
export function asReckoned(world: EtherWorld, knows: Knows): Partial<typeof EtherSlice.Type> {
  return {
    invisibleSince: knownOf(world.invisibleSince, knows),
    passages: world.passages
      .filter(({ party }) => knows(party))
      .map(({ party, home, mode, dry, leg }) => ({
        party,
        home,
        mode,
        dry,
        leg,
        truth: null,
        shareCovered: 0,
        uncheckedFeet: 0,
        timesCarriedOff: 0,
      })),
    reckonings: Record.map(knownOf(world.reckonings, knows), (_reckoning, party) => {
      const miles = believedMilesOf(world, party);
      return { believedMiles: miles, trueMiles: miles, strayings: [] };
    }),
  };
}

export const reckoningView: PartyView = {
  fields: PartyReckoning.fields,
  show(world: EtherWorld, { id }, role) {
    const [description, truth] = [describeBelief(world, id), describeTruePosition(world, id)];
    if (!description && !truth) return { state: {} };
    const reckoning: ReckoningState = {
      believedMiles: believedMilesOf(world, id),
      description,
      ...(isAtLeast(role, "dm") && { trueMiles: reckoningOf(world, id).trueMiles }),
      ...(truth && { truth }),
    };
    const way = [
      ...(description ? [paragraph(`Way: ${description}`)] : []),
      ...(truth ? [paragraph(`In truth: ${truth}`, "notable")] : []),
    ];
    return { state: { reckoning }, blocks: { way } };
  },
};

export const experienceView: CharacterView = {
  show(_world, character) {
    const trips = etherTripsOf(character);
    return { remarks: trips > 0 ? [counted(trips, "ether trip")] : [] };
  },
};
