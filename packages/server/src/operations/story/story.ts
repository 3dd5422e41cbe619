import { type Event, type Narrator, optional, STORY_FILTERS, Story } from "@silvercord/core/engine";
import { paragraph } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { correctionsIn } from "../../log/corrections.ts";
import { type Events, type Range, seqOf, visitEvents } from "../../log/history.ts";
import type { Work } from "../../log/services.ts";
import { narratorOf } from "../../log/worlds.ts";
import { momentField } from "../fields.ts";
import { campaignOf, filteredAudience, openTimeline, type Readership } from "../open-timeline.ts";
import { defineRead, type Operation } from "../operation.ts";
import { narrowedToSession } from "./game-sessions.ts";

/** On each side. Quiet checks are not counted, so that a month of them is one line and not many pages. */
const OUTCOMES = 200;
/** A side ends between two commands, unless one command is longer than these. */
const MOST_OUTCOMES = 400;
const MOST_EVENTS = 10_000;

export const story: Operation = defineRead({
  name: "story",
  summary: "Tell what happened before and after an event, by default the last",
  role: "observer",
  isShared: true,
  positionals: ["around"],
  fields: { around: optional(momentField), ...STORY_FILTERS },
  answer: Story,
  run: (call, { around, ...filters }) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const seq = Math.min(yield* seqOf(history, around ?? history.head.seq), history.head.seq);
      const [source, narrator] = [
        yield* narrowedToSession(call, history, filters.session),
        yield* narratorOf(history, yield* correctionsIn(call.campaign.id, yield* campaignOf(call))),
      ];
      const audience = yield* filteredAudience(call, history, filters);
      const before = yield* readSide(source, audience, narrator, { last: seq, newestFirst: true });
      const after = yield* readSide(source, audience, narrator, { first: seq + 1 });
      const lines = narrator.story([...before.events.toReversed(), ...after.events]);
      return { lines, earlier: before.end, later: after.end };
    }),
  display: ({ lines }) => [
    lines.length > 0 ? { kind: "story", lines } : paragraph("Nothing has happened yet.", "quiet"),
  ],
});

function readSide(
  source: Events,
  { sees, asTold, passOver }: Readership,
  narrator: Narrator,
  range: Range,
): Work<{ events: Event[]; end: number | null }> {
  return Effect.gen(function* () {
    const events: Event[] = [];
    let outcomes = 0;
    let end: number | null = null;
    yield* visitEvents(source, { ...range, passOver }, (event) => {
      if (!sees(event)) return undefined;
      const last = events.at(-1);
      const enough = last?.command === event.command ? MOST_OUTCOMES : OUTCOMES;
      if (last && (outcomes >= enough || events.length === MOST_EVENTS)) {
        end = last.seq;
        return "stop";
      }
      events.push(asTold(event));
      if (narrator.isOutcome(event)) outcomes++;
      return undefined;
    });
    return { events, end };
  });
}
