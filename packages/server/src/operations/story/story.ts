import { DiceRolled, type Event, type Narrator, optional, Story } from "@silvercord/core/engine";
import { paragraph } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { type History, type Range, visitEvents } from "../../log/history.ts";
import type { Work } from "../../log/services.ts";
import { narratorOf } from "../../log/worlds.ts";
import { momentField } from "../fields.ts";
import { audienceFor, openTimeline } from "../open-timeline.ts";
import { type CampaignCall, defineRead, type Operation } from "../operation.ts";

/** On each side. Quiet checks are not counted, so that a month of them is one line and not many pages. */
const OUTCOMES = 200;
/** A side ends between two commands, unless one command is longer than these. */
const MOST_OUTCOMES = 400;
const MOST_EVENTS = 10_000;

export const story: Operation = defineRead({
  name: "story",
  summary: "Tell what happened before and after an event, by default the last",
  role: "observer",
  positionals: ["around"],
  fields: { around: optional(momentField) },
  answer: Story,
  run: (call, { around }) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const seq = Math.min(around ?? history.head.seq, history.head.seq);
      const before = yield* readSide(call, history, { last: seq, newestFirst: true });
      const after = yield* readSide(call, history, { first: seq + 1 });
      const lines = (yield* narratorOf(history)).story([...before.events.toReversed(), ...after.events]);
      return { lines, earlier: before.end, later: after.end };
    }),
  display: ({ lines }) => [
    lines.length > 0 ? { kind: "story", lines } : paragraph("Nothing has happened yet.", "quiet"),
  ],
});

function readSide(
  call: CampaignCall,
  history: History,
  range: Range,
): Work<{ events: Event[]; end: number | null }> {
  return Effect.gen(function* () {
    const narrator = yield* narratorOf(history);
    const { sees, asTold } = yield* audienceFor(call);
    const events: Event[] = [];
    let outcomes = 0;
    let end: number | null = null;
    yield* visitEvents(history, range, (event) => {
      if (!sees(event)) return undefined;
      const last = events.at(-1);
      const enough = last?.command === event.command ? MOST_OUTCOMES : OUTCOMES;
      if (last && (outcomes >= enough || events.length === MOST_EVENTS)) {
        end = last.seq;
        return "stop";
      }
      events.push(asTold(event));
      if (isTold(event, narrator)) outcomes++;
      return undefined;
    });
    return { events, end };
  });
}

function isTold(event: Event, narrator: Narrator): boolean {
  return DiceRolled.is(event) ? !event.data.quiet : narrator.telling(event) !== undefined;
}
