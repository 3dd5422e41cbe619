import type { Refusal } from "@silvercord/core/text";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import type { Kysely } from "kysely";
import type { DialectName } from "../../../../migrations/dialect-name.ts";
import { commitRefusal, storageRefusal } from "./storage-refusal.ts";
import type { Tables } from "./tables.ts";

export interface Connection {
  /** Inside `transaction`, this is the transaction. */
  readonly db: Kysely<Tables>;
  readonly dialect: DialectName;
}

export class Database extends Context.Service<Database, Connection>()("Database") {}

export type Stored<A> = Effect.Effect<A, Refusal, Database>;

export function query<A>(run: (db: Kysely<Tables>, dialect: DialectName) => Promise<A>): Stored<A> {
  return Database.use(({ db, dialect }) =>
    Effect.tryPromise({ try: () => run(db, dialect), catch: storageRefusal }),
  );
}

/** All of the work lands or none of it does. Inside another transaction, it becomes part of that one. */
export function transaction<A, R>(
  work: Effect.Effect<A, Refusal, R>,
): Effect.Effect<A, Refusal, R | Database> {
  return Effect.gen(function* () {
    const { db, dialect } = yield* Database;
    if (db.isTransaction) return yield* work;
    const context = yield* Effect.context<R>();
    let outcome: Exit.Exit<A, Refusal> | undefined;
    const committed = yield* Effect.exit(
      Effect.tryPromise({
        try: () =>
          db.transaction().execute(async (inside) => {
            const provided = Effect.provideService(work, Database, { db: inside, dialect });
            outcome = await Effect.runPromiseExitWith(context)(provided);
            // Throwing is how Kysely is told to roll back. The failure itself travels in `outcome`.
            if (Exit.isFailure(outcome)) throw new Error("rolled back");
            return outcome.value;
          }),
        catch: (error) => (outcome ? commitRefusal(error) : storageRefusal(error)),
      }),
    );
    return yield* outcome && Exit.isFailure(outcome) ? outcome : committed;
  }).pipe(Effect.uninterruptible);
}
