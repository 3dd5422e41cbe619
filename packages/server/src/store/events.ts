import {
  CAMPAIGN_LINE,
  CommandGiven,
  type Head,
  type Lineage,
  type StoredEvent,
} from "@silvercord/core/engine";
import { type Kysely, type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import type { DialectName } from "../../../../migrations/dialect-name.ts";
import { atMost, query, type Stored } from "./database.ts";
import { prepared } from "./prepared.ts";
import type { Tables } from "./tables.ts";

/** The hidden events of some members, but for those that first stood at one of the positions revealed. */
export interface Secrets {
  readonly of: readonly string[];
  readonly revealed: readonly number[];
}

export interface Selection {
  readonly type?: string | undefined;
  readonly exceptTypes?: readonly string[];
  /** Only saves reading them. Some may come all the same, so a reader's audience still judges every event. */
  readonly passOver?: Secrets | undefined;
  readonly newestFirst?: boolean;
  readonly limit?: number;
}

interface CampaignLogFrom {
  readonly campaign: number;
  readonly seq: number;
}

export const LAST_POSSIBLE_SEQ = 2 ** 31 - 1;

/** The events of some segments of one history, in order of `seq`. */
export function selectSegments(
  campaign: number,
  segments: Lineage,
  { type, exceptTypes, passOver, newestFirst, limit }: Selection = {},
): Stored<StoredEvent[]> {
  // Each term is whole, so that either database can answer it from an index by itself.
  const ofType = type === undefined ? sql`` : sql` and type = ${type}`;
  const terms = segments.map(
    ({ line, first, last }) =>
      sql`campaign = ${campaign} and line = ${line}${ofType} and seq between ${first} and ${last}`,
  );
  return query((db, dialect) => {
    let select = allEvents(db)
      .where(sql<boolean>`(${sql.join(terms, sql` or `)})`)
      .orderBy("seq", newestFirst ? "desc" : "asc");
    if (exceptTypes) select = select.where("type", "not in", exceptTypes);
    if (passOver?.of.length) select = select.where(sql<boolean>`not (${isAmong(passOver, dialect)})`);
    return (limit === undefined ? select : select.limit(atMost(limit))).execute();
  });
}

/** The campaign's own events from one on. Every request of a member asks for them. */
export const selectCampaignLog: (from: CampaignLogFrom) => Stored<StoredEvent[]> = prepared<
  CampaignLogFrom,
  StoredEvent
>((db, blank) =>
  allEvents(db)
    .where(
      "campaign",
      "=",
      blank(({ campaign }) => campaign),
    )
    .where("line", "=", CAMPAIGN_LINE)
    .where(
      "seq",
      ">=",
      blank(({ seq }) => seq),
    )
    .orderBy("seq"),
);

/** Judges by the text as `sealAll` writes it, since parsing it would cost most of what is to be saved. */
function isAmong({ of, revealed }: Secrets, dialect: DialectName): RawBuilder<unknown> {
  const find = (part: string, within: RawBuilder<unknown> = sql`text`): RawBuilder<unknown> =>
    sql`${sql.raw(dialect === "sqlite" ? "instr" : "strpos")}(${within}, ${part})`;
  const authors = of.map((name) => sql`${find(`"actor":${JSON.stringify(name)},"command":`)} > 0`);
  const isTheirs = sql`${find('"hidden":true,"salt":')} > 0 and (${sql.join(authors, sql` or `)})`;
  if (revealed.length === 0) return isTheirs;

  const key = '"origin":';
  const onward = sql`substr(text, ${find(key)} + ${sql.lit(key.length)}, 12)`;
  // Format 1 has no origins. There, a command or a carried roll may have first stood elsewhere.
  return sql`${isTheirs} and case when ${find(key)} > 0
    then substr(${onward}, 1, ${find(",", onward)}) not in (${sql.join(revealed.map((each) => sql.lit(`${each},`)))})
    else type <> ${CommandGiven.type} and ${find('"carried"')} = 0 end
    and position not in (${sql.join(revealed.map((each) => sql.lit(each)))})`;
}

/** Adding 0 keeps the planner on the index by `seq`, where the answer is near the end. */
export function selectLast(
  campaign: number,
  line: number,
  lastPosition?: number,
): Stored<StoredEvent | undefined> {
  return query((db) =>
    eventsOf(db, campaign)
      .where("line", "=", line)
      .$if(lastPosition !== undefined, (events) => events.where(sql`position + 0`, "<=", lastPosition))
      .orderBy("seq", "desc")
      .limit(atMost(1))
      .executeTakeFirst(),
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
    eventsOf(db, campaign)
      .where("position", ">", position)
      .orderBy("position")
      .limit(atMost(limit))
      .execute(),
  );
}

/** Events of one type on every line, from one position to another, newest first. */
export function selectOfType(
  campaign: number,
  type: string,
  first: number,
  last: number,
): Stored<StoredEvent[]> {
  return query((db) =>
    eventsOf(db, campaign)
      .where("position", ">=", first)
      .where("position", "<=", last)
      .where("type", "=", type)
      .orderBy("position", "desc")
      .execute(),
  );
}

/** Newest first. */
export function selectAt(campaign: number, positions: readonly number[]): Stored<StoredEvent[]> {
  return query((db) =>
    eventsOf(db, campaign).where("position", "in", positions).orderBy("position", "desc").execute(),
  );
}

function eventsOf(db: Kysely<Tables>, campaign: number): SelectQueryBuilder<Tables, "events", StoredEvent> {
  return allEvents(db).where("campaign", "=", campaign);
}

function allEvents(db: Kysely<Tables>): SelectQueryBuilder<Tables, "events", StoredEvent> {
  return db.selectFrom("events").select(["position", "line", "seq", "type", "text", "hash"]);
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
