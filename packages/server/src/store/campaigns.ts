import { query, type Stored } from "./database.ts";
import type { CampaignRow } from "./tables.ts";

/** The one that was last used comes first. */
export function selectCampaigns(): Stored<CampaignRow[]> {
  return query((db) =>
    db.selectFrom("campaigns").selectAll().orderBy("used_at", "desc").orderBy("name_key").execute(),
  );
}

export function insertCampaign(row: CampaignRow): Stored<unknown> {
  return query((db) => db.insertInto("campaigns").values(row).execute());
}

/** Takes the campaign's lock until the transaction ends, and returns where its log ends. */
export function lockCampaign(id: number): Stored<Pick<CampaignRow, "position" | "last_hash">> {
  return query((db, dialect) => {
    const select = db.selectFrom("campaigns").select(["position", "last_hash"]).where("id", "=", id);
    // A SQLite transaction already holds the whole file.
    return (dialect === "postgres" ? select.forUpdate() : select).executeTakeFirstOrThrow();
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

export function updateCampaign(
  id: number,
  change: Partial<Pick<CampaignRow, "position" | "last_hash" | "used_at" | "owner">>,
): Stored<unknown> {
  return query((db) => db.updateTable("campaigns").set(change).where("id", "=", id).execute());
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

export function selectChosenTimeline(campaign: number, member: string): Stored<number | undefined> {
  return query(async (db) => {
    const select = db.selectFrom("chosen_timelines").select("timeline").where("campaign", "=", campaign);
    return (await select.where("member", "=", member.toLowerCase()).executeTakeFirst())?.timeline;
  });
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
