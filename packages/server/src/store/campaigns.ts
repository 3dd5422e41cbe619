import * as Effect from "effect/Effect";
import { fail } from "../failure.ts";
import { Database, query, type Stored } from "./database.ts";
import { prepared } from "./prepared.ts";
import type { CampaignRow } from "./tables.ts";

/** The one that was last used comes first. */
export const selectCampaigns: () => Stored<CampaignRow[]> = prepared<void, CampaignRow>((db) =>
  db.selectFrom("campaigns").selectAll().orderBy("used_at", "desc").orderBy("name_key"),
);

export function insertCampaign(row: CampaignRow): Stored<unknown> {
  return query((db) => db.insertInto("campaigns").values(row).execute());
}

/** Where a campaign's log ends, and the timeline that one member has chosen. */
export interface LogEnd extends Pick<CampaignRow, "position" | "last_hash"> {
  readonly chosen: number | null;
}

const selectEnd = endSelector("unlocked");
const selectEndForUpdate = endSelector("locked");

/** Inside a transaction, it takes the campaign's lock until that ends. */
export function logEndOf(id: number, member: string): Stored<LogEnd> {
  const rows = Database.use(({ inTransaction }) =>
    (inTransaction ? selectEndForUpdate : selectEnd)({ id, member }),
  );
  return Effect.flatMap(rows, ([row]) =>
    row ? Effect.succeed(row) : fail("The campaign is no longer in the database.", "not-found"),
  );
}

function endSelector(how: "locked" | "unlocked"): (args: { id: number; member: string }) => Stored<LogEnd[]> {
  return prepared((db, blank, dialect) => {
    const id = blank((args) => args.id);
    const member = blank((args) => args.member.toLowerCase());
    const chosen = db.selectFrom("chosen_timelines").select("timeline");
    const select = db
      .selectFrom("campaigns")
      .select([
        "position",
        "last_hash",
        chosen.where("campaign", "=", id).where("member", "=", member).as("chosen"),
      ])
      .where("id", "=", id);
    // A SQLite transaction already holds the whole file.
    return how === "locked" && dialect === "postgres" ? select.forUpdate() : select;
  });
}

export function selectPosition(id: number): Stored<number> {
  return query(async (db) => {
    const row = await db
      .selectFrom("campaigns")
      .select("position")
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
    return row.position;
  });
}

export function setOwner(id: number, owner: string): Stored<unknown> {
  return query((db) => db.updateTable("campaigns").set({ owner }).where("id", "=", id).execute());
}

/** It does nothing to a row that a writer has locked, so that no reader waits for one. */
export function markUsed(id: number): Stored<unknown> {
  return query((db, dialect) => {
    const row = db.selectFrom("campaigns").select("id").where("id", "=", id);
    return db
      .updateTable("campaigns")
      .set({ used_at: new Date().toISOString() })
      .where("id", "in", dialect === "postgres" ? row.forUpdate().skipLocked() : row)
      .execute();
  });
}

export function insertDiceKey(campaign: number, id: number, secret: string): Stored<unknown> {
  return query((db) => db.insertInto("dice_keys").values({ campaign, id, secret }).execute());
}

export function selectDiceKeys(campaign: number): Stored<{ id: number; secret: string }[]> {
  return query((db) =>
    db
      .selectFrom("dice_keys")
      .select(["id", "secret"])
      .where("campaign", "=", campaign)
      .orderBy("id")
      .execute(),
  );
}

export function selectChosenTimeline(id: number, member: string): Stored<number | undefined> {
  return Effect.map(selectEnd({ id, member }), ([row]) => row?.chosen ?? undefined);
}

export function chooseTimeline(campaign: number, member: string, timeline: number): Stored<unknown> {
  return query((db) =>
    db
      .insertInto("chosen_timelines")
      .values({ campaign, member: member.toLowerCase(), timeline })
      .onConflict((conflict) => conflict.columns(["campaign", "member"]).doUpdateSet({ timeline }))
      .execute(),
  );
}
