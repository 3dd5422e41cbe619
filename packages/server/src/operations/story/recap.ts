import {
  type Calendar,
  DAY,
  date,
  type Event,
  flag,
  formatDate,
  type InputOf,
  inputDecoder,
  optional,
  Recap,
  readInput,
  recapOf,
  unread,
  viewOf,
} from "@silvercord/core/engine";
import { grouped, paragraph } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail, tryCore } from "../../failure.ts";
import { findGameSession, gameSessionsOn } from "../../log/game-sessions.ts";
import { type History, type Range, visitEvents } from "../../log/history.ts";
import { CurrentEngine, type Work } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import { sessionField } from "../fields.ts";
import { audienceFor, openTimeline } from "../open-timeline.ts";
import { defineRead, type Operation } from "../operation.ts";

const MAX_EVENTS = 100_000;

const [FROM, TO] = [date("The first day to tell"), date("The last day to tell")];
const SPAN_FIELDS = { session: sessionField, from: optional(FROM), to: optional(TO) };

const decodeSpan = inputDecoder(SPAN_FIELDS);

interface Stretch {
  readonly title: string;
  readonly range: Range;
  readonly includes: (event: Event) => boolean;
}

export const recap: Operation = defineRead({
  name: "recap",
  summary: "Write a game session, by default the latest, or a span of days as Markdown",
  role: "observer",
  fields: {
    session: sessionField,
    from: optional(unread(FROM)),
    to: optional(unread(TO)),
    players: flag("The players' version, with no secrets"),
    rolls: flag("With the rolls, and what they were for"),
  },
  answer: Recap,
  run: (call, { players, rolls: withRolls = false, ...span }) =>
    Effect.gen(function* () {
      const reader = players ? { ...call, actor: { ...call.actor, role: "player" as const } } : call;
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
      const { title, range, includes } = yield* stretchOf(history, read, world.calendar);
      const { sees, asTold } = yield* audienceFor(reader);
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
      const [engine, { calendar }] = [yield* CurrentEngine, world];
      const { outlines } = viewOf(
        engine,
        { ...(yield* worldAt(history, last)), calendar },
        reader.actor.role,
      );
      const plan = { title: `${call.campaign.name}${title}`, events, outlines, calendar, withRolls };
      return { markdown: recapOf(engine, plan) };
    }),
  display: ({ markdown }) => [paragraph(markdown)],
  download: ({ markdown }) => ({ mediaType: "text/markdown", text: markdown }),
});

function stretchOf(
  history: History,
  { session, from, to }: InputOf<typeof SPAN_FIELDS>,
  calendar: Calendar,
): Work<Stretch> {
  return Effect.gen(function* () {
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
        ? (yield* gameSessionsOn(history)).at(-1)
        : yield* findGameSession(history, session);
    if (!span) return { title: "", range: {}, includes: () => true };
    return {
      title: `, game session ${span.number}${span.title ? `: ${span.title}` : ""}`,
      range: { first: span.first, last: span.last },
      includes: ({ gameSession }: Event) => gameSession === span.number,
    };
  });
}
