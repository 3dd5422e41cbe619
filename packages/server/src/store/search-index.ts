import * as Effect from "effect/Effect";
import { type RawBuilder, sql } from "kysely";
import { query, type Stored } from "./database.ts";
import type { Tables } from "./tables.ts";
import { transaction } from "./transaction.ts";

// A term holds only letters, digits and underscores, so it needs no escaping inside either database's quotes.

export type SearchProgress = Tables["search_progress"];

export interface IndexedEvent {
  readonly position: number;
  readonly words: readonly string[];
  /** Terms that start with an underscore, which no word does. */
  readonly tags: readonly string[];
}

export interface Sought {
  /** Each must start a word. */
  readonly starts: readonly string[];
  /** One tag of each list must be there. */
  readonly tags: readonly (readonly string[])[];
}

/** A word is cut to this many letters. SQLite has an index for each shorter start. */
const LETTERS_KEPT = 10;
const FIRST_STRETCH = 4096;
const STRETCH_GROWTH = 16;

export function selectSearchProgress(campaign: number): Stored<SearchProgress | undefined> {
  return query((db) =>
    db.selectFrom("search_progress").selectAll().where("campaign", "=", campaign).executeTakeFirst(),
  );
}

/** What is in the index then counts for nothing. */
export function deleteSearchProgress(campaign: number): Stored<unknown> {
  return query((db) => db.deleteFrom("search_progress").where("campaign", "=", campaign).execute());
}

/** Empties a campaign's index for a version to fill, unless it is that version's. The row of progress is the lock. */
export function claimSearchIndex(campaign: number, version: string): Stored<void> {
  const start = { version, position: 0 };
  return transaction(
    query(async (db, dialect) => {
      const claimed = await db
        .insertInto("search_progress")
        .values({ campaign, ...start })
        .onConflict((conflict) =>
          conflict.column("campaign").doUpdateSet(start).where("search_progress.version", "!=", version),
        )
        .returning("campaign")
        .executeTakeFirst();
      if (!claimed) return;
      const own =
        dialect === "sqlite"
          ? sql`rowid between ${rowId(campaign, 0)} and ${rowId(campaign, 2 ** 31)}`
          : sql`campaign = ${campaign}`;
      await sql`delete from search_index where ${own}`.execute(db);
    }),
  );
}

/** Adds the events that follow what is indexed, up to a position, unless another program has moved the index on. */
export function extendSearchIndex(
  from: SearchProgress,
  position: number,
  events: readonly IndexedEvent[],
): Stored<void> {
  const { campaign } = from;
  return transaction(
    query(async (db, dialect) => {
      const { numUpdatedRows } = await db
        .updateTable("search_progress")
        .set({ position })
        .where((row) => row.and(from))
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n || events.length === 0) return;
      const rows = JSON.stringify(
        events.map((each) => [each.position, [...each.words.map(cut), ...each.tags].join(" ")]),
      );
      const insert =
        dialect === "sqlite"
          ? sql`insert into search_index (rowid, terms)
                select ${rowId(campaign, sql`(value ->> 0)`)}, value ->> 1 from json_each(${rows})`
          : sql`insert into search_index (campaign, position, terms)
                select ${campaign}, (value ->> 0)::integer, (value ->> 1)::tsvector
                from json_array_elements(${rows}::json)`;
      await insert.execute(db);
    }),
  );
}

/** The latest positions, up to one, whose events may match. Newest first. */
export function selectMatches(
  campaign: number,
  sought: Sought,
  last: number,
  limit: number,
): Stored<number[]> {
  return Effect.gen(function* () {
    const positions: number[] = [];
    // PostgreSQL's index gives matches in no order, so it is asked for ever longer stretches until there are enough.
    for (let [end, length] = [last, FIRST_STRETCH]; end > 0 && positions.length < limit; ) {
      const first = Math.max(1, end - length);
      positions.push(...(yield* selectWithin(campaign, sought, [first, end], limit - positions.length)));
      [end, length] = [first - 1, length * STRETCH_GROWTH];
    }
    return positions;
  });
}

function selectWithin(
  campaign: number,
  sought: Sought,
  [first, last]: readonly [number, number],
  limit: number,
): Stored<number[]> {
  return query(async (db, dialect) => {
    // Adding 0 keeps PostgreSQL from reading a whole stretch backwards, in the hope that a rare word comes soon.
    const select =
      dialect === "sqlite"
        ? sql<{ position: number }>`select rowid & 0xffffffff as position from search_index
            where search_index match ${spelled(sought, FTS5)}
              and rowid between ${rowId(campaign, first)} and ${rowId(campaign, last)}
            order by rowid desc limit ${limit}`
        : sql<{ position: number }>`select position from search_index
            where terms @@ ${spelled(sought, TSQUERY)}::tsquery
              and campaign = ${campaign} and position between ${first} and ${last}
            order by position + 0 desc limit ${limit}`;
    return (await select.execute(db)).rows.map(({ position }) => position);
  });
}

const FTS5 = { quote: '"', start: "*", and: " AND ", or: " OR " };
const TSQUERY = { quote: "'", start: ":*", and: " & ", or: " | " };

function spelled({ starts, tags }: Sought, { quote, start, and, or }: typeof FTS5): string {
  const quoted = (term: string): string => quote + term + quote;
  return [
    ...starts.map((word) => quoted(cut(word)) + ([...word].length < LETTERS_KEPT ? start : "")),
    ...tags.map((any) => `(${any.map(quoted).join(or)})`),
  ].join(and);
}

function cut(word: string): string {
  return word.length > LETTERS_KEPT ? [...word].slice(0, LETTERS_KEPT).join("") : word;
}

/** SQLite's index has one number for a row, which puts each campaign's events together and in order. */
function rowId(campaign: number, position: number | RawBuilder<unknown>): RawBuilder<number> {
  return sql`((${campaign} << 32) | ${position})`;
}
