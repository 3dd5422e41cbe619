import { query, type Stored } from "./database.ts";
import { prepared } from "./prepared.ts";
import type { WebhookRow } from "./tables.ts";

/** The whole campaign's comes first. */
export function selectWebhooks(campaign: number): Stored<WebhookRow[]> {
  return query((db) =>
    db.selectFrom("webhooks").selectAll().where("campaign", "=", campaign).orderBy("party").execute(),
  );
}

export function selectWebhook(id: string): Stored<WebhookRow | undefined> {
  return query((db) => db.selectFrom("webhooks").selectAll().where("id", "=", id).executeTakeFirst());
}

/** Those of any campaign that are due by a time, and have messages to send or play to read. */
export const selectWebhooksWithWork: (now: string) => Stored<{ id: string }[]> = prepared((db, blank) =>
  db
    .selectFrom("webhooks")
    .innerJoin("campaigns", "campaigns.id", "webhooks.campaign")
    .select("webhooks.id")
    .where(
      "due_at",
      "<=",
      blank((now: string) => now),
    )
    .where((row) => row("unsent", ">", 0).or("webhooks.position", "<", row.ref("campaigns.position"))),
);

export function insertWebhook(row: WebhookRow): Stored<unknown> {
  return query((db) => db.insertInto("webhooks").values(row).execute());
}

/** Returns the row as it then is; or undefined, having changed nothing, if it has changed since it was read. */
export function updateWebhook(
  { id, turn }: WebhookRow,
  change: Partial<WebhookRow>,
): Stored<WebhookRow | undefined> {
  return query((db) =>
    db
      .updateTable("webhooks")
      .set({ ...change, turn: turn + 1 })
      .where("id", "=", id)
      .where("turn", "=", turn)
      .returningAll()
      .executeTakeFirst(),
  );
}

/** Returns the row as it last was. */
export function deleteWebhook(id: string): Stored<WebhookRow | undefined> {
  return query((db) => db.deleteFrom("webhooks").where("id", "=", id).returningAll().executeTakeFirst());
}
