import * as Predicate from "effect/Predicate";
import { folded, looksLikeId, type Ref } from "../../text/names.ts";
import { valuesOf } from "../catalogue/form.ts";
import type { Engine } from "../engine.ts";
import { GameSessionEnded, GameSessionStarted, PartyTakenUp } from "../game-sessions/game-sessions.ts";
import { idsIn, type PlayedParty, partiesOf } from "../game-sessions/parties.ts";
import type { Event } from "../log/event.ts";
import type { Fact } from "../log/fact.ts";
import { DiceRolled } from "../play/dice-rolled.ts";
import { idOf, type Recorded } from "../timelines/recorded.ts";
import { isCharacterId } from "../world/things.ts";

/** What a recorded command has to do with, as far as its input and events show. */
export interface Footprint {
  /** Whether it changes the world. A note, a plain roll or a game session's start does not. */
  readonly changes: boolean;
  /** The ids of the parties that it changes. */
  readonly parties: readonly string[];
  /** What else it changes: characters, and whatever it edits, such as an item, a table or an option. */
  readonly things: readonly Ref[];
  /** The id of everything that it mentions. */
  readonly mentions: ReadonlySet<string>;
  /** The name that it gives to something. */
  readonly name: string | undefined;
  /** The names of all that it makes, which an import gives many of. */
  readonly makes: readonly string[];
}

export function footprintOf(engine: Engine, today: readonly PlayedParty[], recorded: Recorded): Footprint {
  const { given, events } = recorded;
  const changing = events.filter(
    (event) => !engine.inertTypes.includes(event.type) && !isOfGameSession(event),
  );
  // What names no party is filed under its author's, and changes nothing about them.
  const changedBy = (event: Event): readonly string[] => {
    const ids = idsIn(event.data);
    return partiesOf(event, today).filter((party) => ids.includes(party) || ids.some(isCharacterId));
  };
  const parties = [...new Set(changing.flatMap(changedBy))];
  const refs = refsIn(events.map(({ data }) => data));
  const named = (id: string): Ref => refs.find((ref) => ref.id === id) ?? { id, name: id };
  const characters = changing.flatMap(({ data }) => idsIn(data)).filter(isCharacterId);
  const edited = changing.length > 0 ? editedBy(engine, recorded) : [];
  const { name } = given.data.input;
  const values = Object.values(given.data.input).flatMap(valuesOf).map(String);
  return {
    changes: changing.length > 0,
    parties,
    things: [...new Set([...edited, ...characters])].filter((id) => !given.parties?.includes(id)).map(named),
    mentions: new Set([
      ...values.filter(looksLikeId),
      ...refs.map(({ id }) => id),
      ...events.flatMap(({ data }) => idsIn(data)),
    ]),
    name: typeof name === "string" ? folded(name) : undefined,
    makes: refs.filter(({ id }) => makerOf(id) === idOf(recorded)).map((ref) => folded(ref.name)),
  };
}

export function isOfGameSession(fact: Fact): boolean {
  return GameSessionStarted.is(fact) || GameSessionEnded.is(fact) || PartyTakenUp.is(fact);
}

/** Whether what one command changes or names can bear on another. */
export function bearsOn(one: Footprint, other: Footprint): boolean {
  return (
    (one.name !== undefined && one.name === other.name) ||
    [...one.parties, ...one.things.map(({ id }) => id)].some((id) => other.mentions.has(id))
  );
}

/** The id of the command that made a thing. It is NaN for what is built in. */
export function makerOf(id: string): number {
  return Number(/^[a-z-]+:(\d+)/.exec(id)?.[1]);
}

/** Every ref, however deep. */
export function refsIn(data: unknown): Ref[] {
  if (Array.isArray(data)) return data.flatMap(refsIn);
  if (!Predicate.isObject(data)) return [];
  const { id, name } = data;
  const own = typeof id === "string" && typeof name === "string" ? [{ id, name }] : [];
  return [...own, ...Object.values(data).flatMap(refsIn)];
}

/** A command that rolls nothing edits the thing that it names first. One that names nothing, as a calendar's does, is its own subject. */
function editedBy({ commandNamed }: Engine, { given: { data }, events }: Recorded): string[] {
  const command = commandNamed(data.name);
  if (!command || events.some(DiceRolled.is)) return [];
  const [first] = command.positionals ?? [];
  if (first === undefined) return command.stored ? [command.name] : [];
  const kind = command.fields[first]?.form.kind;
  return kind === "name" || kind === "choice" ? valuesOf(data.input[first]).map(String) : [];
}
