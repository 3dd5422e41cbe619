import {
  CAMPAIGN_EVENT_TYPES,
  CAMPAIGN_LINE,
  type Calendar,
  COUNTED_DAYS,
  type Event,
  type EventType,
  flag,
  type InputOf,
  integer,
  LogPage,
  Narrator,
  optional,
  text,
} from "@silvercord/core/engine";
import { type Block, findNamed, grid, paragraph, suggestion } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { tryCore } from "../../failure.ts";
import { type Events, visitEvents } from "../../log/history.ts";
import { CurrentEngine, type Work } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import { LAST_POSSIBLE_SEQ } from "../../store/events.ts";
import { audienceFor, openTimeline } from "../open-timeline.ts";
import { type CampaignCall, defineRead, type Operation } from "../operation.ts";
import { displayStory } from "../write-result.ts";

const PAGE = 200;
const MAX_PAGE = 10_000;

const PAGE_FIELDS = {
  all: flag("Every event, not just the latest page"),
  type: optional(text("Only events of this type, such as DiceRolled", 60)),
  limit: optional(integer(`Events on a page; ${PAGE} by default`, 1, MAX_PAGE)),
  before: optional(integer("The page that ends just before this event", 1, LAST_POSSIBLE_SEQ)),
  after: optional(integer("The page that starts just after this event", 0, LAST_POSSIBLE_SEQ - 1)),
};
type PageInput = InputOf<typeof PAGE_FIELDS>;

const log = defineRead({
  name: "log",
  summary: "Tell what has happened on a timeline",
  role: "observer",
  fields: PAGE_FIELDS,
  answer: LogPage,
  run: (call, input) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const page = yield* readPage(
        call,
        history,
        (yield* CurrentEngine).eventTypes,
        (yield* worldAt(history)).calendar,
        input,
      );
      // A write that landed since the campaign's position was read is on the page already.
      const position = Math.max(call.campaign.position, history.position);
      return { ...page, position, timeline: history.timeline.name };
    }),
  display: (page, input) => {
    if (page.story.length === 0) return [nothingYet(input)];
    const story = displayStory(page.story);
    const isLatest = page.later === null && input.before === undefined && input.type === undefined;
    return [
      ...earlierHint("log", page),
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
  run: (call, input) => {
    const lineage = [{ line: CAMPAIGN_LINE, first: 1, last: LAST_POSSIBLE_SEQ }];
    const page = readPage(
      call,
      { campaignId: call.campaign.id, lineage },
      CAMPAIGN_EVENT_TYPES,
      COUNTED_DAYS,
      input,
    );
    return Effect.map(page, (read) => ({ ...read, position: call.campaign.position, timeline: "" }));
  },
  display: (page, input) => {
    const recorded = new Map(
      page.events.map(({ seq, recordedAt }) => [seq, recordedAt.slice(0, 16).replace("T", " ")]),
    );
    const rows = page.story.map(({ seq, actor, text }) => [recorded.get(seq) ?? "", actor, text]);
    return rows.length === 0
      ? [nothingYet(input)]
      : [...earlierHint("campaign log", page), grid(["When (UTC)", "Who", "What"], rows)];
  },
});

export const LOG_OPERATIONS: readonly Operation[] = [log, campaignLog];

function readPage(
  call: CampaignCall,
  source: Events,
  types: readonly EventType[],
  calendar: Calendar,
  { all, type: typeName, limit = PAGE, before, after }: PageInput,
): Work<Omit<LogPage, "position" | "timeline">> {
  return Effect.gen(function* () {
    const named = types.map(({ type }) => ({ id: type, name: type }));
    const type = yield* tryCore(() => typeName && findNamed("type of event", named, typeName).id);
    const { sees, asTold } = yield* audienceFor(call);
    const newestFirst = after === undefined;
    const range = {
      type,
      newestFirst,
      limit: limit + 1,
      first: (after ?? 0) + 1,
      last: before === undefined ? LAST_POSSIBLE_SEQ : before - 1,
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
    const narrator = new Narrator(yield* CurrentEngine, calendar);
    const told = events.map(asTold);
    return {
      events,
      story: type === undefined ? narrator.story(told) : told.map((event) => narrator.line(event)),
      calendar,
      earlier: (hasMore && newestFirst ? events[0]?.seq : undefined) ?? null,
      later: (hasMore && !newestFirst ? events.at(-1)?.seq : undefined) ?? null,
    };
  });
}

function nothingYet({ type, before, after }: PageInput): Block {
  const isFiltered = (type ?? before ?? after) !== undefined;
  return paragraph(isFiltered ? "There are no such events." : "Nothing has happened yet.", "quiet");
}

function earlierHint(name: string, { earlier }: LogPage): Block[] {
  return earlier === null
    ? []
    : [suggestion("For what came before:", ...name.split(" "), "--before", String(earlier))];
}
