import { cancelled, type Refusal } from "@silvercord/core/text";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import { type Connection, Database, query, type Stored } from "./database.ts";
import { commitRefusal } from "./storage-refusal.ts";

export interface OpenTransaction {
  readonly connection: Connection;
  /** Commits if the work succeeded, and otherwise rolls back. */
  readonly end: (outcome: Exit.Exit<unknown, unknown>) => Effect.Effect<void, Refusal>;
}

/** Asked just before each commit. Once it has said yes, the work can no longer be cancelled. */
export const MayCommit: Context.Reference<() => boolean> = Context.Reference("MayCommit", {
  defaultValue: (): (() => boolean) => () => true,
});

/** All of the work lands or none of it does. Inside another transaction, it becomes part of that one. */
export function transaction<A, R>(
  work: Effect.Effect<A, Refusal, R>,
): Effect.Effect<A, Refusal, R | Database> {
  return Database.use(
    ({ inTransaction }): Effect.Effect<A, Refusal, R | Database> =>
      inTransaction
        ? work
        : Effect.acquireUseRelease(
            begin,
            ({ connection }) => Effect.provideService(work, Database, connection),
            ({ end }, outcome) => end(outcome),
          ),
  );
}

/**
 * For a write that a reader makes in passing, such as to a cache. It is left out if the database is busy or read-only,
 * and the work can still be cancelled after it.
 */
export function ifFree<R>(
  write: Effect.Effect<unknown, Refusal, R>,
): Effect.Effect<void, never, R | Database> {
  return Database.use((connection) =>
    write.pipe(
      Effect.provideService(Database, { ...connection, isImpatient: true }),
      Effect.provideService(MayCommit, MayCommit.defaultValue()),
      Effect.ignore,
    ),
  );
}

export const begin: Stored<OpenTransaction> = Effect.gen(function* () {
  const [outside, mayCommit] = [yield* Database, yield* MayCommit];
  const db = yield* query((each) => each.startTransaction().execute());
  // It can fail only on a connection that is gone, and that rolls back by itself.
  const rollBack = Effect.ignore(Effect.tryPromise(() => db.rollback().execute()));
  const commit = Effect.tryPromise({ try: () => db.commit().execute(), catch: commitRefusal });
  return {
    connection: { ...outside, db, inTransaction: true },
    end: (outcome) =>
      Exit.isFailure(outcome)
        ? rollBack
        : Effect.tapError(mayCommit() ? commit : Effect.fail(cancelled()), () => rollBack),
  };
});
