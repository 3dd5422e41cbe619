import { query, type Stored } from "./database.ts";
import type { Tables } from "./tables.ts";

/** The answer that was given to a request with an idempotency key. */
export function selectAnswer(campaign: number, key: string): Stored<Tables["answers"] | undefined> {
  return query((db) =>
    db
      .selectFrom("answers")
      .selectAll()
      .where("campaign", "=", campaign)
      .where("key", "=", key)
      .executeTakeFirst(),
  );
}

export function insertAnswer(answer: Tables["answers"]): Stored<unknown> {
  return query((db) => db.insertInto("answers").values(answer).execute());
}
