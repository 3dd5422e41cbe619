import * as Predicate from "effect/Predicate";
import { looksLikeId, type Ref } from "../../text/names.ts";
import type { Draft } from "../log/event.ts";
import type { Fact } from "../log/fact.ts";
import { CommandGiven } from "../play/command-given.ts";
import { defineHook, type Hook } from "../world/rules.ts";
import type { World } from "../world/world.ts";

/** As much of a party as it takes to tell whose story something is in. */
export interface PlayedParty extends Ref {
  readonly members: readonly string[];
  readonly dm: string;
  /** It was given to its DM, who did not merely form it. */
  readonly handedOver?: boolean;
}

export interface PlayedCharacter {
  readonly id: string;
  /** The parties that they have left, and the date of that. It is null for one that ended then. */
  readonly formerParties?: readonly { readonly party: string; readonly leftAt: number | null }[];
}

export const PARTIES: Hook<{
  all(world: World): readonly PlayedParty[];
  playersOf(world: World, party: Pick<PlayedParty, "members">): readonly string[];
  charactersOf(world: World, player: string): readonly PlayedCharacter[];
}> = defineHook();

export function partiesIn(world: World): PlayedParty[] {
  return PARTIES.in(world).flatMap(({ all }) => all(world));
}

export function charactersOf(world: World, player: string): PlayedCharacter[] {
  return PARTIES.in(world).flatMap((parties) => parties.charactersOf(world, player));
}

/** Who plays some characters. A name stands once for each. */
export function playersOf(world: World, members: readonly string[]): string[] {
  return PARTIES.in(world).flatMap((parties) => parties.playersOf(world, { members }));
}

/** The parties that some ids name, or name a member of. */
export function partiesAmong(parties: readonly PlayedParty[], ids: readonly string[]): string[] {
  const named = parties.filter(({ id, members }) =>
    ids.some((each) => each === id || members.includes(each)),
  );
  return [...new Set(named.map(({ id }) => id))];
}

/** The ids that an event's data or a command's input holds in its own fields, plain or as refs, alone or in lists. */
export function idsIn(data: unknown): string[] {
  const ids: string[] = [];
  const gather = (value: unknown): void => {
    const id = Predicate.hasProperty(value, "id") ? value.id : value;
    if (typeof id === "string" && looksLikeId(id)) ids.push(id);
  };
  for (const value of Object.values(Predicate.isObject(data) ? data : {})) {
    if (Array.isArray(value)) value.forEach(gather);
    else gather(value);
  }
  return ids;
}

export function idsNamedBy(fact: Fact): string[] {
  return idsIn(CommandGiven.is(fact) ? fact.data.input : fact.data);
}

/** An event of format 1 does not say, so it goes by whom it names and where they are now. */
export function partiesOf(event: Draft, today: readonly PlayedParty[]): readonly string[] {
  return event.parties ?? partiesAmong(today, idsNamedBy(event));
}
