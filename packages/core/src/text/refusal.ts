import * as Result from "effect/Result";
import * as Schema from "effect/Schema";

/** A roll that the user has to make with real dice before a command can be decided. */
export const RollNeeded = Schema.Struct({
  purpose: Schema.String,
  about: Schema.String,
  dice: Schema.String,
});
export type RollNeeded = typeof RollNeeded.Type;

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

/** Why something was not done, in words for the user: the cause, and the remedy. */
export class Refusal extends Schema.TaggedError<Refusal>()("Refusal", {
  kind: RefusalKind,
  message: Schema.String,
  roll: Schema.optionalKey(RollNeeded),
  /** A command that takes on whatever is paused and in the way. A retelling gives it unasked. */
  resumedBy: Schema.optionalKey(
    Schema.Struct({
      name: Schema.String,
      input: Schema.Record(Schema.String, Schema.Union([Schema.String, Schema.Boolean])),
    }),
  ),
}) {}

/** Stops a rule. Rules throw so that they read like the book; `attempt` turns the throw into a value. */
export function refuse(message: string, kind: RefusalKind = "rule"): never {
  throw new Refusal({ kind, message });
}

/** The one refusal after which something may have been written: the answer to a write was lost on its way. */
export function unconfirmed(cause: string): Refusal {
  const message = `${cause}, so the command may have been written, whole, or not at all. Look at the log before you repeat it.`;
  return new Refusal({ kind: "unconfirmed", message });
}

export function attempt<A>(work: () => A): Result.Result<A, Refusal> {
  try {
    return Result.succeed(work());
  } catch (error) {
    if (error instanceof Refusal) return Result.fail(error);
    throw error;
  }
}
