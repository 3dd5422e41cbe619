import {
  alteredBy,
  askingRoller,
  type Change,
  commandsIn,
  type Draft,
  draftsOf,
  type Engine,
  engineRoller,
  type Fact,
  type GivenDice,
  givenDice,
  inStage,
  type Move,
  partiesIn,
  type Recorded,
  type Reported,
  type ReportPlan,
  type Retelling,
  type Retold,
  type Roller,
  rehearse,
  retellAndReport,
  saysTheSame,
  tableChanges,
} from "@silvercord/core/engine";
import { grouped } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { hmac } from "../../crypto.ts";
import { fail, tryCore } from "../../failure.ts";
import { currentKeys } from "../../log/dice-keys.ts";
import { type History, readOnward } from "../../log/history.ts";
import { CurrentEngine, type Work } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import type { WriteCall } from "../operation.ts";
import { unusedDiceNotices } from "../play/playing.ts";
import { written } from "../write-result.ts";
import { forkAfter, makeTimeline, openLine, requireFreeName, spareName } from "./forks.ts";
import { confirmTouching, moveTimeline, noticesOfTables, otherTables } from "./moves.ts";

export interface Plan {
  readonly history: History;
  /** The first event of the first command to be retold. */
  readonly from: number;
  /** The commands from there on, if the change was worked out on them. */
  readonly commands?: readonly Recorded[];
  readonly change: Change;
  /** Events that go into the log before the new line. They wait until all is worked out, so that no lock is held meanwhile. */
  readonly ahead?: { readonly count: number; readonly write: Work<void> } | undefined;
  /** What the campaign's own log is to say of the new line. */
  readonly noteOn?: (line: number) => Fact;
  /** With a name it becomes a new timeline. Otherwise it moves the one that it changes. */
  readonly outcome: { readonly newTimeline: string } | { readonly move: Exclude<Move, "rewind" | "promote"> };
  /** Real dice for the rolls that have no original. */
  readonly dice: readonly string[];
  readonly reason?: string | undefined;
  readonly preview?: boolean | undefined;
}

export const MAX_EVENTS_RETOLD = 250_000;

/** Reading, retelling and writing. */
export const RETELLING_STAGES = 3;

/** Marks given dice as being for a new roll, where unmarked ones correct an old one. */
export const NEW_ROLL = "new:";

/** Retells a history from one command on, to a new line. */
export function retellHistory(call: WriteCall, plan: Plan): Work<Retold> {
  return Effect.flatMap(rewrite(call, plan), ({ notices, timeline, report }) =>
    Effect.map(written(call, notices, timeline), (answer) => ({
      ...answer,
      preview: plan.preview ?? false,
      report,
    })),
  );
}

export interface Rewritten extends Reported {
  readonly notices: readonly string[];
  /** The name of the timeline that has the result, unless nothing was written. */
  readonly timeline?: string;
}

/** The same, for a caller that has more to record before it answers. */
export function rewrite(call: WriteCall, plan: Plan): Work<Rewritten> {
  const { history, from, outcome, reason, preview = false, ahead } = plan;
  const { writer } = call;
  return Effect.gen(function* () {
    if ("newTimeline" in outcome) yield* requireFreeName(writer, outcome.newTimeline);
    // The event that opens the new line comes first, and its position is the line's id.
    const line = writer.nextPosition + (ahead?.count ?? 0);
    const reportPlan = yield* prepare(call, plan, line + 1);
    if (preview) {
      const rehearsed = yield* tryCore(() => rehearse(reportPlan));
      const reached = "move" in outcome ? noticesOfTables(call, rehearsed.report.tables) : [];
      return { ...rehearsed, notices: [...reached, ...unusedDiceNotices(rehearsed.retelling.unusedDice)] };
    }

    const inHalf = (half: number): ReportPlan => ({
      ...reportPlan,
      progress: inStage(reportPlan.progress, half, 2),
    });
    const notices = "move" in outcome ? [...(yield* confirm(call, history, outcome.move, inHalf(0)))] : [];
    const keyed = engineRoller(hmac, yield* currentKeys(writer), line);
    const dice = yield* tryCore(() => newRolls(call, plan, reportPlan.engine, keyed));
    const reported = yield* tryCore(() => retellAndReport(inHalf(1), dice.roller, keyed));
    const { retelling } = reported;
    if ("move" in outcome && changesNothing(reportPlan, retelling))
      return { ...reported, notices: ["That is the command as it stands, so nothing was written."] };
    const parent = yield* forkAfter(history, from - 1);
    if (ahead) yield* ahead.write;
    const head = yield* openLine(writer, parent);
    if (head.line !== line)
      throw new Error("A retelling was worked out for another line. Nothing was written");
    yield* writer.append(
      head,
      reportPlan.world,
      { drafts: draftsOf(retelling), world: retelling.world },
      inStage(call.progress, 2, RETELLING_STAGES),
    );
    notices.push(...unusedDiceNotices([...retelling.unusedDice, ...dice.unused()]));
    if ("newTimeline" in outcome) {
      yield* makeTimeline(writer, outcome.newTimeline, line, "what-if", reason, history.head);
      if (plan.noteOn) yield* writer.record(plan.noteOn(line));
      return { ...reported, notices, timeline: outcome.newTimeline };
    }
    const keptAs = spareName(writer, `before-${outcome.move}`);
    yield* moveTimeline(writer, history, line, { by: outcome.move, keptAs, reason });
    if (plan.noteOn) yield* writer.record(plan.noteOn(line));
    notices.push(`The history as it was is kept as the archived timeline ${keptAs}.`);
    return { ...reported, notices, timeline: history.timeline.name };
  });
}

function prepare(
  { writer, progress }: WriteCall,
  { history, from, commands, change, outcome }: Plan,
  firstPosition: number,
): Work<ReportPlan> {
  return Effect.gen(function* () {
    if (history.head.seq - from >= MAX_EVENTS_RETOLD) {
      const limit = grouped(MAX_EVENTS_RETOLD);
      return yield* fail(
        `A retelling can go back at most ${limit} events. Branch from there instead.`,
        "too-large",
      );
    }
    return {
      engine: yield* CurrentEngine,
      played: yield* worldAt(history),
      world: yield* worldAt(history, from - 1),
      commands:
        commands ?? commandsIn(yield* readOnward(history, from, inStage(progress, 0, RETELLING_STAGES))),
      change: { ...change, isWhatIf: "newTimeline" in outcome },
      revealed: new Set(writer.campaign.revealed),
      firstPosition,
      progress: inStage(progress, 1, RETELLING_STAGES),
    };
  });
}

/** It is rehearsed only where there is another table that it could reach. */
function confirm(call: WriteCall, history: History, by: Move, plan: ReportPlan): Work<readonly string[]> {
  const { played, commands } = plan;
  const everyTable = tableChanges(
    played,
    commands.map(({ given }) => given),
    partiesIn(played).map(({ id }) => id),
  );
  if (call.yes || otherTables(call, everyTable).length === 0) return Effect.succeed([]);
  return Effect.flatMap(
    tryCore(() => rehearse(plan)),
    ({ report }) => confirmTouching(call, history, by, alteredBy(report), report.tables),
  );
}

function changesNothing(
  { change: { amended }, commands: [first] }: ReportPlan,
  { retold }: Retelling,
): boolean {
  const [played, told] = [first ? [first.given, ...first.events] : [], retold[0]?.drafts ?? []];
  const isAlike = (event: Draft, other: Draft | undefined): boolean =>
    other !== undefined && event.hidden === other.hidden && saysTheSame(event, other);
  return (
    amended !== undefined &&
    played.length === told.length &&
    played.every((event, index) => isAlike(event, told[index]))
  );
}

function newRolls({ ask }: WriteCall, { dice, change }: Plan, { rules }: Engine, keyed: Roller): GivenDice {
  const mark = change.amended ? NEW_ROLL : "";
  const asking: Roller = (roll) => askingRoller({ ...roll, purpose: mark + roll.purpose });
  return givenDice(
    dice.map((each) => each.replace(NEW_ROLL, "")),
    rules.purposes,
    ask ? asking : keyed,
    keyed,
  );
}
