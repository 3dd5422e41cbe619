import {
  type Audience,
  type AuditedRoll,
  between,
  type Calendar,
  type Criterion,
  criteriaFor,
  DiceRolled,
  describeRoll,
  displayRolls,
  flag,
  formatDate,
  holds,
  integer,
  optional,
  passes,
  ROLL_FILTERS,
  type RollEvent,
  Rolls,
} from "@silvercord/core/engine";
import * as Effect from "effect/Effect";
import { tryCore } from "../../failure.ts";
import { type Events, visitEvents } from "../../log/history.ts";
import { type RollVisitor, visitRolls } from "../../log/roll-index.ts";
import type { Work } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import { LAST_POSSIBLE_SEQ, selectEvent } from "../../store/events.ts";
import type { CampaignRow } from "../../store/tables.ts";
import { audienceFor, campaignOf, openTimeline, timelineNamer } from "../open-timeline.ts";
import { defineRead, type Operation } from "../operation.ts";
import { asCsv } from "./rolls-csv.ts";

const PAGE = 30;
const MAX_PAGE = 10_000;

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
    at: optional(integer("Only this timeline's rolls, up to this event", 0, LAST_POSSIBLE_SEQ)),
  },
  answer: Rolls,
  run: (call, { all, limit = PAGE, before = LAST_POSSIBLE_SEQ, listOnly, csv, at, ...filters }) =>
    Effect.gen(function* () {
      const history = yield* openTimeline(call);
      const campaign = yield* campaignOf(call);
      const { sees, timelines } = yield* audienceFor(call);
      const world = yield* worldAt(history);
      const people = campaign.members.map(({ name }) => ({ id: name, name }));
      const criteria = yield* tryCore(() => criteriaFor(filters, world, people));
      // The statistics library is large, and no other command needs it.
      const { FaceCounter } = yield* Effect.promise(() => import("@silvercord/core/engine/fairness"));
      const faces = new FaceCounter();
      const page: RollEvent[] = [];
      const isEverywhere = call.timeline === undefined && at === undefined;
      const lineage = between(history.lineage, 1, at ?? history.head.seq);
      let count = 0;
      let hasMore = false;

      const visit: RollVisitor = (roll) => {
        const isInScope = isEverywhere || holds(lineage, roll);
        if (!isInScope || !sees(roll) || !passes(roll, criteria)) return undefined;
        count++;
        faces.add(roll.position, roll.data);
        if (roll.position >= before) return undefined;
        if (all || csv || page.length < limit) page.push(roll);
        else hasMore = true;
        return hasMore && listOnly ? "stop" : undefined;
      };
      const start = listOnly ? before : LAST_POSSIBLE_SEQ;
      yield* !isEverywhere && criteria.length === 0
        ? visitOwnRolls({ ...history, lineage }, start, visit)
        : visitRolls(call.campaign, criteria[0]?.tags, start, visit);
      if (count === 0) yield* refuseUnusedNames(call.campaign, criteria, sees);

      const timelineOf = timelineNamer(campaign, isEverywhere ? timelines : [history.timeline]);
      return {
        rolls: page.toReversed().map((roll) => audited(roll, timelineOf(roll), world.calendar)),
        earlier: (hasMore ? page.at(-1)?.position : undefined) ?? null,
        count: listOnly ? null : count,
        fairness: listOnly ? null : faces.fairness(),
      };
    }),
  display: displayRolls,
  download: (answer, { csv }) => (csv ? { mediaType: "text/csv", text: asCsv(answer.rolls) } : undefined),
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

function audited(roll: RollEvent, timeline: string | null, calendar: Calendar): AuditedRoll {
  const { position, seq, gameTime, recordedAt, actor, gameSession = null, hidden, data } = roll;
  return {
    position,
    seq,
    timeline,
    gameTime,
    date: formatDate(gameTime, calendar),
    recordedAt,
    actor,
    gameSession,
    hidden,
    ...data,
    shown: describeRoll(data),
  };
}
