import { query, type Stored } from "./database.ts";

/** "address" is where the console was last served, which a link made at the command line points to. */
type Setting = "address";

export function selectSetting(name: Setting): Stored<string | undefined> {
  return query(
    async (db) =>
      (await db.selectFrom("settings").select("value").where("name", "=", name).executeTakeFirst())?.value,
  );
}

export function saveSetting(name: Setting, value: string): Stored<unknown> {
  return query((db) =>
    db
      .insertInto("settings")
      .values({ name, value })
      .onConflict((conflict) => conflict.column("name").doUpdateSet({ value }))
      .execute(),
  );
}
