import { isAtLeast, type Link, type StoredEvent } from "@silvercord/core/engine";
import * as Effect from "effect/Effect";
import { sha256 } from "../crypto.ts";
import { type Work, withEngine } from "../log/services.ts";
import { type Access, requireRole } from "../operations/access.ts";
import { audienceFor } from "../operations/open-timeline.ts";
import { selectDiceKeys } from "../store/campaigns.ts";
import { selectAfter } from "../store/events.ts";
import { ARCHIVE_FORMAT, ARCHIVE_VERSION, type Header } from "./format.ts";

export interface Export {
  readonly header: Header;
  /** The next lines of the file after its header; none at the end. */
  readonly nextPage: Work<readonly Link[]>;
}

const PAGE = 500;

/** The campaign as it stood when it was entered, whatever is written while the pages are read. */
export function exportCampaign(access: Access, isBackup: boolean): Work<Export> {
  return Effect.gen(function* () {
    const { id, name, position: events, seed } = access.campaign;
    if (isBackup) yield* requireRole(access.actor, "owner", "export --backup");
    const isDm = isAtLeast(access.actor.role, "dm");
    const { sees } = yield* audienceFor(access);
    const secrets = isBackup && {
      keys: (yield* selectDiceKeys(id)).filter((key) => key.id <= events),
      ...(seed !== null && { seed }),
    };
    const view = isBackup ? "backup" : isDm ? "dm" : "player";

    let cursor = 0;
    const nextPage = Effect.gen(function* () {
      const rows = (yield* selectAfter(id, cursor, PAGE)).filter(({ position }) => position <= events);
      cursor = rows.at(-1)?.position ?? cursor;
      return isDm
        ? rows
        : yield* withEngine(({ read }) => rows.map((row) => (sees(read(row)) ? row : withheld(row))));
    });
    return {
      header: { format: ARCHIVE_FORMAT, version: ARCHIVE_VERSION, campaign: name, view, events, ...secrets },
      nextPage,
    };
  });
}

export function withheld({ position, line, seq, text, hash }: StoredEvent): Link {
  return { position, line, seq, digest: sha256(text), hash };
}
