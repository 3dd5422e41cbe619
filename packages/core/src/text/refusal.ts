import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import { commandLine, keyOfFlag, shortened } from "./words.ts";

const MOST_CHARACTERS_QUOTED = 300;

/** A roll that the user has to make with real dice before a command can be decided. */
export const RollNeeded = Schema.Struct({
  purpose: Schema.String,
  about: Schema.String,
  dice: Schema.String,
  whose: Schema.optionalKey(Schema.String),
  where: Schema.optionalKey(Schema.String),
  date: Schema.optionalKey(Schema.String),
});
export type RollNeeded = typeof RollNeeded.Type;

/** "Ilsa · km 3 of Old Road · Day 2, 09:00", or as much of that as is known. */
export function circumstancesOf({ whose, where, date }: RollNeeded): string {
  return [whose, where, date].filter(Boolean).join(" · ");
}

export const RefusalKind = Schema.Literals([
  "usage",
  "rule",
  "impossible-face",
  "roll-needed",
  "confirm",
  "not-found",
  "conflict",
  "unauthorized",
  "forbidden",
  "too-large",
  "too-many",
  "storage",
  "unconfirmed",
]);
export type RefusalKind = typeof RefusalKind.Type;

/** A command that would mend things. `cause` is the refusal's message without the sentence that spells the command out. */
export const Remedy = Schema.Struct({ cause: Schema.String, words: Schema.Array(Schema.String) });
export type Remedy = typeof Remedy.Type;

/** Why something was not done, in words for the user: the cause, and the remedy. */
export class Refusal extends Schema.TaggedError<Refusal>()("Refusal", {
  kind: RefusalKind,
  message: Schema.String,
  /** The key of the field to put right. */
  field: Schema.optionalKey(Schema.String),
  remedy: Schema.optionalKey(Remedy),
  roll: Schema.optionalKey(RollNeeded),
  /** A command that takes on whatever is paused and in the way. A retelling gives it unasked. */
  resumedBy: Schema.optionalKey(
    Schema.Struct({
      name: Schema.String,
      input: Schema.Record(Schema.String, Schema.Union([Schema.String, Schema.Boolean])),
    }),
  ),
}) {}

export type Grounds = Pick<Refusal, "message" | "field" | "remedy" | "resumedBy">;

/** Grounds that end in a command, which a terminal prints and the console offers as a button. */
export function withRemedy(cause: string, lead: string, ...words: readonly string[]): Grounds {
  return { message: `${cause} ${lead}: ${commandLine(["silvercord", ...words])}`, remedy: { cause, words } };
}

/** A message names a field by its flag, so the first flag in it is the field to put right. */
export function refusalOn(grounds: string | Grounds, kind: RefusalKind): Refusal {
  const stated = typeof grounds === "string" ? { message: withShortQuotes(grounds) } : grounds;
  const flag = /(?<=^|[\s(])--(?:no-)?([a-z][a-z\d-]*)/.exec(stated.remedy?.cause ?? stated.message)?.[1];
  const field = flag && keyOfFlag(flag);
  return new Refusal({ kind, ...(field && { field }), ...stated });
}

/** What a message quotes may be a whole field, which would bury the cause. */
function withShortQuotes(message: string): string {
  return message.replace(/"([^"]*)"/g, (whole, quoted: string) =>
    quoted.length > MOST_CHARACTERS_QUOTED ? `"${shortened(quoted, MOST_CHARACTERS_QUOTED)}"` : whole,
  );
}

/** Stops a rule. Rules throw so that they read like the book; `attempt` turns the throw into a value. */
export function refuse(grounds: string | Grounds, kind: RefusalKind = "rule"): never {
  throw refusalOn(grounds, kind);
}

/** The one refusal after which something may have been written: the answer to a write was lost on its way. */
export function unconfirmed(cause: string): Refusal {
  const message = `${cause}, so the command may have been written, whole, or not at all. Look at the log before you repeat it.`;
  return new Refusal({ kind: "unconfirmed", message });
}

export function cancelled(): Refusal {
  return new Refusal({ kind: "conflict", message: "It was cancelled, and nothing was written." });
}

export function attempt<A>(work: () => A): Result.Result<A, Refusal> {
  try {
    return Result.succeed(work());
  } catch (error) {
    if (error instanceof Refusal) return Result.fail(error);
    throw error;
  }
}
