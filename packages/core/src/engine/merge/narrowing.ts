import { findNamed, type Ref } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { GameSessionStarted } from "../game-sessions/game-sessions.ts";
import { type PlayedParty, partiesOf } from "../game-sessions/parties.ts";
import { idOf, type Recorded } from "../timelines/recorded.ts";
import { type Footprint, isOfGameSession, makerOf, refsIn } from "./footprint.ts";
import type { Offer } from "./offers.ts";

/** Both are as the other side has them. */
export interface Narrowing {
  readonly party?: string | undefined;
  readonly session?: number | undefined;
}

/** The parties of both sides. One that is on both has the name that it has here, and answers to the other too. */
export function partiesOfBoth(
  today: readonly PlayedParty[],
  commands: readonly Recorded[],
): (Ref & { aliases: string[] })[] {
  const events = commands.flatMap((each) => each.events);
  const ids = new Set([...today.map(({ id }) => id), ...events.flatMap(({ parties = [] }) => parties)]);
  const names = new Map<string, Set<string>>();
  for (const { id, name } of [...today, ...refsIn(events.map(({ data }) => data))])
    if (ids.has(id)) names.set(id, (names.get(id) ?? new Set<string>()).add(name));
  // Of two with one name, the other side's is the one meant.
  return [...names].reverse().map(([id, [name = id, ...aliases]]) => ({ id, name, aliases }));
}

/**
 * Says which commands are chosen: those in the party's story and the game session; those that made or edited anything
 * new which they need; and the starts and ends of their game sessions.
 */
export function narrowedBy(
  { party: name, session }: Narrowing,
  today: readonly PlayedParty[],
  theirs: readonly Recorded[],
  offers: readonly Offer[],
  footprint: (command: Recorded) => Footprint,
): (command: Recorded) => boolean {
  if (name === undefined && session === undefined) return () => true;
  const party = name === undefined ? undefined : findNamed("party", partiesOfBoth(today, theirs), name).id;
  const removed = offers.filter(({ kind }) => kind === "removed").map(({ command }) => command);
  const all = [...theirs, ...removed];
  if (session !== undefined && !all.some(({ given }) => given.gameSession === session)) {
    const started = theirs.flatMap(({ events }) => events.filter(GameSessionStarted.is)).at(-1);
    const latest = started ? ` Its latest is ${started.data.number}.` : "";
    refuse(
      {
        message: `The other side has played nothing in game session ${session} since the two parted.${latest}`,
        field: "session",
      },
      "not-found",
    );
  }
  const isWanted = ({ given, events }: Recorded): boolean =>
    (session === undefined || given.gameSession === session) &&
    (party === undefined ||
      (events.length > 0 ? events : [given]).some((event) => partiesOf(event, today).includes(party)));
  const chosen = new Set(all.filter(isWanted));

  const fresh = offers.filter(({ kind }) => kind === "new").map(({ command }) => command);
  const freshIds = new Set(fresh.map(idOf));
  const needed = new Set<string>();
  const makers = new Set<number>();
  for (const command of theirs.toReversed()) {
    const { things, parties, mentions } = footprint(command);
    const editsNeeded = parties.length === 0 && things.some(({ id }) => needed.has(id));
    if (freshIds.has(idOf(command)) && (makers.has(idOf(command)) || editsNeeded)) chosen.add(command);
    if (!chosen.has(command)) continue;
    for (const id of [...mentions].filter((each) => freshIds.has(makerOf(each)))) {
      needed.add(id);
      makers.add(makerOf(id));
    }
  }
  const sessions = new Set([...chosen].map(({ given }) => given.gameSession));
  for (const command of fresh.filter(isSessionMark))
    if (sessions.has(command.given.gameSession)) chosen.add(command);
  return (command) => chosen.has(command);
}

/** Whether it starts or ends a game session. */
export function isSessionMark({ events }: Recorded): boolean {
  return events.length > 0 && events.every(isOfGameSession);
}
