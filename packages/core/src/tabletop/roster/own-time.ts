import { clockOf } from "../../engine/time/clocks.ts";
import { DAY } from "../../engine/time/game-time.ts";
import { placesIn } from "../places/places.ts";
import type { RosterWorld } from "./roster.ts";

// Clocks show the campaign's time. In a place where time runs at another rate, a party lives more or less than that.

/** What a clock that keeps the time of the party's place shows at some date. Only its differences mean anything. */
export function ownTimeAt(world: RosterWorld, party: string | undefined, time: number): number {
  const day = daySecondsFor(world, party);
  return day === DAY ? time : Math.floor((time * DAY) / day);
}

/** How long a party lives while its clock comes up to a date. */
export function livedUntil(world: RosterWorld, party: string | undefined, time: number): number {
  return ownTimeAt(world, party, time) - ownTimeAt(world, party, clockOf(world, party));
}

/** The date by which a party will have lived so much longer where it is. */
export function dateAfter(world: RosterWorld, party: string | undefined, seconds: number): number {
  const [day, clock] = [daySecondsFor(world, party), clockOf(world, party)];
  if (day === DAY) return clock + seconds;
  return Math.max(clock, Math.ceil(((ownTimeAt(world, party, clock) + seconds) * day) / DAY));
}

/** How long on the campaign's clock an interval of a party's own time is. */
export function onTheClock(world: RosterWorld, party: string, seconds: number): number {
  return Math.max(1, Math.round((seconds * daySecondsFor(world, party)) / DAY));
}

function daySecondsFor(world: RosterWorld, party: string | undefined): number {
  const place = world.parties.find(({ id }) => id === party)?.plane;
  return (place === undefined ? undefined : placesIn(world).daySeconds?.(world, place)) ?? DAY;
}
