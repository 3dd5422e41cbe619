import { type AuditedRoll, Rolls } from "@silvercord/core/answers/reads";
import type { RollEvent } from "@silvercord/core/audit/causes";
import { displayRolls } from "@silvercord/core/audit/display-rolls";
import { ROLL_FILTERS, RollFilter } from "@silvercord/core/audit/roll-filter";
import type { Calendar } from "@silvercord/core/base/calendar";
import { formatDate } from "@silvercord/core/base/game-time";
import { flag, integer, optional } from "@silvercord/core/catalogue/fields";
import type { StoredEvent } from "@silvercord/core/log/event";
import { DiceRolled, describeRoll } from "@silvercord/core/play/dice-rolled";
import { readEvent } from "@silvercord/core/read-event";
import { holds } from "@silvercord/core/timelines/lineage";
import { stringify } from "csv-stringify/sync";
import * as Effect from "effect/Effect";
import { tryCore } from "../../failure.ts";
import type { Stored } from "../../store/database.ts";
import { LAST_POSSIBLE_SEQ, selectBefore } from "../../store/events.ts";
import { audienceFor, campaignOf, openTimeline, timelineNamer } from "../open-timeline.ts";
import { defineRead, type Operation } from "../operation.ts";
import { worldAt } from "../worlds.ts";

const PAGE = 30;
const MAX_PAGE = 10_000;
const ROWS_READ_AT_ONCE = 500;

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
      const { parties: party, characters: character, calendar } = yield* worldAt(history);
      const person = campaign.members.map(({ name }) => ({ id: name, name }));
      const filter = yield* tryCore(() => new RollFilter(filters, { person, party, character }));
      // The statistics library is large, and no other command needs it.
      const { FaceCounter } = yield* Effect.promise(() => import("@silvercord/core/audit/fairness"));
      const faces = new FaceCounter();
      const page: RollEvent[] = [];
      const isEverywhere = call.timeline === undefined && at === undefined;
      let count = 0;
      let hasMore = false;

      yield* visitRolls(call.campaign.id, listOnly ? before : LAST_POSSIBLE_SEQ, (roll) => {
        const isInScope = isEverywhere || (holds(history.lineage, roll) && roll.seq <= (at ?? roll.seq));
        if (!isInScope || !sees(roll) || !filter.admits(roll)) return undefined;
        count++;
        faces.add(roll.position, roll.data);
        if (roll.position >= before) return undefined;
        if (all || csv || page.length < limit) page.push(roll);
        else hasMore = true;
        return hasMore && listOnly ? "stop" : undefined;
      });
      if (count === 0) yield* tryCore(() => filter.refuseUnknownNames());

      const timelineOf = timelineNamer(campaign, isEverywhere ? timelines : [history.timeline]);
      return {
        rolls: page.toReversed().map((roll) => audited(roll, timelineOf(roll), calendar)),
        earlier: (hasMore ? page.at(-1)?.position : undefined) ?? null,
        count: listOnly ? null : count,
        fairness: listOnly ? null : faces.fairness(),
      };
    }),
  display: displayRolls,
  download: (answer, { csv }) => (csv ? { mediaType: "text/csv", text: asCsv(answer.rolls) } : undefined),
});

/** Hands over the rolls of every line, newest first. */
function visitRolls(
  campaign: number,
  before: number,
  visit: (roll: RollEvent) => "stop" | undefined,
): Stored<void> {
  return Effect.gen(function* () {
    for (let cursor: number | undefined = before; cursor !== undefined; yield* Effect.yieldNow) {
      const rows: StoredEvent[] = yield* selectBefore(campaign, cursor, DiceRolled.type, ROWS_READ_AT_ONCE);
      const isStopped = yield* tryCore(() =>
        rows
          .map(readEvent)
          .filter(DiceRolled.is)
          .some((roll) => visit(roll) === "stop"),
      );
      cursor = isStopped ? undefined : rows.at(-1)?.position;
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

const COLUMNS: Readonly<Record<string, (roll: AuditedRoll) => string | number | null | undefined>> = {
  event: (roll) => roll.seq,
  timeline: (roll) => roll.timeline,
  recorded: (roll) => roll.recordedAt,
  game_date: (roll) => roll.date,
  game_session: (roll) => roll.gameSession,
  person: (roll) => roll.actor,
  party: (roll) => roll.party?.name,
  character: (roll) => roll.character?.name,
  purpose: (roll) => roll.purpose,
  about: (roll) => roll.about,
  dice: (roll) => roll.dice,
  // In brackets, or a spreadsheet would read "7 2 4" as a date.
  faces: (roll) => `[${roll.faces.join(" ")}]`,
  total: (roll) => roll.total,
  target: (roll) => roll.target?.value,
  row: (roll) => roll.row?.text,
  source: (roll) => roll.source,
  hidden: (roll) => (roll.hidden ? "yes" : "no"),
};

function asCsv(rolls: readonly AuditedRoll[]): string {
  const rows = rolls.map((roll) => Object.values(COLUMNS).map((cell) => cell(roll)));
  // A negative total is a number, and must not be quoted as the formula that it starts like.
  const number = (value: number): { value: string; escape_formulas: false } => ({
    value: String(value),
    escape_formulas: false,
  });
  return stringify([Object.keys(COLUMNS), ...rows], { bom: true, escape_formulas: true, cast: { number } });
}
