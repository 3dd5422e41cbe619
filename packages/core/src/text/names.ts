import * as Schema from "effect/Schema";
import { distance } from "fastest-levenshtein";
import { memoised } from "./memoised.ts";
import { refuse } from "./refusal.ts";
import { listOf, shortened } from "./words.ts";

/** How an event mentions a thing. It carries the name of the day, so the log can be told without a world. */
export const Ref = Schema.Struct({ id: Schema.String, name: Schema.String });
export type Ref = typeof Ref.Type;

export interface Named extends Ref {
  readonly aliases?: readonly string[];
}

const MOST_NAMES_LISTED = 8;
const MOST_CHARACTERS_ECHOED = 120;

export function refTo({ id, name }: Ref): Ref {
  return { id, name };
}

export function sameName(one: string, other: string): boolean {
  return folded(one) === folded(other);
}

const foldedName = memoised(folded);

/** Looks a thing up by its id, its name or another name for it, in any letter case. */
export function lookUp<T extends Named>(things: readonly T[], name: string): T | undefined {
  const byId = things.find((thing) => thing.id === name);
  if (byId) return byId;
  const wanted = foldedName(name);
  return (
    things.find((thing) => foldedName(thing.name) === wanted) ??
    things.find((thing) => thing.aliases?.some((alias) => foldedName(alias) === wanted))
  );
}

export function findNamed<T extends Named>(kind: string, things: readonly T[], name: string): T {
  const found = lookUp(things, name);
  if (found) return found;
  // Only a stored command holds an id, and the id would mean nothing to the reader.
  if (looksLikeId(name)) refuse(`The ${kind} that it names does not exist on this timeline.`, "not-found");
  const names = things.map((thing) => thing.name);
  const aliases = things.flatMap((thing) => thing.aliases ?? []);
  return refuse(
    `There is no ${kind} called "${shortened(name, MOST_CHARACTERS_ECHOED)}".${hint(name, names, aliases)}`,
    "not-found",
  );
}

export function refuseTakenName(kind: string, things: readonly Ref[], name: string): void {
  const holder = things.find((thing) => sameName(thing.name, name));
  if (holder) refuse(`There is already a ${kind} called "${holder.name}". Choose another name.`, "conflict");
}

/** The name itself if it is free, or else the first free one of "name-2", "name-3" and so on. */
export function freeName(things: readonly Ref[], name: string): string {
  const taken = new Set(things.map((thing) => folded(thing.name)));
  let candidate = name;
  for (let number = 2; taken.has(folded(candidate)); number++) candidate = `${name}-${number}`;
  return candidate;
}

export function looksLikeId(text: string): boolean {
  return /^[a-z-]+:\d/.test(text);
}

/** A sentence to follow a miss: the nearest name, or else the few that there are. */
export function hint(miss: string, names: readonly string[], aliases: readonly string[] = []): string {
  const wanted = folded(miss);
  // "Fier" is as many edits from "Air" as from "Fire".
  const isJumbled = (name: string): number => Number(hasSameLetters(name, miss));
  const [nearest] = [...names, ...aliases]
    .map((name) => ({ name, edits: distance(wanted, folded(name)) }))
    .filter(({ name, edits }) => edits <= Math.max(2, wanted.length / 3) || folded(name).startsWith(wanted))
    .sort((one, other) => one.edits - other.edits || isJumbled(other.name) - isJumbled(one.name));
  if (nearest) return ` Did you mean "${nearest.name}"?`;
  if (names.length === 0 || names.length > MOST_NAMES_LISTED) return "";
  return names.length === 1 ? ` There is only ${names[0]}.` : ` Choose ${listOf(names, "or")}.`;
}

export function hasSameLetters(one: string, other: string): boolean {
  return String([...folded(one)].sort()) === String([...folded(other)].sort());
}

/** What two spellings of one name have in common. */
export function folded(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}
