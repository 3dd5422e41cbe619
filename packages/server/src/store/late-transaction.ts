import { Refusal } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import type * as Option from "effect/Option";
import { type CompiledQuery, type DatabaseConnection, DummyDriver, Kysely, type QueryResult } from "kysely";
import { type Connection, Database, query, type Stored } from "./database.ts";
import type { Tables } from "./tables.ts";
import { begin, type OpenTransaction } from "./transaction.ts";

const OVERTAKEN = new Refusal({ kind: "conflict", message: "Another write came first." });

/**
 * A transaction that begins as late as it can, so that no lock is held while the work is being worked out. The work's
 * writes are held back until it ends, or until it reads again and so might need them.
 *
 * `isUnchanged` says whether what the work has read still stands. It is the transaction's first statement, and must take
 * the lock. If it says no, nothing is written and there is no result.
 */
export function lateTransaction<A, R>(
  work: Effect.Effect<A, Refusal, R>,
  isUnchanged: Stored<boolean>,
): Effect.Effect<Option.Option<A>, Refusal, R | Database> {
  return Effect.gen(function* () {
    const outside = yield* Database;
    const run = Effect.runPromiseWith(yield* Effect.context<Database>());
    let held: CompiledQuery[] = [];
    let open: OpenTransaction | undefined;
    let caughtUp: Promise<Exit.Exit<void, Refusal>> = Promise.resolve(Exit.void);

    const writeOut = (statements: readonly CompiledQuery[]): Stored<void> =>
      Effect.gen(function* () {
        const isFirst = !open;
        open ??= yield* begin;
        const inside = Effect.provideService(Database, open.connection);
        if (isFirst && !(yield* inside(isUnchanged))) return yield* Effect.fail(OVERTAKEN);
        for (const statement of statements) yield* inside(query((db) => db.executeQuery(statement)));
      });

    /** A failure stays, so that work which passes over it cannot go on to commit. */
    const catchUp = (mustBegin = false): Promise<Exit.Exit<void, Refusal>> => {
      const statements = held;
      held = [];
      if (statements.length > 0 || mustBegin)
        caughtUp = caughtUp.then((before) => run(Effect.exit(Effect.andThen(before, writeOut(statements)))));
      return caughtUp;
    };

    const holding = executingBy(outside, async <Row>(statement: CompiledQuery): Promise<QueryResult<Row>> => {
      if (!open && isBlindWrite(statement)) {
        held.push(statement);
        return { rows: [] };
      }
      await run(await catchUp(statement.query.kind !== "SelectQueryNode"));
      return (open?.connection ?? outside).db.executeQuery<Row>(statement);
    });

    const finish = (outcome: Exit.Exit<A, Refusal>): Stored<A> =>
      Effect.gen(function* () {
        const stored = yield* Effect.promise(() => (Exit.isSuccess(outcome) ? catchUp() : caughtUp));
        const whole = Exit.isSuccess(stored) ? outcome : Exit.failCause(stored.cause);
        if (open) yield* open.end(whole);
        // A refusal or a preview too must rest on one state of things.
        else if (Exit.isSuccess(stored) && !(yield* isUnchanged)) return yield* Effect.fail(OVERTAKEN);
        return yield* whole;
      });

    return yield* Effect.uninterruptibleMask((interruptible) =>
      Effect.flatMap(Effect.exit(interruptible(Effect.provideService(work, Database, holding))), finish),
    ).pipe(
      Effect.asSome,
      Effect.catch((refusal) => (refusal === OVERTAKEN ? Effect.succeedNone : Effect.fail(refusal))),
    );
  });
}

/** A connection whose statements all go through a function. */
function executingBy(outside: Connection, executeQuery: DatabaseConnection["executeQuery"]): Connection {
  const { kyselyDialect } = outside;
  const streamQuery = async function* <Row>(statement: CompiledQuery): AsyncGenerator<QueryResult<Row>> {
    yield await executeQuery<Row>(statement);
  };
  const driver = Object.assign(new DummyDriver(), {
    acquireConnection: async (): Promise<DatabaseConnection> => ({ executeQuery, streamQuery }),
  });
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => kyselyDialect.createAdapter(),
      createQueryCompiler: () => kyselyDialect.createQueryCompiler(),
      createIntrospector: (each) => kyselyDialect.createIntrospector(each),
    },
  });
  return { ...outside, db, inTransaction: true };
}

function isBlindWrite({ query }: CompiledQuery): boolean {
  return /^(Insert|Update|Delete)QueryNode$/.test(query.kind) && !("returning" in query && query.returning);
}
