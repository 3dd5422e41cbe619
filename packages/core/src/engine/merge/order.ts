import { GameSessionEnded, GameSessionStarted } from "../game-sessions/game-sessions.ts";
import type { Event } from "../log/event.ts";
import { TimePassed } from "../time/clocks.ts";
import { idOf, type Recorded } from "../timelines/recorded.ts";
import { byId, type Sides } from "./offers.ts";

/**
 * The orders in which the two sides could be played, best first. A command that comes in stands before the next one that
 * both have, as it did there. The rest go after all of ours; or else in step with the campaign's date; or else first.
 */
export function ordersOf(
  { ours, theirs }: Sides,
  incoming: ReadonlySet<Recorded>,
  now: number,
): Recorded[][] {
  const here = new Set(ours.map(idOf));
  const before = new Map<number, Recorded[]>();
  let last: Recorded[] = [];
  for (const command of theirs) {
    if (incoming.has(command)) last.push(command);
    else if (here.has(idOf(command))) {
      before.set(idOf(command), last);
      last = [];
    }
  }
  const placed = ours.flatMap((command) => [...(before.get(idOf(command)) ?? []), command]);
  const shared = placed.findLastIndex((command) => before.has(idOf(command))) + 1;
  const dates = new Map([...datesOf(ours, now), ...datesOf(theirs, now)]);
  const rules: readonly ((own: Recorded, other: Recorded) => boolean)[] = [
    () => false,
    (own, other) => (dates.get(other) ?? 0) < (dates.get(own) ?? 0),
    () => true,
  ];
  return rules.map((goesAhead) => [
    ...placed.slice(0, shared),
    ...woven(placed.slice(shared), last, goesAhead),
  ]);
}

/** The numbers that the other side's game sessions have in a sequence, by their numbers there. An earlier merge may have brought some. */
export function sessionNumbers(
  sequence: readonly Recorded[],
  theirs: readonly Recorded[],
  started: number,
): Map<number, number> {
  const there = byId(theirs);
  return new Map(
    sequence.filter(startsSession).flatMap((command, index) => {
      const gameSession = there.get(idOf(command))?.given.gameSession;
      return gameSession === undefined ? [] : [[gameSession, started + index + 1] as const];
    }),
  );
}

/** A command as it would read if its game session had always had its number here. */
export function renumbered({ given, events }: Recorded, numbers: ReadonlyMap<number, number>): Recorded {
  const number = numbers.get(given.gameSession ?? 0);
  if (number === undefined) return { given, events };
  const inSession = (event: Event): Event =>
    GameSessionStarted.is(event) || GameSessionEnded.is(event)
      ? { ...event, gameSession: number, data: { ...event.data, number } }
      : { ...event, gameSession: number };
  return { given: { ...given, gameSession: number }, events: events.map(inSession) };
}

export function startsSession({ events }: Recorded): boolean {
  return events.some(GameSessionStarted.is);
}

/** Our game sessions keep their numbers, so none of theirs starts before the last of ours has. */
function woven(
  ours: readonly Recorded[],
  theirs: readonly Recorded[],
  goesAhead: (own: Recorded, other: Recorded) => boolean,
): Recorded[] {
  const lastStart = ours.findLastIndex(startsSession);
  const sequence: Recorded[] = [];
  let next = 0;
  for (const [index, own] of ours.entries()) {
    for (let other = theirs[next]; other && goesAhead(own, other); other = theirs[++next]) {
      if (index <= lastStart && startsSession(other)) break;
      sequence.push(other);
    }
    sequence.push(own);
  }
  return [...sequence, ...theirs.slice(next)];
}

/** The campaign's date after each command, on its own side. */
function datesOf(commands: readonly Recorded[], start: number): [Recorded, number][] {
  let now = start;
  return commands.map((command) => {
    for (const { data } of command.events.filter(TimePassed.is)) now = Math.max(now, data.to);
    return [command, now];
  });
}
