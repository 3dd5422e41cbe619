import * as Arr from "effect/Array";
import { atMost, query, type Stored } from "./database.ts";

/** Keeps a statement well under both databases' limits on parameters. */
const ROWS_IN_ONE_INSERT = 500;

export interface TaggedRolls {
  readonly tag: string;
  readonly block: number;
  readonly positions: readonly number[];
}

export function insertTagged(campaign: number, entries: readonly TaggedRolls[]): Stored<void> {
  const rows = entries.map((entry) => ({ campaign, ...entry, positions: entry.positions.join(",") }));
  return query(async (db) => {
    for (const chunk of Arr.chunksOf(rows, ROWS_IN_ONE_INSERT))
      await db.insertInto("roll_index").values(chunk).execute();
  });
}

/** The latest blocks, up to one, that have rolls with a tag. Newest first. */
export function selectTagged(
  campaign: number,
  tag: string,
  lastBlock: number,
  limit: number,
): Stored<TaggedRolls[]> {
  return query(async (db) => {
    const rows = await db
      .selectFrom("roll_index")
      .select(["block", "positions"])
      .where("campaign", "=", campaign)
      .where("tag", "=", tag)
      .where("block", "<=", lastBlock)
      .orderBy("block", "desc")
      .limit(atMost(limit))
      .execute();
    return rows.map(({ block, positions }) => ({ tag, block, positions: positions.split(",").map(Number) }));
  });
}

export function deleteRollIndex(campaign: number): Stored<unknown> {
  return query((db) => db.deleteFrom("roll_index").where("campaign", "=", campaign).execute());
}
