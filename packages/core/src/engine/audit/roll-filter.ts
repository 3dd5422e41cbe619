import { parseDice } from "../../dice/notation.ts";
import { diceIn } from "../../dice/roll.ts";
import { findNamed, folded, lookUp, type Named, type Ref } from "../../text/names.ts";
import type { InputOf } from "../catalogue/entry.ts";
import { choice, integer, narrowed, optional, text } from "../catalogue/fields.ts";
import { ROLL_SOURCES, type Throw } from "../play/dice-rolled.ts";
import { thingsIn } from "../world/things.ts";
import type { World } from "../world/world.ts";
import type { RollEvent } from "./causes.ts";
import type { Corrections } from "./corrections.ts";

export const ROLL_FILTERS = {
  person: optional(text("Only rolls in this person's commands", 120)),
  party: optional(text("Only rolls for this party", 120)),
  character: optional(text("Only rolls for this character", 120)),
  purpose: optional(text("Only rolls with this purpose, such as cord-save", 120)),
  die: optional(
    narrowed(text("Only rolls with this die, such as d20", 20), /^1?d?(\d+|%|f)$/i, "a die such as d20"),
  ),
  source: optional(choice("Only rolls whose faces came from here", ROLL_SOURCES)),
  session: optional(integer("Only rolls in this game session", 1, 1_000_000)),
};
export type RollFilters = InputOf<typeof ROLL_FILTERS>;

/** One filter: a roll passes if it has any of the tags, and is wanted. */
export interface Criterion {
  readonly tags: readonly string[];
  readonly isWanted?: (roll: RollEvent) => boolean;
  /** For a name that is not one of today's: the refusal to give if no old roll carries it either. */
  readonly refuseIfUnused?: () => void;
}

/** The filters that were given, with the one likely to pass the fewest rolls first. */
export function criteriaFor(
  filters: RollFilters,
  world: World,
  people: readonly Named[],
  corrections: Corrections,
): Criterion[] {
  const today = { person: people, party: thingsIn(world, "party"), character: thingsIn(world, "character") };
  const { session, purpose, die, source } = filters;
  const purposes = world.rules.purposes.map(({ name }) => ({ id: name, name }));
  const exactly = (kind: string, value: string | number | undefined): Criterion[] =>
    value === undefined ? [] : [{ tags: [tag(kind, value)] }];
  const named = (kind: keyof typeof today): Criterion[] => {
    const name = filters[kind];
    if (name === undefined) return [];
    const known = lookUp(today[kind], name);
    return known
      ? [{ tags: [tag(kind, known.id), nameTag(kind, name)] }]
      : [{ tags: [nameTag(kind, name)], refuseIfUnused: () => findNamed(kind, today[kind], name) }];
  };
  return [
    ...exactly("session", session),
    ...named("character"),
    ...exactly("purpose", purpose && findNamed("purpose", purposes, purpose).id),
    ...named("party"),
    ...exactly("die", die && diceIn(parseDice(die.replace(/^(1?d)?/i, "d")))[0]),
    ...named("person"),
    ...(source ? [bySource(source, corrections)] : []),
  ];
}

/** A roll keeps its first source. The index has each copy under the source that it is stored with. */
function bySource(source: Throw["source"], corrections: Corrections): Criterion {
  if (source === "carried") return { tags: [tag("source", source)] };
  const stored = [source, "carried", ...(source === "corrected" ? ["physical"] : [])];
  return {
    tags: stored.map((each) => tag("source", each)),
    isWanted: (roll) => corrections.sourceOf(roll) === source,
  };
}

export function passes(roll: RollEvent, criteria: readonly Criterion[]): boolean {
  const own = criteria.length > 0 ? tagsOf(roll) : [];
  return criteria.every(
    ({ tags, isWanted }) => tags.some((each) => own.includes(each)) && (isWanted?.(roll) ?? true),
  );
}

/** One thing that a roll can be found by, such as "die d20". Tags are stored, so their spelling must not change. */
export function tag(kind: string, value: string | number): string {
  // PostgreSQL cannot hold a NUL, or even be asked for one.
  return `${kind} ${value}`.replaceAll("\0", " ");
}

export function nameTag(kind: string, name: string): string {
  return tag(`${kind}-named`, folded(name));
}

export function tagsOf({ actor, gameSession, parties = [], data }: RollEvent): string[] {
  return [
    nameTag("person", actor),
    ...(data.party
      ? refTags("party", data.party)
      : parties.length === 1
        ? [tag("party", parties.join())]
        : []),
    ...refTags("character", data.character),
    tag("purpose", data.purpose),
    tag("source", data.source),
    ...(gameSession === undefined ? [] : [tag("session", gameSession)]),
    ...[...new Set(diceIn(parseDice(data.dice)))].map((die) => tag("die", die)),
  ];
}

/** The id finds a thing's rolls from before it was renamed, and the name its namesakes' on other timelines. */
function refTags(kind: string, thing: Ref | undefined): string[] {
  return thing ? [tag(kind, thing.id), nameTag(kind, thing.name)] : [];
}
