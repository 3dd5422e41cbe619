import {
  type Audience,
  audienceOf,
  DAY,
  date,
  type Event,
  flag,
  formatDate,
  type InputOf,
  inputDecoder,
  isAtLeast,
  onlyOne,
  optional,
  ownPartiesOf,
  partiesIn,
  partiesOf,
  Recap,
  type Role,
  readInput,
  recapOf,
  STORY_FILTERS,
  type StoryFilters,
  scopeOf,
  unread,
  viewOf,
} from "@silvercord/core/engine";
import { grouped, paragraph, sameName } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail, tryCore } from "../../failure.ts";
import type { Span } from "../../log/game-sessions.ts";
import { type History, type Range, visitEvents } from "../../log/history.ts";
import { CurrentEngine, type Work } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import { LAST_POSSIBLE_SEQ } from "../../store/events.ts";
import { sessionField } from "../fields.ts";
import { campaignOf, filteredAudience, openTimeline } from "../open-timeline.ts";
import { type CampaignCall, defineRead, type Operation } from "../operation.ts";
import { findGameSession, visibleGameSessions } from "./game-sessions.ts";

const MAX_EVENTS = 100_000;

const [FROM, TO] = [date("The first day to tell"), date("The last day to tell")];
const SPAN_FIELDS = { session: sessionField, from: optional(FROM), to: optional(TO) };

const decodeSpan = inputDecoder(SPAN_FIELDS);

interface Stretch {
  readonly title: string;
  readonly dm?: string;
  readonly range: Range;
  readonly includes: (event: Event) => boolean;
}

/** Whom a recap is for, and what they have asked for. */
interface Reader extends Omit<Audience, "timelines"> {
  readonly role: Role;
  readonly party: string | undefined;
  readonly withRolls?: boolean;
}

export const recap: Operation = defineRead({
  name: "recap",
  summary: "Write a game session, by default your latest, or a span of days as Markdown",
  role: "observer",
  fields: {
    ...STORY_FILTERS,
    from: optional(unread(FROM)),
    to: optional(unread(TO)),
    players: flag("The players' version, with no secrets"),
    rolls: flag("With the rolls, and what they were for"),
  },
  answer: Recap,
  run: (call, { players, rolls: withRolls = false, party, character, dm, ...span }) =>
    Effect.gen(function* () {
      const filters = { ...(party && { party }), ...(character && { character }), ...(dm && { dm }) };
      const isDm = isAtLeast(call.actor.role, "dm");
      const history = yield* openTimeline(call);
      if (players && !history.timeline.shared) {
        return yield* fail(
          `The players cannot see the timeline ${history.timeline.name}, so it has no players' version.`,
        );
      }
      const world = yield* worldAt(history);
      const read = yield* tryCore(() =>
        decodeSpan(readInput({ name: recap.name, fields: SPAN_FIELDS }, span, world)),
      );
      const stretch = yield* stretchOf(call, history, read, filters);
      const itsDm = stretch.dm ?? dm ?? call.actor.name;
      const own = yield* filteredAudience(call, history, filters);
      // The players' version is for a whole table, so it holds no one player's secrets, nor what the table is kept from.
      const scope = own.scope ?? (players && party === undefined ? scopeOf(world, itsDm) : undefined);
      const shared =
        players && audienceOf(yield* CurrentEngine, yield* campaignOf(call), { role: "player", scope });
      const sees = (event: Event): boolean => own.sees(event) && (!shared || shared.sees(event));
      const role = players && isDm ? "player" : call.actor.role;
      const reader = { sees, asTold: own.asTold, role, scope, party, withRolls };
      return { markdown: (yield* writeRecap(call.campaign.name, history, stretch, reader)).markdown };
    }),
  display: ({ markdown }) => [paragraph(markdown)],
  downloads: ["text/markdown"],
  download: ({ markdown }) => ({ mediaType: "text/markdown", text: markdown }),
});

export function writeRecap(
  campaign: string,
  history: History,
  { title, range, includes }: Stretch,
  { sees, asTold, role, scope, party, withRolls = false }: Reader,
): Work<{ readonly markdown: string; readonly isEmpty: boolean }> {
  return Effect.gen(function* () {
    const events: Event[] = [];
    let last = range.last ?? 0;
    yield* visitEvents(history, range, (event) => {
      if (!includes(event)) return undefined;
      last = Math.max(last, event.seq);
      return sees(event) && events.push(asTold(event)) > MAX_EVENTS ? "stop" : undefined;
    });
    if (events.length > MAX_EVENTS) {
      return yield* fail(
        `A recap tells at most ${grouped(MAX_EVENTS)} events. Choose a shorter span.`,
        "too-large",
      );
    }
    const [engine, { calendar }] = [yield* CurrentEngine, yield* worldAt(history)];
    const world = yield* worldAt(history, last);
    const { outlines: everyone } = viewOf(engine, { ...world, calendar }, role, scope);
    const parties = partiesIn(world);
    const inIt = new Set(events.flatMap((event) => partiesOf(event, parties)));
    const named = parties.filter(({ id, name }) =>
      party === undefined ? inIt.has(id) : sameName(name, party) || id === party,
    );
    const outlines = everyone.filter(
      ({ name }) => named.length === 0 || named.some((each) => each.name === name),
    );
    return {
      markdown: recapOf(engine, { title: `${campaign}${title}`, events, outlines, calendar, withRolls }),
      isEmpty: events.every((event) => engine.typeOf(event)?.upkeep),
    };
  });
}

export function stretchOfGameSession({ head }: History, span: Span): Stretch {
  return {
    title: `, game session ${span.number}${span.title ? `: ${span.title}` : ""}`,
    dm: span.dm,
    range: { first: span.start.seq, last: (span.end ?? head).seq },
    includes: ({ gameSession }: Event) => gameSession === span.number,
  };
}

function stretchOf(
  call: CampaignCall,
  history: History,
  { session, from, to }: InputOf<typeof SPAN_FIELDS>,
  filters: StoryFilters,
): Work<Stretch> {
  return Effect.gen(function* () {
    const { calendar } = yield* worldAt(history);
    if (from !== undefined || to !== undefined) {
      if (session !== undefined)
        return yield* fail("Give --session, or --from and --to, but not both.", "usage");
      // "--to Day 3" means the whole of that day.
      const end = to === undefined ? Number.POSITIVE_INFINITY : to + (to % DAY === 0 ? DAY - 1 : 0);
      if ((from ?? 0) > end) return yield* fail("--from is later than --to.", "usage");
      const title = `: ${formatDate(from ?? 0, calendar)} ${to === undefined ? "onward" : `to ${formatDate(end, calendar)}`}`;
      return {
        title,
        range: {},
        includes: ({ gameTime }: Event) => gameTime >= (from ?? 0) && gameTime <= end,
      };
    }
    const span =
      session === undefined
        ? yield* latestGameSession(call, history, filters)
        : yield* findGameSession(call, history, session);
    return span ? stretchOfGameSession(history, span) : { title: "", range: {}, includes: () => true };
  });
}

/** The latest that holds what the filters ask for. With none, the latest at the caller's own table, or else anyone's. */
function latestGameSession(
  call: CampaignCall,
  history: History,
  filters: StoryFilters,
): Work<Span | undefined> {
  return Effect.gen(function* () {
    const spans = yield* visibleGameSessions(call, history);
    const { name, role } = call.actor;
    const isFiltered = Object.keys(filters).length > 0;
    if (!isFiltered && isAtLeast(role, "dm"))
      return spans.findLast(({ dm }) => sameName(dm, name)) ?? spans.at(-1);
    const party = onlyOne(ownPartiesOf(yield* worldAt(history), call.actor));
    if (!isFiltered && party === undefined) return spans.at(-1);
    const { sees, passOver } = yield* filteredAudience(call, history, {
      ...filters,
      ...(!isFiltered && party && { party }),
    });
    let latest: Span | undefined;
    yield* visitEvents(
      history,
      { newestFirst: true, passOver, first: spans[0]?.start.seq ?? LAST_POSSIBLE_SEQ },
      (event) => {
        latest = sees(event) ? spans.find(({ number }) => number === event.gameSession) : undefined;
        return latest && "stop";
      },
    );
    return latest ?? (isFiltered ? undefined : spans.at(-1));
  });
}
