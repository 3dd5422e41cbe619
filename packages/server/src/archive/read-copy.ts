import {
  CAMPAIGN_LINE,
  type Claim,
  CopyChainKept,
  type Event,
  inStage,
  type Link,
  narrowed,
  type OnProgress,
  type StoredEvent,
  text,
  UNKNOWN_KIND,
} from "@silvercord/core/engine";
import { grouped } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail } from "../failure.ts";
import { CurrentEngine, type Work } from "../log/services.ts";
import { enter, requireRole } from "../operations/access.ts";
import { auditorFor, FOREKNOWN_TYPES, firstFault } from "../operations/audit/auditing.ts";
import { storedLedger } from "../operations/audit/stored-ledger.ts";
import type { Request } from "../operations/operation.ts";
import { MAX_EVENTS_RETOLD } from "../operations/timelines/retelling.ts";
import { selectAfter, selectEvent } from "../store/events.ts";
import { withheld } from "./export.ts";
import { type OpenArchive, openArchive } from "./read.ts";

/** The verified export of a copy of a campaign. What the two share is in the database, so only the rest is held. */
export interface ReadCopy {
  readonly file: string;
  /** The last position that it shares with the campaign's log. */
  readonly parting: number;
  /** Its events after that, as they are stored and as they read. */
  readonly rows: readonly StoredEvent[];
  readonly events: readonly Event[];
  /** By the position at which a game session ended. */
  readonly receipts: ReadonlyMap<number, string>;
}

const PAGE = 500;
const NOTHING_LANDED = "Nothing was merged.";
const FILE_NAME = narrowed(text("", 255), /^[^\p{Cc}\p{Cs}\p{Bidi_Control}]+$/u, "");

/** It takes no lock: the log is only added to, so what a file shares with it stays so. */
export function readCopy(
  { caller, progress }: Pick<Request, "caller" | "progress">,
  campaignName: string | undefined,
  bytes: ReadableStream<Uint8Array>,
  name = "a file",
): Work<ReadCopy> {
  return Effect.gen(function* () {
    const { campaign, actor } = yield* enter(caller, campaignName);
    yield* requireRole(actor, "dm", "merge");
    const file = FILE_NAME.read(name, undefined);
    if (typeof file !== "string")
      return yield* fail("The file's name must be 1 to 255 printable characters.", "usage");
    const archive = yield* openArchive(bytes, inStage(progress, 0, 2));
    if (archive.header.view === "player")
      return yield* fail(
        "That file is a player's view: it holds only digests of hidden events, so it cannot be merged. Have a DM export the copy.",
      );
    const { parting, rows } = yield* afterParting(campaign.id, archive);
    if (parting + rows.length !== archive.header.events)
      return yield* fail(
        `That file is damaged or cut short: it should hold ${grouped(archive.header.events)} events, and has ${grouped(parting + rows.length)}. ${NOTHING_LANDED}`,
      );
    return { file, parting, rows, ...(yield* verified(campaign.id, parting, rows, inStage(progress, 1, 2))) };
  });
}

function afterParting(
  campaign: number,
  { header, nextPage }: OpenArchive,
): Work<Pick<ReadCopy, "parting" | "rows">> {
  return Effect.gen(function* () {
    let parting = 0;
    const rows: StoredEvent[] = [];
    for (let page = yield* nextPage; page.length > 0; page = yield* nextPage) {
      const ours = rows.length === 0 ? yield* selectAfter(campaign, parting, page.length) : [];
      for (const [index, link] of page.entries()) {
        const position = parting + rows.length + 1;
        if (!("text" in link)) return yield* damaged(position, "has only its digest");
        const own = rows.length === 0 ? ours[index] : undefined;
        if (link.position !== position) return yield* damaged(position, "has been removed or reordered");
        // Every event is salted, so two that were written apart have neither in common.
        if (own?.hash === link.hash || own?.text === link.text) {
          if (!isSameRow(own, link)) return yield* damaged(position, "has been changed");
          parting++;
        } else if (position === 1) {
          return yield* fail(
            `That file is from another campaign (${header.campaign.slice(0, 60)}): the two share no history. A copy is made with "export" and "import".`,
          );
        } else rows.push(link);
      }
      if (rows.length > MAX_EVENTS_RETOLD)
        return yield* fail(
          `A copy can have logged at most ${grouped(MAX_EVENTS_RETOLD)} events since the two parted.`,
          "too-large",
        );
    }
    return parting > 0
      ? { parting, rows }
      : yield* fail(`That file is damaged or cut short: it holds no events. ${NOTHING_LANDED}`);
  });
}

/** Audits the copy's log. The play that it shares with the campaign goes by its digests, which is quicker. */
function verified(
  campaign: number,
  parting: number,
  rows: readonly StoredEvent[],
  progress: OnProgress,
): Work<Pick<ReadCopy, "events" | "receipts">> {
  return Effect.gen(function* () {
    const own = yield* storedLedger(campaign, parting, progress);
    const foreknown = [
      ...own.foreknown.filter(({ position }) => position <= parting),
      ...rows.filter(({ type }) => FOREKNOWN_TYPES.includes(type)),
    ];
    const auditor = auditorFor(yield* CurrentEngine, foreknown);
    const brief = (link: Link): Link =>
      "text" in link && link.line !== CAMPAIGN_LINE && link.type !== CopyChainKept.type
        ? withheld(link)
        : link;
    const places = new Map(rows.map((row) => [`${row.line} ${row.seq}`, row]));
    const find = (about: Claim["about"]): Work<Link | undefined> => {
      const row =
        "position" in about ? rows[about.position - parting - 1] : places.get(`${about.line} ${about.seq}`);
      return row
        ? Effect.succeed(row)
        : Effect.map(selectEvent(campaign, about), (shared) =>
            shared && shared.position <= parting ? shared : undefined,
          );
    };
    const events: Event[] = [];
    const fault = yield* firstFault(auditor, {
      length: parting + rows.length,
      nextPage: Effect.suspend(() =>
        auditor.counts.events < parting
          ? Effect.map(own.nextPage, (page) => page.filter(({ position }) => position <= parting).map(brief))
          : Effect.succeed(
              rows.slice(auditor.counts.events - parting, auditor.counts.events - parting + PAGE),
            ),
      ),
      find,
      onSound: (page) =>
        Effect.sync(() => void events.push(...page.filter(({ position }) => position > parting))),
    });
    if (fault) return yield* damaged(fault.position ?? 0, fault.problem);
    return {
      events,
      receipts: new Map([...auditor.receipts].map(([receipt, { position }]) => [position, receipt])),
    };
  });
}

function isSameRow(one: StoredEvent, other: StoredEvent): boolean {
  return (["line", "seq", "type", "text", "hash"] as const).every((key) => one[key] === other[key]);
}

function damaged(position: number, problem: string): Work<never> {
  const cause = problem === UNKNOWN_KIND ? "That file is from a newer Silvercord" : "That file is damaged";
  return fail(`${cause}: the event at position ${position} ${problem}. ${NOTHING_LANDED}`);
}
