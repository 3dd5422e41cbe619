import { Refusal, unconfirmed } from "@silvercord/core/text";
import * as Predicate from "effect/Predicate";

const UNREACHABLE = "The database server cannot be reached. Check that it is running, and try again.";

/** SQLite ran out of room before the last page of a commit. After any other failure, the commit may have landed. */
const NEVER_COMMITTED = /^SQLITE_(FULL|IOERR_WRITE)/;

/** By the start of the driver's error code: SQLite's names, PostgreSQL's SQLSTATE classes, and the system's. */
const EXPLANATIONS: readonly (readonly [RegExp, string])[] = [
  [/^SQLITE_NOTADB/, "That file is not a Silvercord database. Name another with --db."],
  [/^SQLITE_CORRUPT/, "The database file is damaged. Restore a backup."],
  [/^(SQLITE_FULL|ENOSPC|53100)/, "The disk is full, so nothing was written. Free some space and try again."],
  [
    /^SQLITE_IOERR/,
    "The disk failed to read or write the database, so nothing was written. Check that it has room, and try again.",
  ],
  [
    /^SQLITE_READONLY_DIRECTORY/,
    "The database's folder is read-only. Make it writable, or copy the file to another.",
  ],
  [/^(SQLITE_READONLY|EROFS|25006)/, "The database is read-only, so nothing was written."],
  [
    /^(SQLITE_CANTOPEN|EACCES|EEXIST|ENOTDIR)/,
    "The database file cannot be opened. Check its path and permissions.",
  ],
  [
    /^(SQLITE_BUSY|55P03)/,
    "Another program has held the database for too long. Nothing was written; try again.",
  ],
  [/^28/, "The database server did not accept the user name or password."],
  [/^3D000/, "The database server has no database of that name. Create it first."],
  [
    /^(42501|3F000)/,
    "The database user may not create or use Silvercord's tables. Make it the owner of the database, or of a schema on its search path.",
  ],
  [
    /^(DEPTH_ZERO_SELF_SIGNED_CERT|SELF_SIGNED_CERT|UNABLE_TO_VERIFY_LEAF|ERR_TLS_CERT)/,
    "The database server's certificate cannot be verified. Name its authority with sslrootcert=FILE in the URL.",
  ],
  [/^(08|57P0|ECONN|ENOTFOUND|EAI_|ETIMEDOUT|EPIPE)/, UNREACHABLE],
  // The PostgreSQL driver gives these no code.
  [/^(Connection terminated|Client has encountered a connection error|Client was closed)/, UNREACHABLE],
];

export function storageRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const detail = error instanceof Error ? error.message : String(error);
  const explanation = EXPLANATIONS.find(([pattern]) => pattern.test(codeOf(error) ?? detail))?.[1];
  return new Refusal({ kind: "storage", message: explanation ?? `The database failed: ${detail}` });
}

export function commitRefusal(error: unknown): Refusal {
  return NEVER_COMMITTED.test(codeOf(error) ?? "")
    ? storageRefusal(error)
    : unconfirmed("The database did not confirm the write");
}

export function isBusy(error: unknown): boolean {
  return codeOf(error)?.startsWith("SQLITE_BUSY") ?? false;
}

function codeOf(error: unknown): string | undefined {
  return Predicate.hasProperty(error, "code") ? String(error.code) : undefined;
}
