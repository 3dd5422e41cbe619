import * as Schema from "effect/Schema";
import { looksLikeId, type Ref, sameName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { grouped, listOf } from "../../text/words.ts";
import { positionNamedBy } from "../log/refs.ts";
import { formatDate, formatDuration, readDuration, YEAR } from "../time/game-time.ts";
import { type Dated, readDate } from "../time/read-date.ts";
import { type Form, Scalar } from "./form.ts";

/**
 * One flat input of a command or query. As a schema it describes the value that is stored and that the rule
 * receives; `read` makes that value from what a person or a program gave.
 */
export type Field<S = Schema.ConstraintDecoder<unknown>, W = unknown> = S & Reader<W>;

interface Reader<W> {
  readonly form: Form;
  /** Undefined when the value does not fit. A stored value reads as itself. */
  readonly read: (given: Scalar, world: W) => Scalar | undefined;
  /** A stored value as a person would type it. */
  readonly spell: (stored: Scalar, world: W) => string;
}

export const MEMBER = "member";

export const MAX_NAME_LENGTH = 60;
export const MAX_TEXT_LENGTH = 10_000;

export function text(help: string, maxLength = MAX_TEXT_LENGTH): Field<Schema.String> {
  const expects = `text of 1 to ${grouped(maxLength)} characters`;
  return field(Schema.String, { kind: "text", help, expects }, (given) => {
    const trimmed = String(given).trim();
    return trimmed.length > 0 && trimmed.length <= maxLength ? trimmed : undefined;
  });
}

/** What something new is to be called. */
export function newName(help: string): Field<Schema.String> {
  const expects = `a name of up to ${MAX_NAME_LENGTH} characters, with a letter or digit in it and no leading dash`;
  return field(Schema.String, { kind: "text", help, expects }, (given) => {
    const name = String(given).normalize().trim().replace(/\s+/g, " ");
    const isPrintable = /[\p{L}\p{N}]/u.test(name) && !/^-|[\p{Cc}\p{Cs}\p{Bidi_Control}]/u.test(name);
    return isPrintable && name.length <= MAX_NAME_LENGTH && !looksLikeId(name) ? name : undefined;
  });
}

/** The name of something in the world. It is stored as the id, so that a retelling survives a change of name. */
export function nameOf<W>(
  of: string,
  find: (world: W, name: string) => Ref,
  help: string,
): Field<Schema.String, W> {
  return field(
    Schema.String,
    { kind: "name", of, help, expects: `the name of a ${of}` },
    (given, world: W) => {
      const name = String(given).trim();
      return name.length > 0 && name.length <= 2 * MAX_NAME_LENGTH ? find(world, name).id : undefined;
    },
    (id, world) => find(world, String(id)).name,
  );
}

export function integer(help: string, min: number, max: number): Field<Schema.Int> {
  const expects = `a whole number from ${grouped(min)} to ${grouped(max)}`;
  return field(Schema.Int, { kind: "integer", help, expects, min, max }, (given) => {
    const digits = /^[#+]?(-?\d+)%?$/.exec(
      String(given)
        .trim()
        .replace(/,(?=\d{3}\b)/g, ""),
    )?.[1];
    return Number(digits) >= min && Number(digits) <= max ? Number(digits) : undefined;
  });
}

/** An event, by its number along a timeline or by its ref. */
export function eventRef(
  help: string,
  min: number,
  max: number,
): Field<Schema.Union<readonly [Schema.Int, Schema.String]>> {
  const number = integer(help, min, max);
  const form = {
    kind: "event",
    help,
    expects: `${number.form.expects}, or a ref such as e-2w`,
    min,
    max,
  } as const;
  return field(Schema.Union([Schema.Int, Schema.String]), form, (given, world) => {
    const ref = String(given).trim().toLowerCase();
    return positionNamedBy(ref) === undefined ? number.read(given, world) : ref;
  });
}

/** A member of the campaign. The core does not know who they are, so the server checks it. */
export function memberName(help: string): Field<Schema.String> {
  const { form, read } = newName(help);
  return field(Schema.String, { ...form, of: MEMBER }, read);
}

export function flag(help: string): Field<Schema.optionalKey<Schema.Boolean>> {
  const read = (given: Scalar): boolean | undefined =>
    [true, false].find((is) => String(is) === String(given));
  return optional(field(Schema.Boolean, { kind: "flag", help, expects: "true or false" }, read));
}

export function choice<const Choices extends readonly string[]>(
  help: string,
  choices: Choices,
  otherNames: Readonly<Record<string, Choices[number]>> = {},
): Field<Schema.Literals<Choices>> {
  const names = [...choices.map((name) => [name, name] as const), ...Object.entries(otherNames)];
  return field(
    Schema.Literals(choices),
    { kind: "choice", help, expects: listOf(choices, "or"), choices },
    (given) =>
      names.find(([name]) =>
        sameName(
          name,
          String(given)
            .trim()
            .replace(/[\s_]+/g, "-"),
        ),
      )?.[1],
  );
}

/** Stored as seconds. */
export function duration(help: string): Field<Schema.Int> {
  const form = {
    kind: "duration",
    help,
    expects: `a length of time such as 10d, 3h30m or "2 weeks"`,
  } as const;
  return field(Schema.Int, form, inSeconds(readDuration, 1), (stored) => formatDuration(Number(stored)));
}

/** Stored as seconds of game time. */
export function date(help: string): Field<Schema.Int, Dated> {
  const expects = `a date such as "Day 3", "Day 3, 09:00" or, in a campaign with a calendar, "3 Thaw 1492"`;
  return field(Schema.Int, { kind: "date", help, expects }, inSeconds(readDate, 0), (stored, { calendar }) =>
    formatDate(Number(stored), calendar),
  );
}

/** The same field, kept as it was given until there is a world to read it in. */
export function unread<W>({ form }: Field<Schema.Constraint, W>): Field<typeof Scalar> {
  return Object.assign(
    field(Scalar, form, (given) => given),
    { form },
  );
}

export function optional<S extends Schema.Constraint, W>(
  inner: Field<S, W>,
): Field<Schema.optionalKey<S>, W> {
  const { form, read, spell } = inner;
  return Object.assign(Schema.optionalKey<S>(inner), { form: { ...form, required: false }, read, spell });
}

export function list<S extends Schema.Constraint, W>(inner: Field<S, W>): Field<Schema.$Array<S>, W> {
  const { form, read, spell } = inner;
  return Object.assign(Schema.Array<S>(inner), { form: { ...form, list: true }, read, spell });
}

/** The same field, for one that says at the command line what a form says by showing what is stored. */
export function typedOnly<F extends { readonly form: Form }>(inner: F): F {
  return Object.assign(inner, { form: { ...inner.form, typedOnly: true } });
}

/** The same field, taking only what also matches a pattern. */
export function narrowed(
  inner: Field<Schema.String>,
  pattern: RegExp,
  expects: string,
): Field<Schema.String> {
  return field(Schema.String, { ...inner.form, expects }, (given, world) => {
    const value = inner.read(given, world);
    return value !== undefined && pattern.test(String(value)) ? value : undefined;
  });
}

export function field<S extends Schema.Top, W>(
  schema: S,
  form: Omit<Form, "required" | "list">,
  read: Reader<W>["read"],
  spell: Reader<W>["spell"] = String,
): Field<S["Rebuild"], W> {
  const own = schema.annotate({ description: form.help });
  return Object.assign(own, { form: { ...form, required: true, list: false }, read, spell });
}

/** Far enough below the largest exact number of seconds that a rule can add times together freely. */
const MAX_YEARS = 1_000_000;

function inSeconds<W>(
  parse: (text: string, world: W) => number | undefined,
  least: number,
): Reader<W>["read"] {
  return (given, world) => {
    const seconds = typeof given === "number" ? given : parse(String(given).slice(0, 200), world);
    if (seconds !== undefined && seconds > MAX_YEARS * YEAR) {
      refuse(`A date or a length of time can come to at most ${grouped(MAX_YEARS)} years.`, "usage");
    }
    return seconds !== undefined && Number.isInteger(seconds) && seconds >= least ? seconds : undefined;
  };
}
