import { type EtherWorld, isOffCourse, NO_RECKONING, passageOf, type Reckoning } from "../ether.ts";
import { describePace, inMiles } from "../measures.ts";
import { describeMode } from "./modes.ts";

export const CARRIED_OFF = "carried off by the Ether Cyclone";

/** What the party knows of its way and how far it has come. Empty if there is nothing to say. */
export function describeBelief(world: EtherWorld, party: string): string {
  const { mode, leg } = passageOf(world, party);
  const miles = believedMilesOf(world, party);
  return [
    [leg && describePace(leg), describeMode(mode)].filter(Boolean).join(", "),
    miles > 0 && `${inMiles(miles)} from the last known place, by the party's reckoning`,
  ]
    .filter(Boolean)
    .join("; ");
}

/** In whole miles: the fraction at a ten-mile check would give the distortion away. */
export function believedMilesOf(world: EtherWorld, party: string): number {
  return Math.round(reckoningOf(world, party).believedMiles);
}

/** Undefined while the party is where it thinks that it is. */
export function describeTruePosition(world: EtherWorld, party: string): string | undefined {
  const reckoning = reckoningOf(world, party);
  return isOffCourse(reckoning) ? describePosition(reckoning) : undefined;
}

/** "90 miles along, 10 miles short of the reckoning; blown 840 feet north". */
export function describePosition({ believedMiles, trueMiles, strayings }: Reckoning): string {
  const error = `${inMiles(Math.abs(trueMiles - believedMiles))} ${trueMiles > believedMiles ? "beyond" : "short of"}`;
  const along = `${inMiles(trueMiles)} along, ${error} the reckoning`;
  return [...(trueMiles === believedMiles ? [] : [along]), ...strayings].join("; ");
}

/** To be carried off is no way of being off course once the party has come out somewhere. */
export function reckoningOf(world: EtherWorld, party: string): Reckoning {
  const reckoning = world.reckonings[party] ?? NO_RECKONING;
  if (passageOf(world, party).timesCarriedOff > 0) return reckoning;
  return { ...reckoning, strayings: reckoning.strayings.filter((how) => how !== CARRIED_OFF) };
}
