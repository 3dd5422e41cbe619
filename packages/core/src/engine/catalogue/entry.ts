import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { hint } from "../../text/names.ts";
import { attempt, refuse } from "../../text/refusal.ts";
import { shortened } from "../../text/words.ts";
import type { Role } from "../campaign/roles.ts";
import type { Field } from "./fields.ts";
import { flagFor, type Input, type Scalar, valuesOf } from "./form.ts";

export type Fields<W = unknown> = Readonly<Record<string, Field<Schema.ConstraintDecoder<unknown>, W>>>;

/** A command or a query as the catalogue lists it. Validation, flags, help and the API all come from this. */
export interface Entry<W = unknown, F extends Fields<never> = Fields<W>> {
  /** The words that call it, such as "travel astral". */
  readonly name: string;
  readonly summary: string;
  /** The least role that may use it. */
  readonly role: Role;
  /** The fields that are typed without a flag, in order. */
  readonly positionals?: readonly NoInfer<Extract<keyof F, string>>[];
  readonly fields: F;
}

export type InputOf<F extends Schema.Struct.Fields> = Schema.Struct<F>["Type"];

const MAX_LIST_LENGTH = 500;
const MOST_CHARACTERS_ECHOED = 40;

/** Checks what was given against an entry, and returns it as it is stored: ids for names, seconds for times. */
export function readInput<W>(
  entry: Pick<Entry<W>, "name" | "positionals" | "fields">,
  given: Input,
  world: W,
): Input {
  const unknown = Object.keys(given).find((key) => !Object.hasOwn(entry.fields, key));
  if (unknown !== undefined) {
    const name = shortened(unknown, MOST_CHARACTERS_ECHOED);
    refuse(`"${entry.name}" takes no "${name}".${hint(name, Object.keys(entry.fields))}`, "usage");
  }
  const input: Record<string, Input[string]> = {};
  for (const [key, field] of Object.entries(entry.fields)) {
    const label = entry.positionals?.includes(key) ? key.toUpperCase() : flagFor(key);
    const read = attempt(() => readValues(field, label, valuesOf(given[key]), world));
    if (Result.isFailure(read)) refuse({ message: read.failure.message, field: key }, read.failure.kind);
    const [first] = read.success;
    if (first !== undefined) input[key] = field.form.list ? read.success : first;
    else if (field.form.required)
      refuse({ message: `"${entry.name}" needs ${label}: ${field.form.expects}.`, field: key }, "usage");
  }
  return input;
}

function readValues<W>(
  { form, read }: Fields<W>[string],
  label: string,
  values: readonly Scalar[],
  world: W,
): Scalar[] {
  if (values.length > (form.list ? MAX_LIST_LENGTH : 1))
    refuse(`${label} takes ${form.list ? `at most ${MAX_LIST_LENGTH} values` : "one value"}.`, "usage");
  return values.map(
    (value) =>
      read(value, world) ??
      refuse(
        `${label} must be ${form.expects}, not "${shortened(String(value), MOST_CHARACTERS_ECHOED)}".`,
        "usage",
      ),
  );
}

/** Gives the result of `readInput` the type that the entry's fields promise. */
export function inputDecoder<F extends Fields<never>>(fields: F): (input: Input) => InputOf<F> {
  let schema: Schema.Struct<F> | undefined;
  // Made on first use: a run of the CLI needs one entry out of the whole catalogue.
  return (input) => {
    schema ??= Schema.Struct(fields);
    Schema.asserts(schema, input);
    return input;
  };
}
