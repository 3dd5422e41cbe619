// An import of characters or creatures is stored as the changes that it made, so it is retold with no file and no reader.

import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import type { Command } from "../../engine/catalogue/commands.ts";
import { readInput } from "../../engine/catalogue/entry.ts";
import { field, optional, text } from "../../engine/catalogue/fields.ts";
import { Input } from "../../engine/catalogue/form.ts";
import type { Play } from "../../engine/play/play.ts";
import { someOf } from "../../tables/text.ts";
import { jsonReader } from "../../text/json.ts";
import { attempt, refuse } from "../../text/refusal.ts";

const Named = { id: Schema.optionalKey(Schema.String), name: Schema.String };

/** A character or a creature. One with an id is there already. */
export const Row = Schema.Struct({
  ...Named,
  /** What its "add" or "set" command is given. */
  input: Input,
  /** The party that a character is to be in. */
  party: Schema.optionalKey(Schema.Struct(Named)),
});
export type Row = typeof Row.Type;

const readRows = jsonReader(Schema.Array(Row));

export const ROWS_FIELDS = {
  rows: field(
    Schema.String,
    {
      kind: "text",
      help: "The rows, as JSON",
      expects: 'JSON such as [{"name":"Ilsa","input":{"level":3}}]',
    },
    (given) => JSON.stringify(readRows(String(given))),
    (stored) => someOf(rowsIn(String(stored)).map(({ name }) => name)),
  ),
  from: optional(text("Where they came from", 255)),
};

export function rowsIn(json: string): readonly Row[] {
  return readRows(json) ?? [];
}

/** `set` takes the id as its first positional. */
export function putRow<W>(play: Play<W>, { id, name, input }: Row, add: Command<W>, set: Command<W>): void {
  if (id === undefined) playFor(name, play, add, { ...input, name });
  else if (Object.keys(input).length > 0)
    playFor(name, play, set, { ...input, [set.positionals?.[0] ?? ""]: id });
}

/** Plays one command as part of another. A refusal says whose row it was. */
export function playFor<W>(name: string, play: Play<W>, command: Command<W>, input: Input): void {
  const played = attempt(() => command.run(play, readInput(command, input, play.world)));
  if (Result.isFailure(played)) refuse(`${name}: ${played.failure.message}`, played.failure.kind);
}
