import type { Head } from "@silvercord/core/log/chain";
import { CAMPAIGN_LINE, type StoredEvent } from "@silvercord/core/log/event";
import type { Segment } from "@silvercord/core/timelines/lineage";
import * as Arr from "effect/Array";
import type { Kysely, SelectQueryBuilder } from "kysely";
import { query, type Stored } from "./database.ts";
import type { Tables } from "./tables.ts";

export interface Selection {
  readonly type?: string | undefined;
  readonly exceptTypes?: readonly string[];
  readonly newestFirst?: boolean;
  readonly limit?: number;
}

/** Keeps a statement well under both databases' limits on parameters. */
const ROWS_IN_ONE_INSERT = 500;

export const LAST_POSSIBLE_SEQ = 2 ** 31 - 1;

export function insertEvents(campaign: number, events: readonly StoredEvent[]): Stored<void> {
  return query(async (db) => {
    for (const rows of Arr.chunksOf(events, ROWS_IN_ONE_INSERT)) {
      await db
        .insertInto("events")
        .values(rows.map((row) => ({ campaign, ...row })))
        .execute();
    }
  });
}

export function selectSegment(
  campaign: number,
  segment: Segment,
  selection: Selection = {},
): Stored<StoredEvent[]> {
  const { type, exceptTypes, newestFirst, limit } = selection;
  return query((db) => {
    let select = eventsOf(db, campaign)
      .where("line", "=", segment.line)
      .where("seq", ">=", segment.first)
      .where("seq", "<=", segment.last)
      .orderBy("seq", newestFirst ? "desc" : "asc");
    if (type !== undefined) select = select.where("type", "=", type);
    if (exceptTypes) select = select.where("type", "not in", exceptTypes);
    return (limit === undefined ? select : select.limit(limit)).execute();
  });
}

export function selectLast(campaign: number, line: number): Stored<StoredEvent | undefined> {
  return query((db) =>
    eventsOf(db, campaign).where("line", "=", line).orderBy("seq", "desc").limit(1).executeTakeFirst(),
  );
}

export function selectEvent(
  campaign: number,
  place: { readonly position: number } | { readonly line: number; readonly seq: number },
): Stored<StoredEvent | undefined> {
  return query((db) => {
    const events = eventsOf(db, campaign);
    const found =
      "position" in place
        ? events.where("position", "=", place.position)
        : events.where("line", "=", place.line).where("seq", "=", place.seq);
    return found.executeTakeFirst();
  });
}

/** Events of every line, oldest first. */
export function selectAfter(campaign: number, position: number, limit: number): Stored<StoredEvent[]> {
  return query((db) =>
    eventsOf(db, campaign).where("position", ">", position).orderBy("position").limit(limit).execute(),
  );
}

/** Events of one type on every line, newest first. */
export function selectBefore(
  campaign: number,
  position: number,
  type: string,
  limit: number,
): Stored<StoredEvent[]> {
  return query((db) =>
    eventsOf(db, campaign)
      .where("position", "<", position)
      .where("type", "=", type)
      .orderBy("position", "desc")
      .limit(limit)
      .execute(),
  );
}

function eventsOf(db: Kysely<Tables>, campaign: number): SelectQueryBuilder<Tables, "events", StoredEvent> {
  return db
    .selectFrom("events")
    .select(["position", "line", "seq", "type", "text", "hash"])
    .where("campaign", "=", campaign);
}

/** The events of play whose `seq` is a multiple of a number, oldest line first. */
export function selectHeadsAtMultiples(campaign: number, interval: number): Stored<Head[]> {
  return query((db) =>
    db
      .selectFrom("events")
      .select(["line", "seq", "hash"])
      .where("campaign", "=", campaign)
      .where("line", "!=", CAMPAIGN_LINE)
      .where((row) => row(row("seq", "%", interval), "=", 0))
      .orderBy("line")
      .orderBy("seq")
      .execute(),
  );
}
