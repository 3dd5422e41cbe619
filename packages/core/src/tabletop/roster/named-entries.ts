// Lists on a sheet whose entries each have a name, such as its attacks. They are kept as they were typed.

import * as Schema from "effect/Schema";
import { type Field, field, list, optional } from "../../engine/catalogue/fields.ts";
import { folded } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";

const MOST_ENTRIES = 50;
export const MAX_ENTRY_LENGTH = 500;

/** Undefined for text that is no such entry. */
type EntryReader = (text: string) => { readonly name: string } | undefined;

export function namedEntries(
  help: string,
  expects: string,
  read: EntryReader,
): Field<Schema.optionalKey<Schema.$Array<Schema.String>>> {
  const entry = field(Schema.String, { kind: "text", help, expects, adds: true }, (given) => {
    const text = String(given).trim().replace(/\s+/g, " ");
    return text.length <= MAX_ENTRY_LENGTH && read(text) ? text : undefined;
  });
  return optional(list(entry));
}

/** A new entry takes the place of an old one with its name, and otherwise goes last. */
export function joinedEntries(
  before: readonly string[] = [],
  given: readonly string[],
  read: EntryReader,
): string[] {
  const byName = new Map([...before, ...given].map((text) => [folded(read(text)?.name ?? text), text]));
  if (byName.size > MOST_ENTRIES)
    refuse(`A list on a sheet holds at most ${MOST_ENTRIES} entries.`, "too-large");
  return [...byName.values()];
}
