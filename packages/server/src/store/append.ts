import type { StoredEvent } from "@silvercord/core/engine";
import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import { chunksOf } from "effect/Iterable";
import type { InsertObject, QueryCreator, RawBuilder, UpdateQueryBuilder, UpdateResult } from "kysely";
import { Database, type Stored } from "./database.ts";
import { type Blank, prepared } from "./prepared.ts";
import type { Tables } from "./tables.ts";

interface Batch {
  readonly campaign: number;
  readonly rows: readonly StoredEvent[];
}

type Statement = (batch: Batch) => Stored<unknown>;

const ROWS_IN_BATCH = 50;

/** By the number of rows. */
const inserts = new Map<number, Statement>();

const moveEnd: Statement = prepared(endMoved);

/** Adds events to a campaign's log, and records where it now ends. For use inside a transaction. */
export function appendEvents(campaign: number, events: readonly StoredEvent[]): Stored<void> {
  return Effect.gen(function* () {
    const { dialect } = yield* Database;
    // Not `Arr.chunksOf`, which copies the rest of the list for each chunk.
    for (const rows of chunksOf(events, ROWS_IN_BATCH)) {
      const insert = inserts.get(rows.length) ?? insertOf(rows.length);
      inserts.set(rows.length, insert);
      yield* insert({ campaign, rows });
      if (dialect === "sqlite") yield* moveEnd({ campaign, rows });
    }
  });
}

/** PostgreSQL moves the end in the same statement, which saves a round trip. */
function insertOf(count: number): Statement {
  return prepared((db, blank, dialect) =>
    (dialect === "postgres" ? db.with("moved", (inner) => endMoved(inner, blank)) : db)
      .insertInto("events")
      .values(Arr.makeBy(count, (index) => rowAt(index, blank))),
  );
}

function rowAt(index: number, blank: Blank<Batch>): InsertObject<Tables, "events"> {
  const column = <Name extends keyof StoredEvent>(name: Name): RawBuilder<StoredEvent[Name]> =>
    blank(({ rows }) => Arr.getUnsafe(rows, index)[name]);
  return {
    campaign: blank(({ campaign }) => campaign),
    position: column("position"),
    line: column("line"),
    seq: column("seq"),
    type: column("type"),
    text: column("text"),
    hash: column("hash"),
  };
}

function endMoved(
  db: QueryCreator<Tables>,
  blank: Blank<Batch>,
): UpdateQueryBuilder<Tables, "campaigns", "campaigns", UpdateResult> {
  const id = blank(({ campaign }) => campaign);
  const last = ({ rows }: Batch): StoredEvent => Arr.getUnsafe(rows, rows.length - 1);
  const position = blank((batch) => last(batch).position);
  const hash = blank((batch) => last(batch).hash);
  return db.updateTable("campaigns").set({ position, last_hash: hash }).where("id", "=", id);
}
