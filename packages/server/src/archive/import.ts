import {
  Auditor,
  CampaignImported,
  DiceKeyAnnounced,
  type Founded,
  inStage,
  newName,
  type StoredEvent,
} from "@silvercord/core/engine";
import * as Effect from "effect/Effect";
import { hmac, sha256 } from "../crypto.ts";
import { fail } from "../failure.ts";
import { loadCampaign } from "../log/campaign-log.ts";
import { announceKeys } from "../log/dice-keys.ts";
import { writing } from "../log/log-writer.ts";
import { indexRolls } from "../log/roll-index.ts";
import { CurrentEngine, type Work, withEngine } from "../log/services.ts";
import { rebuildSnapshots } from "../log/snapshot-upkeep.ts";
import { audit } from "../operations/audit/auditing.ts";
import { storedLedger } from "../operations/audit/stored-ledger.ts";
import { registerCampaign } from "../operations/founding/founding.ts";
import type { Request } from "../operations/operation.ts";
import { written } from "../operations/write-result.ts";
import { appendEvents } from "../store/append.ts";
import { insertDiceKey, selectCampaigns, setOwner } from "../store/campaigns.ts";
import { selectEvent } from "../store/events.ts";
import { transaction } from "../store/transaction.ts";
import type { Header } from "./format.ts";
import { type OpenArchive, openArchive } from "./read.ts";

const NOTHING_LANDED = "Nothing was imported.";

/** Copies an export in and verifies it, in one transaction: it lands whole or not at all. */
export function importCampaign(
  request: Request,
  bytes: ReadableStream<Uint8Array>,
  as: string | undefined,
): Work<Founded> {
  return Effect.gen(function* () {
    const archive = yield* openArchive(bytes, inStage(request.progress, 0, 3));
    const { view, events: position, seed = null } = archive.header;
    if (view === "player") {
      return yield* fail(
        `A player's export holds only digests of hidden events, so it cannot be imported. "silvercord verify FILE" checks it.`,
      );
    }
    const nameField = newName("The campaign's name");
    const name = nameField.read(as ?? archive.header.campaign, undefined);
    if (typeof name !== "string") return yield* fail(`--as must be ${nameField.form.expects}.`, "usage");

    return yield* transaction(
      Effect.gen(function* () {
        const hasOthers = (yield* selectCampaigns()).length > 0;
        const row = yield* registerCampaign({ name, owner: "", seed }, " Give another with --as NAME.");
        yield* copyEvents(row.id, archive);
        const { fault } = yield* audit(
          yield* CurrentEngine,
          yield* storedLedger(row.id, position, inStage(request.progress, 1, 3)),
          undefined,
        );
        if (fault) return yield* fail(`${fault.message} ${NOTHING_LANDED}`);
        yield* copyKeys(row.id, archive.header);
        yield* indexRolls(row.id, 0, position);

        const { members, timelines } = (yield* loadCampaign(row.id)).campaign;
        const [actor] = members;
        if (!actor || timelines.length === 0 || nameField.read(actor.name, undefined) === undefined)
          return yield* fail(`The file holds no campaign with an owner and a timeline. ${NOTHING_LANDED}`);
        yield* setOwner(row.id, actor.name);
        return yield* writing(row.id, actor, (writer) =>
          Effect.gen(function* () {
            yield* writer.record(CampaignImported.make({ name, seeded: seed !== null }));
            yield* announceKeys(writer, seed);
            yield* rebuildSnapshots(writer, inStage(request.progress, 2, 3));
            const notices = [
              `${name} is imported and verified, with new dice keys. Its members need new links: silvercord link NAME`,
              ...(hasOthers
                ? [
                    `Commands now act on ${name}, as the campaign last used. For another, add --campaign NAME.`,
                  ]
                : []),
            ];
            return {
              ...(yield* written({ ...request, campaign: row, actor, timeline: undefined, writer }, notices)),
              campaign: name,
            };
          }),
        );
      }),
    );
  });
}

/** Follows the chain on the way in, so that a damaged event is named before the database can object to it. */
function copyEvents(campaign: number, { header, nextPage }: OpenArchive): Work<void> {
  return Effect.gen(function* () {
    const auditor = new Auditor({ reader: yield* CurrentEngine, sha256, hmac, revealed: new Map() });
    for (let page = yield* nextPage; page.length > 0; page = yield* nextPage) {
      const rows: StoredEvent[] = [];
      for (const link of page) {
        const problem = "text" in link ? auditor.check(link)?.problem : "has only its digest";
        if (problem !== undefined || !("text" in link)) {
          return yield* fail(
            `The event at position ${auditor.counts.events + 1} of the file ${problem}. ${NOTHING_LANDED}`,
          );
        }
        rows.push(link);
      }
      // The full audit that follows looks these up.
      auditor.takeFindings();
      yield* appendEvents(campaign, rows);
    }
    if (auditor.counts.events !== header.events) {
      yield* fail(
        `The file should hold ${header.events} events, and has ${auditor.counts.events}. ${NOTHING_LANDED}`,
      );
    }
  });
}

/** A backup's keys are kept only so that `dice reveal` can still publish them. */
function copyKeys(campaign: number, { keys = [], events }: Header): Work<void> {
  return Effect.gen(function* () {
    for (const [id, secret] of new Map(keys.map((key) => [key.id, key.secret]))) {
      const row = id > 0 && id <= events ? yield* selectEvent(campaign, { position: id }) : undefined;
      const announcement = yield* withEngine(({ read }) => row && read(row));
      if (!announcement || !DiceKeyAnnounced.is(announcement) || announcement.data.hash !== sha256(secret)) {
        return yield* fail(`A dice key in the file is not the one that the log announced. ${NOTHING_LANDED}`);
      }
      yield* insertDiceKey(campaign, id, secret);
    }
  });
}
