import type { Head, Place, Snapshot } from "@silvercord/core/engine";
import { jsonReader } from "@silvercord/core/text";
import * as Record from "effect/Record";
import * as Schema from "effect/Schema";
import type { Kysely } from "kysely";
import { sha256 } from "../crypto.ts";
import { query, type Stored } from "./database.ts";
import type { SnapshotRow, Tables } from "./tables.ts";

/** Whose snapshots are meant: a campaign's, as made by one engine. */
export type SnapshotSet = Pick<SnapshotRow, "campaign" | "version">;

/** A value this long is stored apart, so that the snapshots in which it is the same can share it. */
const LEAST_SHARED_LENGTH = 2000;

const Texts = Schema.Record(Schema.String, Schema.String);
const readContents = jsonReader(Schema.Struct({ values: Texts, digests: Texts }));

export function insertSnapshot(
  set: SnapshotSet,
  { line, seq, hash }: Head,
  snapshot: Snapshot,
): Stored<void> {
  const large = Record.filter(snapshot, ({ length }) => length >= LEAST_SHARED_LENGTH);
  const parts = Record.map(large, (text) => ({ campaign: set.campaign, digest: sha256(text), text }));
  const world = JSON.stringify({
    values: Record.filter(snapshot, (_text, key) => !(key in large)),
    digests: Record.map(parts, ({ digest }) => digest),
  });
  const contents = { world, digest: sha256(world) };
  return query(async (db) => {
    for (const part of Object.values(parts)) {
      await db
        .insertInto("snapshot_parts")
        .values(part)
        // Only a damaged one is written again.
        .onConflict((conflict) =>
          conflict
            .columns(["campaign", "digest"])
            .doUpdateSet((set) => ({ text: set.ref("excluded.text") }))
            .whereRef("snapshot_parts.text", "<>", "excluded.text"),
        )
        .execute();
    }
    await db
      .insertInto("snapshots")
      .values({ ...set, event_hash: hash, line, seq, ...contents })
      .onConflict((conflict) => conflict.columns(["campaign", "version", "event_hash"]).doUpdateSet(contents))
      .execute();
  });
}

export interface Reading {
  /** The keys of the world that are wanted; by default all. */
  readonly only?: readonly string[] | undefined;
  /** For a reader of many snapshots: by key, the last part that it read, which the next is likely to share. */
  readonly parts?: Map<string, { readonly digest: string; readonly text: string }>;
}

export function selectSnapshot(
  { campaign, version }: SnapshotSet,
  { line, seq }: Place,
  { only, parts }: Reading,
): Stored<Snapshot | "missing" | "damaged"> {
  return query(async (db) => {
    const hash = db
      .selectFrom("events")
      .select("hash")
      .where("campaign", "=", campaign)
      .where("line", "=", line)
      .where("seq", "=", seq);
    const row = await db
      .selectFrom("snapshots")
      .select(["world", "digest"])
      .where("campaign", "=", campaign)
      .where("version", "=", version)
      .where("event_hash", "=", hash)
      .executeTakeFirst();
    if (!row) return "missing";
    const contents = sha256(row.world) === row.digest && readContents(row.world);
    if (!contents) return "damaged";
    const isWanted = (_text: string, key: string): boolean => only?.includes(key) ?? true;
    const snapshot = Record.filter(contents.values, isWanted);
    for (const [key, digest] of Object.entries(Record.filter(contents.digests, isWanted))) {
      const last = parts?.get(key);
      const text = last?.digest === digest ? last.text : await soundPart(db, campaign, digest);
      if (text === undefined) return "damaged";
      parts?.set(key, { digest, text });
      snapshot[key] = text;
    }
    return snapshot;
  });
}

async function soundPart(db: Kysely<Tables>, campaign: number, digest: string): Promise<string | undefined> {
  const part = await db
    .selectFrom("snapshot_parts")
    .select("text")
    .where("campaign", "=", campaign)
    .where("digest", "=", digest)
    .executeTakeFirst();
  return part && sha256(part.text) === digest ? part.text : undefined;
}

/** Those of every engine. */
export function deleteSnapshots(campaign: number): Stored<void> {
  return query(async (db) => {
    await db.deleteFrom("snapshots").where("campaign", "=", campaign).execute();
    await db.deleteFrom("snapshot_parts").where("campaign", "=", campaign).execute();
  });
}
