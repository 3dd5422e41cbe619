import {
  CommandGiven,
  CopyChainKept,
  CopyEventKept,
  displayMerge,
  firstPositionOf,
  inStage,
  lastShared,
  list,
  Merged,
  MergeSettled,
  namesOf,
  type OnProgress,
  optional,
  type PlannedMerge,
  planMerge,
  type Side,
  sidesOf,
  text,
  unsettledIn,
} from "@silvercord/core/engine";
import {
  type Block,
  counted,
  footnote,
  listOf,
  lookUp,
  paragraph,
  sameName,
  shortened,
  suggestion,
  withRemedy,
} from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail } from "../../failure.ts";
import { findByOrigin, type History } from "../../log/history.ts";
import { type Work, withEngine } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import { previewField, reasonField, sessionField } from "../fields.ts";
import { openTimeline } from "../open-timeline.ts";
import { defineWrite, type Operation, type WriteCall } from "../operation.ts";
import { openForWriting } from "../play/playing.ts";
import { revelationOf } from "../sharing/reveal.ts";
import { written } from "../write-result.ts";
import { keepCopy, keepingOf, keysRevealedBy } from "./copy-keeping.ts";
import { type Other, otherInCopy } from "./copy-source.ts";
import { rewrite } from "./retelling.ts";
import { sideAfter, sourceOf } from "./sides.ts";

const MOST_CONFLICTS_NAMED = 5;

export const merge: Operation = defineWrite({
  name: "merge",
  summary: "Bring in what another timeline, or a copy of this campaign, has played since the two parted",
  role: "dm",
  positionals: ["name"],
  fields: {
    name: optional(
      text("The timeline to merge. With a file, one of the copy's; by default its main one", 120),
    ),
    party: optional(text("Only what was played with this party", 120)),
    session: sessionField,
    ours: optional(list(text("Settle this conflict, or all, for this side", 200))),
    theirs: optional(list(text("Settle this conflict, or all, for the other side", 200))),
    both: optional(list(text("Settle this conflict, or all, by playing both sides", 200))),
    leaveOut: optional(list(text("Leave out this command, by its ref or number on the other side", 40))),
    reason: reasonField,
    preview: previewField,
  },
  answer: Merged,
  run: (call, { name, reason, preview = false, ...choices }) =>
    Effect.gen(function* () {
      const { writer, copy, actor } = call;
      const inQuarter = (quarter: number): OnProgress => inStage(call.progress, quarter, 4);
      const reading = { ...call, progress: inQuarter(0) };
      const history = yield* openForWriting(call);
      const keeping = copy && (yield* keepingOf(writer, copy));
      const other = yield* copy && keeping
        ? otherInCopy(reading, history, copy, keeping, name)
        : otherTimeline(reading, history, name);
      const { source, fork, sides } = other;
      const [world, played] = [yield* worldAt(history, fork), yield* worldAt(history)];
      const ahead = copy && keeping && keepCopy(writer, copy, keeping);
      const firstPosition = writer.nextPosition + (ahead?.count ?? 0);
      const planned = yield* withEngine((engine) =>
        planMerge({ engine, world, played, sides, firstPosition, progress: inQuarter(1), ...choices }),
      );
      const { commands, change, hasNews, settled, kept, notices: ofPlan, ...told } = planned;
      if (!preview) yield* refuseUnsettled(planned);

      const lands = hasNews && !preview;
      const retelling = { ...call, progress: inStage(call.progress, 1, 2) };
      const { report, brought, notices } = yield* rewrite(retelling, {
        history,
        from: commands[0]?.given.seq ?? history.head.seq + 1,
        commands,
        change,
        outcome: { move: "merge" },
        dice: call.dice,
        reason,
        preview: !lands,
        ahead,
        noteOn: (line) => MergeSettled.make({ line, source, by: actor.name, settled, kept }),
      });
      const all = [
        ...(hasNews ? [] : [`${source} has played nothing that is not here already.`]),
        ...ofPlan,
        ...other.notices,
        ...noticesOfAuthors(call, planned),
        ...(yield* bringRevelations(call, other, planned, preview)),
        ...(yield* bringKeys(call, preview)),
        ...notices,
      ];
      const answer = yield* written(call, all, history.timeline.name);
      const events = answer.events.filter((event) => !CopyEventKept.is(event) && !CopyChainKept.is(event));
      return { ...answer, events, preview, report, source, ...told, brought };
    }),
  display: displayMerged,
});

function otherTimeline(call: WriteCall, history: History, name: string | undefined): Work<Other> {
  return Effect.gen(function* () {
    if (name === undefined)
      return yield* fail(
        { message: "Say what to merge: a timeline's name, or an export with --file.", field: "name" },
        "usage",
      );
    if (/\.jsonl$/i.test(name) && !lookUp(namesOf(call.writer.campaign.timelines), name))
      return yield* fail(
        withRemedy(`There is no timeline called "${name}".`, "For a file", "merge", "--file", name),
        "not-found",
      );
    const other = yield* openTimeline(call, name);
    if (other.timeline.id === history.timeline.id)
      return yield* fail(`${other.timeline.name} cannot be merged into itself.`, "usage");
    const fork = lastShared(history.lineage, other.lineage);
    const sideOf = (each: History, stage: number): Work<Side> =>
      sideAfter(fork, sourceOf(call.writer.campaign, each, inStage(call.progress, stage, 2)));
    const sides = sidesOf(yield* sideOf(history, 0), yield* sideOf(other, 1));
    return { source: other.timeline.name, fork, sides, revealed: [], notices: [] };
  });
}

function refuseUnsettled(planned: PlannedMerge): Work<void> {
  const open = unsettledIn(planned);
  if (open.length === 0) return Effect.void;
  const named = open.slice(0, MOST_CONFLICTS_NAMED).map(({ key, text, choices }) => {
    const flags = listOf(
      choices.map(({ choice }) => `--${choice}`),
      "or",
    );
    return `${shortened(text, 300)} Settle "${key}" with ${flags}.`;
  });
  const rest = open.length > named.length ? [`And ${open.length - named.length} more.`] : [];
  const lead = `${counted(open.length, "conflict")} must be settled first, so nothing was merged. With --preview, each is told in full.`;
  return fail([lead, ...named, ...rest].join("\n"), "conflict");
}

function noticesOfAuthors({ copy, actor }: WriteCall, { incoming }: PlannedMerge): string[] {
  const authors = new Map(copy?.events.filter(CommandGiven.is).map((given) => [given.ref, given.actor]));
  const replaced = incoming.flatMap(({ ref, actor: name }) =>
    sameName(authors.get(ref) ?? name, name) ? [] : (authors.get(ref) ?? []),
  );
  const names = [...new Set(replaced)];
  return replaced.length > 0
    ? [
        `A file cannot speak for ${listOf(names)}, so ${counted(replaced.length, "command")} under ${names.length > 1 ? "those names" : "that name"} on the copy will stand under yours, ${actor.name}.`,
      ]
    : [];
}

/** What the players were shown on the copy stays shown, where it is on the timeline now. */
function bringRevelations(
  call: WriteCall,
  { revealed }: Other,
  { change }: PlannedMerge,
  preview: boolean,
): Work<string[]> {
  return Effect.gen(function* () {
    const history = yield* openTimeline(call);
    const coming = new Set(
      change.merged.theirs.flatMap(({ given, events }) => [given, ...events].map(firstPositionOf)),
    );
    let count = 0;
    for (const position of history.timeline.shared ? new Set(revealed) : []) {
      if (call.writer.campaign.revealed.includes(position)) continue;
      const event = yield* findByOrigin(history, position);
      if (event?.hidden && !preview) yield* call.writer.record(yield* revelationOf(history, event));
      if (event?.hidden || (preview && coming.has(position))) count++;
    }
    return count > 0
      ? [
          `What was revealed on the copy is revealed here too: ${counted(count, "line or roll", "lines or rolls")}.`,
        ]
      : [];
  });
}

function bringKeys({ writer, copy }: WriteCall, preview: boolean): Work<string[]> {
  if (!copy) return Effect.succeed([]);
  const { facts, notices } = keysRevealedBy(writer, copy);
  // Without the record of a copy, there is no roll for its keys to give.
  const wanted = preview || writer.campaign.copies.length > 0 ? facts : [];
  const told =
    wanted.length > 0
      ? [
          `The copy has revealed ${counted(wanted.length, "dice key")}, with which "verify" recomputes its rolls.`,
        ]
      : [];
  return Effect.as(
    Effect.forEach(preview ? [] : wanted, (fact) => writer.record(fact)),
    [...told, ...notices],
  );
}

function displayMerged(answer: Merged): Block[] {
  const { source, timeline, preview, notices, report, events } = answer;
  const hasLanded = events.some(MergeSettled.is);
  const open = unsettledIn(answer).length;
  const hasNews =
    hasLanded ||
    answer.incoming.length +
      answer.corrected.length +
      answer.leftOut.length +
      answer.conflicts.length +
      report.removed.length >
      0;
  return [
    ...(hasNews
      ? [
          paragraph(
            `${source} ${preview ? "would be" : "is"} merged into the timeline ${timeline}.`,
            "notable",
          ),
          ...displayMerge(answer, report),
        ]
      : []),
    ...notices.map((notice) => (hasNews ? footnote(notice) : paragraph(notice))),
    ...(open > 0
      ? [
          footnote(
            `${counted(open, "conflict")} to settle. To leave out one command, add --leave-out and its ref.`,
          ),
        ]
      : []),
    ...(preview ? [footnote("This is a preview. Nothing was written.")] : []),
    ...(hasLanded ? [suggestion("To take it back:", "undo", "--merge")] : []),
  ];
}
