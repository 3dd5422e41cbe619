import * as Schema from "effect/Schema";

export const Scalar = Schema.Union([Schema.String, Schema.Finite, Schema.Boolean]);
export type Scalar = typeof Scalar.Type;

/** The arguments of a command or query. They are flat, so that flags and a plain form can hold them all. */
export const Input = Schema.Record(Schema.String, Schema.Union([Scalar, Schema.Array(Scalar)]));
export type Input = typeof Input.Type;

/** What a client needs to know in order to ask for one field. */
export const Form = Schema.Struct({
  kind: Schema.Literals(["text", "integer", "flag", "choice", "duration", "date", "name", "event"]),
  help: Schema.String,
  /** Completes the sentence "It must be …". */
  expects: Schema.String,
  required: Schema.Boolean,
  list: Schema.Boolean,
  /** What is given joins the list that is stored. With `unset` of the same field, it takes that list's place. */
  adds: Schema.optionalKey(Schema.Boolean),
  min: Schema.optionalKey(Schema.Int),
  max: Schema.optionalKey(Schema.Int),
  choices: Schema.optionalKey(Schema.Array(Schema.String)),
  /** What kind of thing a name names. */
  of: Schema.optionalKey(Schema.String),
  /** Another kind of thing that it may name instead. */
  or: Schema.optionalKey(Schema.String),
  /** A form that shows what is stored has no need of it. */
  typedOnly: Schema.optionalKey(Schema.Boolean),
});
export type Form = typeof Form.Type;

/** "saveMagic" is typed as "--save-magic". */
export function flagFor(key: string): string {
  return `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export function valuesOf(value: Input[string] | undefined): readonly Scalar[] {
  if (value === undefined) return [];
  return typeof value === "object" ? value : [value];
}
