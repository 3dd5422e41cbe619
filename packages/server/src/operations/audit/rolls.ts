import {
  type Audience,
  type AuditedRoll,
  between,
  type Criterion,
  criteriaFor,
  DiceRolled,
  displayRolls,
  eventRef,
  extended,
  firstThrowOf,
  flag,
  formatDate,
  holds,
  inStage,
  integer,
  optional,
  passes,
  ROLL_FILTERS,
  type RollEvent,
  Rolls,
} from "@silvercord/core/engine";
import * as Effect from "effect/Effect";
import * as Struct from "effect/Struct";
import { tryCore } from "../../failure.ts";
import { correctionsIn } from "../../log/corrections.ts";
import { type Events, eventsAtPositions, seqOf, visitEvents } from "../../log/history.ts";
import { type RollVisitor, visitRolls } from "../../log/roll-index.ts";
import type { Work } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import { LAST_POSSIBLE_SEQ, selectEvent } from "../../store/events.ts";
import type { CampaignRow } from "../../store/tables.ts";
import { audienceFor, campaignOf, knownWorld, openTimeline, timelineNamer } from "../open-timeline.ts";
import { defineRead, type Operation } from "../operation.ts";
import { OnceEach } from "./once-each.ts";
import { asCsv } from "./rolls-csv.ts";

const PAGE = 30;
const MAX_PAGE = 10_000;
/** The rolls are read, described and written out. */
const STAGES_OF_CSV = 3;

export const rolls: Operation = defineRead({
  name: "rolls",
  summary: "Audit the rolls of every timeline, or of one with --timeline, and test the dice",
  role: "observer",
  fields: {
    ...ROLL_FILTERS,
    all: flag("Every roll, not just the latest page"),
    limit: optional(integer(`Rolls on a page; ${PAGE} by default`, 1, MAX_PAGE)),
    before: optional(integer("The page before this cursor", 1, LAST_POSSIBLE_SEQ)),
    listOnly: flag("Leave out the count and the tests, which read every roll"),
    csv: flag("Every roll as CSV, for a spreadsheet"),
    at: optional(eventRef("Only this timeline's rolls, up to this event", 0, LAST_POSSIBLE_SEQ)),
  },
  answer: Rolls,
  run: (call, { all, limit = PAGE, before = LAST_POSSIBLE_SEQ, listOnly, csv, at, ...filters }) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const campaign = yield* campaignOf(call);
      const { sees, timelines } = yield* audienceFor(call);
      const world = yield* knownWorld(call, yield* worldAt(history));
      const people = campaign.members.map(({ name }) => ({ id: name, name }));
      const corrections = yield* correctionsIn(call.campaign.id, campaign);
      const criteria = yield* tryCore(() => criteriaFor(filters, world, people, corrections));
      // The statistics library is large, and no other command needs it.
      const { FaceCounter } = yield* Effect.promise(() => import("@silvercord/core/engine/fairness"));
      const faces = new FaceCounter();
      const page: RollEvent[] = [];
      const isEverywhere = call.timeline === undefined && at === undefined;
      const lineage = between(history.lineage, 1, yield* seqOf(history, at ?? history.head.seq));
      const stages = csv ? STAGES_OF_CSV : all ? 2 : 1;
      const reading = inStage(call.progress, 0, stages);
      const describing = inStage(stages > 1 ? call.progress : undefined, 1, stages);
      let count = 0;
      let hasMore = false;

      const list: RollVisitor = (roll) => {
        const source = corrections.sourceOf(roll);
        count++;
        if ((source === "engine" || source === "physical") && corrections.wasThrown(roll))
          faces.add(roll.data, source);
        if (roll.position >= before) return undefined;
        if (all || csv || page.length < limit) page.push(roll);
        else hasMore = true;
        return hasMore && listOnly ? "stop" : undefined;
      };
      const once = new OnceEach((roll) => holds(lineage, roll), list);
      const visit: RollVisitor = (roll) => {
        reading(call.campaign.position - roll.position, call.campaign.position);
        const isListed = (isEverywhere || holds(lineage, roll)) && sees(roll) && passes(roll, criteria);
        return isListed ? once.visit(roll) : undefined;
      };
      // One timeline has each roll once. Across them, a page must know which copies the later pages have listed.
      const start = listOnly && !isEverywhere ? before : LAST_POSSIBLE_SEQ;
      yield* !isEverywhere && criteria.length === 0
        ? visitOwnRolls({ ...history, lineage }, start, visit)
        : visitRolls(call.campaign, criteria[0]?.tags, start, visit);
      once.finish();
      if (count === 0) yield* refuseUnusedNames(call.campaign, criteria, sees);

      const timelineOf = timelineNamer(campaign, isEverywhere ? timelines : [history.timeline]);
      const firsts = yield* eventsAtPositions(
        call.campaign.id,
        page.filter(({ data }) => data.source === "carried").map(firstThrowOf),
      );
      const audited = (roll: RollEvent): AuditedRoll =>
        extended(Struct.pick(roll, ["position", "seq", "ref", "gameTime", "actor", "hidden"]), {
          timeline: timelineOf(roll),
          date: formatDate(roll.gameTime, world.calendar),
          recordedAt: (firsts.get(firstThrowOf(roll)) ?? roll).recordedAt,
          gameSession: roll.gameSession ?? null,
          ...corrections.audited(roll, sees),
        });
      return {
        rolls: page.toReversed().map((roll, index) => {
          describing(index, page.length);
          return audited(roll);
        }),
        earlier: (hasMore ? page.at(-1)?.position : undefined) ?? null,
        count: listOnly ? null : count,
        fairness: listOnly ? null : faces.fairness(),
      };
    }),
  display: displayRolls,
  downloads: ["text/csv"],
  download: (answer, { csv }, { progress }) =>
    csv
      ? { mediaType: "text/csv", text: asCsv(answer.rolls, inStage(progress, 2, STAGES_OF_CSV)) }
      : undefined,
});

/** A timeline's own rolls, without passing over those of all the others. */
function visitOwnRolls(history: Events, before: number, visit: RollVisitor): Work<void> {
  return Effect.flatMap(selectEvent(history.campaignId, { position: before }), (cursor) => {
    const last = cursor && holds(history.lineage, cursor) ? cursor.seq - 1 : LAST_POSSIBLE_SEQ;
    return visitEvents(history, { type: DiceRolled.type, newestFirst: true, last }, (event) =>
      DiceRolled.is(event) ? visit(event) : undefined,
    );
  });
}

/** After a search that found nothing, refuses a name that nobody has or had, as far as the caller can see. */
function refuseUnusedNames(
  campaign: CampaignRow,
  criteria: readonly Criterion[],
  sees: Audience["sees"],
): Work<void> {
  return Effect.gen(function* () {
    for (const { tags, refuseIfUnused } of criteria) {
      if (!refuseIfUnused) continue;
      let isUsed = false;
      yield* visitRolls(campaign, tags, LAST_POSSIBLE_SEQ, (roll) => {
        isUsed = sees(roll) && passes(roll, [{ tags }]);
        return isUsed ? "stop" : undefined;
      });
      if (!isUsed) yield* tryCore(refuseIfUnused);
    }
  });
}
