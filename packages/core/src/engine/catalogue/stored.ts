import * as Record from "effect/Record";
import type { Command } from "./commands.ts";
import { readInput } from "./entry.ts";
import { type Input, type Scalar, valuesOf } from "./form.ts";

/** What the fields of a command that edits hold now, as a person would give them. Empty ones are left out. */
export function storedInput<W>(command: Command<W>, target: string | undefined, world: W): Input {
  const { name, fields, positionals = [] } = command;
  const [key = ""] = positionals;
  const naming = { name, positionals, fields: Record.filter(fields, (_field, each) => each === key) };
  const id = readInput(naming, key in fields ? { [key]: target ?? [] } : {}, world)[key];
  const stored = command.stored?.(world, String(id)) ?? {};
  return Object.fromEntries(
    Object.entries(fields).flatMap(([each, { form, spell }]) => {
      const spelled = (value: Scalar): Scalar =>
        form.kind === "flag" || form.kind === "integer" ? value : spell(value, world);
      const values = valuesOf(stored[each]).map(spelled);
      const [first] = values;
      return first === undefined || each === key ? [] : [[each, form.list ? values : first]];
    }),
  );
}
