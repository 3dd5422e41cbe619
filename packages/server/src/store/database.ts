import type { Refusal } from "@silvercord/core/text";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import { type Dialect, type Kysely, type RawBuilder, sql } from "kysely";
import type { DialectName } from "../../../../migrations/dialect-name.ts";
import { isBusy, storageRefusal } from "./storage-refusal.ts";
import type { Tables } from "./tables.ts";

export interface Connection {
  /** Inside a transaction, this is the transaction. */
  readonly db: Kysely<Tables>;
  readonly dialect: DialectName;
  readonly kyselyDialect: Dialect;
  readonly inTransaction?: boolean;
  /** Gives up at once on a SQLite file that another program is writing. */
  readonly isImpatient?: boolean;
}

export class Database extends Context.Service<Database, Connection>()("Database") {}

export type Stored<A> = Effect.Effect<A, Refusal, Database>;

export const LOCK_WAIT_MS = 30_000;
const LOCK_POLL_MS = 4;

/** SQLite's own wait for its lock would stop the thread, so a query that finds the file busy is run again. */
export function query<A>(run: (db: Kysely<Tables>, dialect: DialectName) => Promise<A>): Stored<A> {
  return Database.use(({ db, dialect, isImpatient }) => {
    const deadline = performance.now() + (isImpatient ? 0 : LOCK_WAIT_MS);
    const attempt: Effect.Effect<A, Refusal> = Effect.catch(
      Effect.tryPromise(() => run(db, dialect)),
      ({ cause }) =>
        isBusy(cause) && performance.now() < deadline
          ? Effect.delay(attempt, LOCK_POLL_MS)
          : Effect.fail(storageRefusal(cause)),
    );
    return attempt;
  });
}

/** For `limit`. SQLite plans a statement afresh on each run if its limit is a bare parameter. */
export function atMost(rows: number): RawBuilder<number> {
  return sql`cast(${rows} as integer)`;
}
