import {
  between,
  type Campaign,
  CommandGiven,
  type Event,
  GENESIS_HASH,
  type Head,
  type Lineage,
  lineageOf,
  type Recorded,
  type Segment,
  type StoredEvent,
  type Timeline,
} from "@silvercord/core/engine";
import { grouped } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail } from "../failure.ts";
import { LAST_POSSIBLE_SEQ, type Selection, selectLast, selectSegments } from "../store/events.ts";
import { decodeEvents, type Work } from "./services.ts";

/** The events of one timeline, as they stood when it was opened. */
export interface History {
  readonly campaignId: number;
  readonly timeline: Timeline;
  readonly lineage: Lineage;
  readonly head: Head;
  /** What a client names as the head that it expects. It changes with every event, rewind and retelling. */
  readonly position: number;
}

export type Events = Pick<History, "campaignId" | "lineage">;

export interface Range extends Selection {
  readonly first?: number;
  readonly last?: number;
}

const PAGE = 500;
const EVENTS_IN_BATCH = 256;

/** The campaign's latest event, where it is known, saves asking for the head of the line that it is on. */
export function historyOf(
  campaignId: number,
  { lines }: Campaign,
  timeline: Timeline,
  latest?: Event,
): Work<History> {
  const { line } = timeline;
  const lastOnLine: Work<(Head & Pick<Event, "position">) | undefined> =
    latest?.line === line ? Effect.succeed(latest) : selectLast(campaignId, line);
  return Effect.map(lastOnLine, (last) => {
    const { seq, hash } = last ??
      lines.find(({ id }) => id === line)?.parent ?? { seq: 0, hash: GENESIS_HASH };
    const lineage = lineageOf(lines, line, seq);
    return { campaignId, timeline, lineage, head: { line, seq, hash }, position: last?.position ?? line };
  });
}

export function readEvents({ campaignId, lineage }: Events, range: Range = {}): Work<Event[]> {
  return Effect.gen(function* () {
    const { first = 1, last = LAST_POSSIBLE_SEQ, limit } = range;
    const segments = between(lineage, first, last);
    let rows: StoredEvent[] = [];
    for (const batch of batchesOf(range.newestFirst ? segments.toReversed() : segments)) {
      if (rows.length === limit) break;
      const rest = limit === undefined ? range : { ...range, limit: limit - rows.length };
      rows = rows.concat(yield* selectSegments(campaignId, batch, rest));
    }
    return yield* decodeEvents(rows);
  });
}

/** Hands events over a page at a time, until there are no more or `visit` returns "stop". `limit` sizes the first page. */
export function visitEvents(
  events: Events,
  range: Range,
  visit: (event: Event) => "stop" | undefined,
): Work<void> {
  return Effect.gen(function* () {
    let rest = { ...range, limit: Math.min(range.limit ?? PAGE, PAGE) };
    for (;;) {
      const page = yield* readEvents(events, rest);
      const end = page.at(-1);
      if (page.some((event) => visit(event) === "stop") || !end || page.length < rest.limit) return;
      rest = {
        ...rest,
        limit: PAGE,
        ...(range.newestFirst ? { last: end.seq - 1 } : { first: end.seq + 1 }),
      };
      yield* Effect.yieldNow;
    }
  });
}

export function eventAt(history: History, seq: number): Work<Event> {
  return Effect.flatMap(readEvents(history, { first: seq, last: seq }), ([event]) =>
    event ? Effect.succeed(event) : noSuchEvent(history, seq),
  );
}

/** The command that an event belongs to. */
export function commandAt(history: History, seq: number): Work<Recorded["given"]> {
  if (seq > history.head.seq) return noSuchEvent(history, seq);
  const latest = readEvents(history, { last: seq, type: CommandGiven.type, newestFirst: true, limit: 1 });
  return Effect.flatMap(latest, ([given]) =>
    given && CommandGiven.is(given) ? Effect.succeed(given) : noSuchEvent(history, seq),
  );
}

/** The commands given after an event, without the events that they caused. */
export function commandsAfter(history: History, seq: number): Work<Recorded["given"][]> {
  const events = readEvents(history, { first: seq + 1, type: CommandGiven.type });
  return Effect.map(events, (given) => given.filter(CommandGiven.is));
}

/** A moment of a timeline: after the event with that number, or its head. 0 is before anything happened. */
export function momentOf(history: History, at: number | undefined): Work<number> {
  return at !== undefined && at > history.head.seq
    ? noSuchEvent(history, at)
    : Effect.succeed(at ?? history.head.seq);
}

/** Every undo adds a segment, so short ones are read together. A long one is read alone, where a limit can cut it short. */
function* batchesOf(segments: Lineage): Generator<Lineage> {
  let batch: Segment[] = [];
  let events = 0;
  for (const segment of segments) {
    const length = segment.last - segment.first + 1;
    if (batch.length > 0 && events + length > EVENTS_IN_BATCH) {
      yield batch;
      [batch, events] = [[], 0];
    }
    batch.push(segment);
    events += length;
  }
  if (batch.length > 0) yield batch;
}

function noSuchEvent({ timeline, head }: History, seq: number): Work<never> {
  const extent = head.seq === 0 ? "It has no events yet." : `Its events run from 1 to ${grouped(head.seq)}.`;
  return fail(`There is no event #${seq} on the timeline ${timeline.name}. ${extent}`, "not-found");
}
