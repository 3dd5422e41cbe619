import type { Party } from "../../tabletop/roster/roster.ts";
import { grouped, listOf } from "../../text/words.ts";
import { findPlane, thePlane } from "../foundation/planes/planes.ts";
import { astrayFrom, describePoint, findLine, type LeyLine, type LeyWorld, type Nexus } from "./lines.ts";

/** "40 km on the Prime Material, in tune with Limbo". */
export function describeLine(world: LeyWorld, { km, plane, joins }: LeyLine): string {
  const [own, ...others] = [plane, ...joins].map((id) => thePlane(findPlane(world, id)));
  return `${grouped(km)} km on ${own}${others.length > 0 ? `, in tune with ${listOf(others)}` : ""}`;
}

export function describeNexus(world: LeyWorld, { points }: Nexus): string {
  return listOf(points.map(({ line, km }) => describePoint(findLine(world, line), km)));
}

export function describeLeyPlace(world: LeyWorld, party: Party): string | undefined {
  const place = world.leyPlaces[party.id];
  return (
    place &&
    `${astrayFrom(world, party) ? "flung here from" : "at"} ${describePoint(findLine(world, place.line), place.km)}`
  );
}
