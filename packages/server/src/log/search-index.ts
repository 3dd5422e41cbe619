import {
  CAMPAIGN_LINE,
  COUNTED_DAYS,
  DiceRolled,
  type Engine,
  type Event,
  firstPositionOf,
  holds,
  idsNamedBy,
  Narrator,
  type StoredEvent,
} from "@silvercord/core/engine";
import { attempt, folded, holdsWords, searchWords } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { version as release } from "../../../../package.json";
import { sha256 } from "../crypto.ts";
import { selectAfter, selectAt, selectEvent } from "../store/events.ts";
import {
  claimSearchIndex,
  deleteSearchProgress,
  extendSearchIndex,
  type IndexedEvent,
  type Sought,
  selectMatches,
  selectSearchProgress,
} from "../store/search-index.ts";
import { ifFree } from "../store/transaction.ts";
import { type Events, type History, readEvents } from "./history.ts";
import { CurrentEngine, decodeEvents, type Work } from "./services.ts";
import { versionFor } from "./snapshots.ts";

// No command writes to this index: a search brings it up to date. It only says where to look. What is found, and
// who may see it, is settled on the event itself.

/** Fewer new events than this are searched as they stand, so that most searches write nothing. */
const LEAST_TO_INDEX = 50;
const INDEXED_AT_ONCE = 500;
const MOST_READ_AT_ONCE = 500;

/** What an event is marked with besides its words, so that a search need not read what it would pass over. */
export const TAGS = {
  open: tag("open"),
  firstAt: (position: number): string => tag(`at ${position}`),
  by: (actor: string): string => tag(`by ${folded(actor)}`),
  about: (id: string): string => tag(`about ${id}`),
  inGameSession: (number: number): string => tag(`in ${number}`),
};

export interface Search extends Sought {
  /** The `seq` of the latest event to look at. */
  readonly last: number;
  /** How many the caller expects to take. */
  readonly wanted: number;
  /** Hears how far a long filling of the index has come. */
  readonly progress: (done: number, total: number) => void;
}

/** The text that an event is found by: its line of the story, or what a roll was for and whose it was. */
export function findableText(narrator: Narrator, event: Event): string | undefined {
  if (event.line === CAMPAIGN_LINE) return undefined;
  if (!DiceRolled.is(event)) return narrator.telling(event)?.text;
  if (event.data.quiet) return undefined;
  const { character } = event.data;
  const { text } = narrator.line(event);
  return character && !text.includes(character.name) ? `${text} (${character.name})` : text;
}

/** Hands over, newest first, the events of a timeline that hold the words, whoever may see them. */
export function visitMatches(
  history: History,
  search: Search,
  visit: (event: Event) => "stop" | undefined,
): Work<void> {
  const { campaignId, lineage } = history;
  return Effect.gen(function* () {
    const narrator = indexNarrator(yield* CurrentEngine);
    const stopsAt = (events: readonly Event[]): boolean =>
      events.some(
        (event) => holdsWords(findableText(narrator, event) ?? "", search.starts) && visit(event) === "stop",
      );
    const indexed = yield* catchUp(campaignId, history.position, search.progress);

    let [last, limit] = [search.last, Math.min(search.wanted, MOST_READ_AT_ONCE)];
    let [next] = yield* readEvents(history, { last, newestFirst: true, limit: 1 });
    for (; next && next.position > indexed; yield* Effect.yieldNow) {
      const page = yield* readEvents(history, { last, newestFirst: true, limit: LEAST_TO_INDEX });
      const recent = page.filter(({ position }) => position > indexed);
      if (stopsAt(recent)) return;
      last -= recent.length;
      [next] = yield* readEvents(history, { last, newestFirst: true, limit: 1 });
    }
    for (let end = next?.position ?? 0; end > 0; yield* Effect.yieldNow) {
      const positions = yield* selectMatches(campaignId, search, end, limit);
      const rows = positions.length > 0 ? yield* selectAt(campaignId, positions) : [];
      if (stopsAt(yield* decodeEvents(rows.filter((row) => holds(lineage, row))))) return;
      end = positions.length < limit ? 0 : yield* lastHeldBefore(history, Math.min(...positions));
      limit = Math.min(2 * limit, MOST_READ_AT_ONCE);
    }
  });
}

export function rebuildSearchIndex(campaign: number, position: number): Work<unknown> {
  return Effect.andThen(
    deleteSearchProgress(campaign),
    fill(campaign, position, () => {}),
  );
}

/** Returns the position up to which the index can be relied on. In a read-only database, that may be 0. */
function catchUp(campaign: number, position: number, progress: Search["progress"]): Work<number> {
  return Effect.andThen(ifFree(fill(campaign, position, progress)), indexedUpTo(campaign));
}

/** A batch at a time, each landing by itself, so that play goes on meanwhile and an interrupted search loses nothing. */
function fill(campaign: number, position: number, progress: Search["progress"]): Work<number> {
  return Effect.gen(function* () {
    const engine = yield* CurrentEngine;
    const version = versionOf(engine);
    let done = yield* indexedUpTo(campaign);
    if (done === 0 && position >= LEAST_TO_INDEX) yield* claimSearchIndex(campaign, version);
    while (position - done >= LEAST_TO_INDEX) {
      const rows = yield* selectAfter(campaign, done, INDEXED_AT_ONCE);
      const end = rows.at(-1)?.position ?? position;
      yield* extendSearchIndex({ campaign, version, position: done }, end, entriesFor(engine, rows));
      done = yield* indexedUpTo(campaign);
      // Another program has emptied it, and is filling it again.
      if (done < end) break;
      progress(done, position);
      yield* Effect.yieldNow;
    }
    return done;
  });
}

function indexedUpTo(campaign: number): Work<number> {
  return CurrentEngine.use((engine) =>
    Effect.map(selectSearchProgress(campaign), (row) =>
      row?.version === versionOf(engine) ? row.position : 0,
    ),
  );
}

function entriesFor(engine: Engine, rows: readonly StoredEvent[]): IndexedEvent[] {
  const narrator = indexNarrator(engine);
  return rows.flatMap((row) => {
    // A damaged event must not hide all the others. `verify` names it.
    const event = Result.getOrUndefined(attempt(() => engine.read(row)));
    const text = event && findableText(narrator, event);
    return event && text ? { position: row.position, words: searchWords(text), tags: tagsOf(event) } : [];
  });
}

function tagsOf(event: Event): string[] {
  return [
    event.hidden ? TAGS.firstAt(firstPositionOf(event)) : TAGS.open,
    TAGS.by(event.actor),
    ...[...new Set([...(event.parties ?? []), ...idsNamedBy(event)])].map(TAGS.about),
    ...(event.gameSession === undefined ? [] : [TAGS.inGameSession(event.gameSession)]),
  ];
}

/** Positions rise along a timeline. This steps over what a rewind or a retelling left behind, however much it is. */
function lastHeldBefore({ campaignId, lineage }: Events, position: number): Work<number> {
  const segment = lineage.findLast(({ line }) => line < position);
  if (!segment) return Effect.succeed(0);
  return Effect.map(selectEvent(campaignId, { line: segment.line, seq: segment.last }), (end) =>
    Math.min(position - 1, end?.position ?? position),
  );
}

/** Timelines that share an event can have different calendars, so the index goes by none. */
function indexNarrator(engine: Engine): Narrator {
  return new Narrator(engine, COUNTED_DAYS);
}

/** Any release may word its story otherwise. */
function versionOf(engine: Engine): string {
  return `${release} ${versionFor(engine)}`;
}

/** Short, since each is stored many times over. Two that clash cost only a needless read. */
function tag(text: string): string {
  return `_${sha256(text).slice(0, 6)}`;
}
