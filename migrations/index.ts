import type { Migration } from "kysely";
import { createLog } from "./001-log.ts";
import { addSnapshotParts } from "./002-snapshot-parts.ts";
import { addSearch } from "./003-search.ts";
import { addWebhooks } from "./004-webhooks.ts";
import { dateAnswers } from "./005-answer-dates.ts";
import type { DialectName } from "./dialect-name.ts";

/** Listed by hand, and not read from the folder, so that a bundle holds them. A released one never changes. */
export function migrationsFor(dialect: DialectName): Record<string, Migration> {
  return {
    "001-log": createLog(dialect),
    "002-snapshot-parts": addSnapshotParts,
    "003-search": addSearch(dialect),
    "004-webhooks": addWebhooks,
    "005-answer-dates": dateAnswers,
  };
}
