import {
  CAMPAIGN_LINE,
  type Campaign,
  CommandGiven,
  type Event,
  EventRevealed,
  firstPositionOf,
  GameSessionEnded,
  inMessages,
  lastShared,
  lineageOf,
  type PostedLine,
  TimelineMoved,
} from "@silvercord/core/engine";
import { counted } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { loadCampaign } from "../log/campaign-log.ts";
import { type Events, eventsAtPositions, readEvents, visitEvents } from "../log/history.ts";
import type { Work } from "../log/services.ts";
import { selectPosition } from "../store/campaigns.ts";
import type { Bookmark, WebhookRow } from "../store/tables.ts";
import { type Channel, openChannel } from "./channel.ts";
import { MESSAGE_CHARACTERS } from "./post.ts";

export interface News {
  readonly messages: readonly string[];
  readonly bookmark: Bookmark;
}

/** A line of the story; or Markdown that stands by itself; or a game session to sum up. */
type Item = PostedLine | string | { readonly recapOf: number };

type Move = Event & { readonly data: Parameters<typeof TimelineMoved.make>[0] };

const EVENTS_READ_AT_ONCE = 1000;
const MOST_LINES_OF_A_RETELLING = 10;
const MOST_MESSAGES_OF_A_RECAP = 20;

/** What a webhook's channel has yet to be told, or the next part of that, and the bookmark after it. */
export function newsFor(webhook: WebhookRow): Work<News> {
  const campaignId = webhook.campaign;
  return Effect.gen(function* () {
    // Read first, so that whatever lands meanwhile is looked for again.
    const position = yield* selectPosition(campaignId);
    const { campaign, head } = yield* loadCampaign(campaignId);
    const channel = yield* openChannel(campaignId, campaign, webhook.party || undefined);
    const { timeline, head: last } = channel.history;
    const ownLog = yield* readEvents({
      campaignId,
      lineage: [{ line: CAMPAIGN_LINE, first: webhook.campaign_seq + 1, last: head.seq }],
    });
    const moves = ownLog.filter(TimelineMoved.is).filter(({ data }) => data.timeline.id === timeline.id);
    const reveals = ownLog.filter(EventRevealed.is);
    const caughtUp = { line: last.line, seq: last.seq, campaign_seq: head.seq, position };

    if (moves.length > 0 || last.line !== webhook.line) {
      const items = yield* afterMoves(channel, campaign, webhook, moves);
      return {
        messages: yield* written(channel, [...items, ...reveals.flatMap(channel.announce)]),
        bookmark: caughtUp,
      };
    }
    const events = yield* wholeCommands(channel.history, webhook.seq, EVENTS_READ_AT_ONCE);
    const end = events.at(-1);
    const pause = end && end.seq < last.seq ? end : undefined;
    const isDue = (event: Event): boolean => !pause || event.position < pause.position;
    const items = inOrder([
      ...placed(channel.tell(events), events),
      ...reveals
        .filter(isDue)
        .flatMap((event) => channel.announce(event).map((item) => [event, item] as const)),
    ]);
    const campaign_seq = ownLog.findLast(isDue)?.seq ?? webhook.campaign_seq;
    return {
      messages: yield* written(channel, items),
      bookmark: pause
        ? { line: last.line, seq: pause.seq, campaign_seq, position: webhook.position }
        : caughtUp,
    };
  });
}

/**
 * The main timeline is no longer the one that the channel was following, so the two are compared by their refs. What was
 * played on it meanwhile is told in full, once, as it now stands. Of what a retelling brought, only the start is told.
 */
function afterMoves(
  channel: Channel,
  { lines }: Campaign,
  from: Bookmark,
  moves: readonly Move[],
): Work<Item[]> {
  return Effect.gen(function* () {
    const { history } = channel;
    const followed = { campaignId: history.campaignId, lineage: lineageOf(lines, from.line, from.seq) };
    const fork = lastShared(followed.lineage, history.lineage);
    const [old, events] = [yield* wholeCommands(followed, fork), yield* wholeCommands(history, fork)];
    const had = new Set(old.map(({ ref }) => ref));
    const told = new Map(channel.tell(old).map(({ event, markdown }) => [event.ref, markdown]));
    const story = channel.tell(events);

    const unknown = events.filter(({ ref }) => !had.has(ref));
    const originals = yield* eventsAtPositions(history.campaignId, unknown.map(firstPositionOf));
    const mainSince = (line: number): number =>
      line === from.line
        ? 0
        : (moves.find(({ data }) => data.line === line)?.position ?? Number.POSITIVE_INFINITY);
    const wasPlayed = (event: Event): boolean => {
      const first = originals.get(firstPositionOf(event));
      return first !== undefined && first.position > Math.max(from.position, mainSince(first.line));
    };

    // A branch that is promoted, or a history that is put back, is not news line by line.
    const retoldOn = new Set(moves.filter(({ data }) => data.by !== "promote").map(({ data }) => data.line));
    const amended = new Set(
      moves.flatMap(
        ({ data }) => (data.by === "amend" && events.find(({ line }) => line === data.line)?.command) || [],
      ),
    );
    const brought = story.filter(({ event, markdown }) =>
      told.has(event.ref)
        ? amended.has(event.command) && told.get(event.ref) !== markdown
        : !wasPlayed(event) && retoldOn.has(event.line),
    );
    const kept = story.filter(({ event }) => !wasPlayed(event));
    const isAltered =
      kept.length !== told.size || kept.some(({ event, markdown }) => told.get(event.ref) !== markdown);
    const untold = brought.length - MOST_LINES_OF_A_RETELLING;
    return [
      ...(isAltered ? new Set(moves.flatMap(channel.announce)) : []),
      ...brought.slice(0, MOST_LINES_OF_A_RETELLING),
      ...(untold > 0 ? [`*And ${counted(untold, "more line")}, which the console has.*`] : []),
      ...inOrder(placed(story, events).filter(([event]) => wasPlayed(event))),
    ];
  });
}

/** The events after one, up to the end of the command in which there come to be enough. */
function wholeCommands(source: Events, after: number, enough = Number.POSITIVE_INFINITY): Work<Event[]> {
  const events: Event[] = [];
  const read = visitEvents(source, { first: after + 1 }, (event) => {
    if (events.length >= enough && CommandGiven.is(event)) return "stop";
    events.push(event);
    return undefined;
  });
  return Effect.as(read, events);
}

/** An item, and the event that says where it stands. */
type Placed = readonly [Event, Item];

/** The lines of a story, and a recap for each game session that ends among its events. */
function placed(story: readonly PostedLine[], events: readonly Event[]): Placed[] {
  return [
    ...story.map((line) => [line.event, line] as const),
    ...events.filter(GameSessionEnded.is).map((event) => [event, { recapOf: event.data.number }] as const),
  ];
}

function inOrder(items: readonly Placed[]): Item[] {
  return items.toSorted(([one], [other]) => one.position - other.position).map(([, item]) => item);
}

/** A recap starts a message of its own, so that it can be pinned. */
function written(channel: Channel, items: readonly Item[]): Work<string[]> {
  return Effect.gen(function* () {
    const messages: string[] = [];
    let lines: string[] = [];
    let heading: string | undefined;
    const flush = (): void => {
      messages.push(...inMessages(lines.join("\n"), MESSAGE_CHARACTERS));
      [lines, heading] = [[], undefined];
    };
    for (const item of items) {
      if (typeof item === "string") lines.push(item);
      else if ("markdown" in item) {
        lines.push(...(item.heading === heading ? [] : [item.heading]), item.markdown);
        heading = item.heading;
      } else {
        flush();
        const recap = inMessages((yield* channel.recap(item.recapOf)).join(""), MESSAGE_CHARACTERS);
        messages.push(...recap.slice(0, MOST_MESSAGES_OF_A_RECAP));
        if (recap.length > MOST_MESSAGES_OF_A_RECAP) lines.push("*The console has the rest of this recap.*");
      }
    }
    flush();
    return messages;
  });
}
