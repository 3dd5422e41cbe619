import {
  between,
  comparer,
  Diff,
  displayDifferences,
  type Event,
  inStage,
  lastShared,
  Narrator,
  namesOf,
  optional,
  partingOf,
  rollsCompared,
  text,
} from "@silvercord/core/engine";
import { type Block, counted, grid, heading, lookUp, paragraph } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { type History, momentOf, readOnward } from "../../log/history.ts";
import { CurrentEngine, type Work } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import { audienceFor, openTimeline } from "../open-timeline.ts";
import { type CampaignCall, defineRead, type Operation } from "../operation.ts";

interface Moment {
  readonly history: History;
  readonly seq: number;
}

/** Past this many events after the fork, the worlds are still compared, but not the rolls. */
const MOST_EVENTS_COMPARED = 100_000;

/** How far past the first difference to look for one that the story tells. */
const MOST_EVENTS_TOLD = 5000;

export const diff: Operation = defineRead({
  name: "diff",
  summary: "Say where two timelines or moments part, and how their worlds differ",
  role: "observer",
  positionals: ["a", "b"],
  fields: {
    a: text("A timeline, an event's ref or number, or both as main@12", 140),
    b: optional(text("The other; by default the timeline that you are on", 140)),
  },
  answer: Diff,
  run: (call, input) =>
    Effect.gen(function* () {
      const [a, b] = [yield* momentNamed(call, input.a), yield* momentNamed(call, input.b ?? "")];
      const shared = lastShared(between(a.history.lineage, 1, a.seq), between(b.history.lineage, 1, b.seq));
      const { sees, scope } = yield* audienceFor(call);
      const sinceFork = ({ history, seq }: Moment, half: number): Work<Event[]> => {
        const lineage = between(history.lineage, 1, Math.min(seq, shared + MOST_EVENTS_COMPARED));
        const reading = readOnward({ ...history, lineage }, shared + 1, inStage(call.progress, half, 2));
        return Effect.map(reading, (events) => events.filter(sees));
      };
      const [ours, theirs] = [yield* sinceFork(a, 0), yield* sinceFork(b, 1)];
      const parting = partingOf(ours, theirs);
      const isComparable =
        Math.min(a.seq, b.seq) > shared && Math.max(a.seq, b.seq) - shared <= MOST_EVENTS_COMPARED;
      const engine = yield* CurrentEngine;
      const [worldA, worldB] = [yield* worldAt(a.history, a.seq), yield* worldAt(b.history, b.seq)];
      const [tellerA, tellerB] = [
        new Narrator(engine, worldA.calendar),
        new Narrator(engine, worldB.calendar),
      ];
      const [storyA, storyB] = [outcomesIn(ours, parting, tellerA), outcomesIn(theirs, parting, tellerB)];
      const apart = partingOf(storyA, storyB);
      return {
        a: sideOf(a, ours[parting], storyA.slice(apart), tellerA),
        b: sideOf(b, theirs[parting], storyB.slice(apart), tellerB),
        sameUpTo: ours[parting - 1]?.seq ?? shared,
        differences: comparer(engine, call.actor.role, scope).differences(worldA, worldB),
        rolls: isComparable ? rollsCompared(ours, theirs) : [],
      };
    }),
  display: displayDiff,
});

/** "main", "12", "e-2w", "main@12" or "main@e-2w". A timeline's name comes before a ref that is spelled alike. */
function momentNamed(call: CampaignCall, name: string): Work<Moment> {
  return Effect.gen(function* () {
    const isTimeline = lookUp(namesOf((yield* audienceFor(call)).timelines), name) !== undefined;
    const [, timeline, at] = (!isTimeline && /^(?:(.*)@)?#?(\d{1,10}|e-\w+)$/i.exec(name)) || [
      undefined,
      name,
    ];
    const history = yield* openTimeline(call, timeline || call.timeline);
    return { history, seq: yield* momentOf(history, at && /^\d/.test(at) ? Number(at) : at) };
  });
}

function outcomesIn(events: readonly Event[], from: number, narrator: Narrator): Event[] {
  return events.slice(from, from + MOST_EVENTS_TOLD).filter((event) => narrator.isOutcome(event));
}

function sideOf(
  { history: { timeline, head }, seq }: Moment,
  first: Event | undefined,
  outcomes: readonly Event[],
  narrator: Narrator,
): Diff["a"] {
  const name = seq === head.seq ? timeline.name : `${timeline.name}@${seq}`;
  const [told = null] = narrator.story(outcomes);
  return { name, timeline: timeline.name, seq, first: first ? narrator.line(first) : null, told };
}

function displayDiff({ a, b, sameUpTo, differences, rolls }: Diff): Block[] {
  if (!a.first && !b.first && differences.length === 0)
    return [paragraph(`${a.name} and ${b.name} tell the same story.`)];
  const firsts = [a, b].map(({ name, first }) =>
    first
      ? [name, `#${first.seq}`, [first.text, ...first.rolls.map(({ text }) => text)].join(": ")]
      : [name, "", "nothing more"],
  );
  const rollRows = rolls.map(({ party, same, onlyA, onlyB }) => [
    party,
    onlyA + onlyB === 0
      ? `unchanged, roll for roll (${counted(same, "roll")})`
      : `${counted(same, "roll")} the same; ${onlyA} only on ${a.name}, ${onlyB} only on ${b.name}`,
  ]);
  return [
    heading(sameUpTo === 0 ? "They part at the start" : `They part after event #${sameUpTo}`),
    grid([], firsts),
    heading("The worlds"),
    differences.length > 0
      ? displayDifferences(a.name, b.name, differences)
      : paragraph("They do not differ."),
    ...(rollRows.length > 0 ? [heading("Rolls since the fork"), grid([], rollRows)] : []),
  ];
}
