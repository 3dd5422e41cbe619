import {
  CAMPAIGN_EVENT_TYPES,
  CAMPAIGN_LINE,
  COUNTED_DAYS,
  type Event,
  type EventType,
  eventRef,
  flag,
  type InputOf,
  inStage,
  integer,
  LogPage,
  Narrator,
  type OnProgress,
  optional,
  STORY_FILTERS,
  spellInput,
  text,
} from "@silvercord/core/engine";
import { type Block, findNamed, grid, paragraph, suggestion } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Struct from "effect/Struct";
import { fail, tryCore } from "../../failure.ts";
import { correctionsIn } from "../../log/corrections.ts";
import { type EventName, type Events, seqOf, visitEvents } from "../../log/history.ts";
import { CurrentEngine, type Work } from "../../log/services.ts";
import { narratorOf } from "../../log/worlds.ts";
import { LAST_POSSIBLE_SEQ } from "../../store/events.ts";
import {
  audienceFor,
  campaignOf,
  filteredAudience,
  openTimeline,
  type Readership,
} from "../open-timeline.ts";
import { defineRead, type Operation } from "../operation.ts";
import { displayStory } from "../write-result.ts";
import { narrowedToSession } from "./game-sessions.ts";

const PAGE = 200;
const MAX_PAGE = 10_000;

const PAGE_FIELDS = {
  all: flag("Every event, not just the latest page"),
  type: optional(text("Only events of this type, such as DiceRolled", 60)),
  limit: optional(integer(`Events on a page; ${PAGE} by default`, 1, MAX_PAGE)),
  before: optional(eventRef("The page that ends just before this event", 1, LAST_POSSIBLE_SEQ)),
  after: optional(eventRef("The page that starts just after this event", 0, LAST_POSSIBLE_SEQ - 1)),
};
type PageInput = InputOf<typeof PAGE_FIELDS>;

/** What a page is read from. */
interface Source {
  readonly events: Events;
  readonly audience: Readership;
  readonly types: readonly EventType[];
  readonly narrator: Narrator;
  readonly seqOf: (name: EventName) => Work<number>;
}

const log: Operation = defineRead({
  name: "log",
  summary: "Tell what has happened on a timeline",
  role: "observer",
  fields: { ...PAGE_FIELDS, ...STORY_FILTERS },
  answer: LogPage,
  run: (call, input) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const source: Source = {
        events: yield* narrowedToSession(call, history, input.session),
        audience: yield* filteredAudience(call, history, input),
        types: (yield* CurrentEngine).eventTypes,
        narrator: yield* narratorOf(history, yield* correctionsIn(call.campaign.id, yield* campaignOf(call))),
        seqOf: (name) => seqOf(history, name),
      };
      const page = yield* readPage(source, input, call.progress);
      // A write that landed since the campaign's position was read is on the page already.
      const position = Math.max(call.campaign.position, history.position);
      return { ...page, position, timeline: history.timeline.name };
    }),
  display: (page, input) => {
    if (page.story.length === 0) return [nothingYet(input)];
    const story = displayStory(page.story);
    const isLatest = page.later === null && input.before === undefined && input.type === undefined;
    return [
      ...earlierHint(
        spellInput(
          { name: "log", fields: STORY_FILTERS },
          Struct.pick(input, Struct.keys(STORY_FILTERS)),
          undefined,
        ),
        page,
      ),
      ...(isLatest ? story : story.filter(({ kind }) => kind === "story")),
    ];
  },
});

const campaignLog = defineRead({
  name: "campaign log",
  summary: "Tell what has happened to the campaign as a whole: rewinds, members, dice keys",
  role: "observer",
  fields: PAGE_FIELDS,
  answer: LogPage,
  run: (call, input) =>
    Effect.gen(function* () {
      const source: Source = {
        events: {
          campaignId: call.campaign.id,
          lineage: [{ line: CAMPAIGN_LINE, first: 1, last: LAST_POSSIBLE_SEQ }],
        },
        audience: yield* audienceFor(call),
        types: CAMPAIGN_EVENT_TYPES,
        narrator: new Narrator(yield* CurrentEngine, COUNTED_DAYS),
        seqOf: (name) =>
          typeof name === "number"
            ? Effect.succeed(name)
            : fail("The campaign's own log is paged by number.", "usage"),
      };
      return { ...(yield* readPage(source, input)), position: call.campaign.position, timeline: "" };
    }),
  display: (page, input) => {
    const recorded = new Map(
      page.events.map(({ seq, recordedAt }) => [seq, recordedAt.slice(0, 16).replace("T", " ")]),
    );
    const rows = page.story.map(({ seq, actor, text }) => [recorded.get(seq) ?? "", actor, text]);
    return rows.length === 0
      ? [nothingYet(input)]
      : [...earlierHint(["campaign", "log"], page), grid(["When (UTC)", "Who", "What"], rows)];
  },
});

export const LOG_OPERATIONS: readonly Operation[] = [log, campaignLog];

function readPage(
  { events: source, audience: { sees, asTold, passOver }, types, narrator, seqOf }: Source,
  { all, type: typeName, limit = PAGE, before, after }: PageInput,
  progress?: OnProgress,
): Work<Omit<LogPage, "position" | "timeline">> {
  return Effect.gen(function* () {
    const named = types.map(({ type }) => ({ id: type, name: type }));
    const type = yield* tryCore(() => typeName && findNamed("type of event", named, typeName).id);

    const newestFirst = after === undefined;
    const range = {
      type,
      passOver,
      progress: inStage(progress, 0, 2),
      newestFirst,
      limit: limit + 1,
      first: (yield* seqOf(after ?? 0)) + 1,
      last: before === undefined ? LAST_POSSIBLE_SEQ : (yield* seqOf(before)) - 1,
    };
    const found: Event[] = [];
    let hasMore = false;
    yield* visitEvents(source, range, (event) => {
      if (!sees(event)) return undefined;
      hasMore = !all && found.length === limit;
      if (hasMore) return "stop";
      found.push(event);
      return undefined;
    });
    const events = newestFirst ? found.toReversed() : found;
    const told = events.map(asTold);
    return {
      events,
      story:
        type === undefined
          ? narrator.story(told, inStage(progress, 1, 2))
          : told.map((event) => narrator.line(event)),
      calendar: narrator.calendar,
      earlier: (hasMore && newestFirst ? events[0]?.seq : undefined) ?? null,
      later: (hasMore && !newestFirst ? events.at(-1)?.seq : undefined) ?? null,
    };
  });
}

function nothingYet({ all: _all, limit: _limit, ...filters }: PageInput): Block {
  const isFiltered = Object.keys(filters).length > 0;
  return paragraph(isFiltered ? "There are no such events." : "Nothing has happened yet.", "quiet");
}

function earlierHint(words: readonly string[], { earlier }: LogPage): Block[] {
  return earlier === null ? [] : [suggestion("For what came before:", ...words, "--before", String(earlier))];
}
