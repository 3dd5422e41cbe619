import * as Schema from "effect/Schema";
import { Unset, withUnset } from "../../engine/catalogue/unset.ts";
import { defineEvent } from "../../engine/log/fact.ts";
import { Ref } from "../../text/names.ts";
import { capitalised, grouped, listOf } from "../../text/words.ts";
import { leyRule } from "../foundation/credits.ts";
import { thePlane } from "../foundation/planes/planes.ts";
import { describeSchedule, Period } from "../foundation/schedule.ts";
import { describePoint, LeyLine } from "./lines.ts";

/** A new line, or the whole of what a known one now is. */
export const LeyLineRecorded = defineEvent(
  "LeyLineRecorded",
  Schema.Struct({ ...LeyLine.fields, plane: Ref, joins: Schema.Array(Ref), unset: Unset }),
  {
    hidden: true,
    tell: ({ name, km, plane, joins, known, unset }) =>
      withUnset(
        `${capitalised(name)} is a ley line of ${grouped(km)} km on ${thePlane(plane)}` +
          `${joins.length > 0 ? `, in tune with ${listOf(joins.map(thePlane))}` : ""}${known ? ". The players know of it" : ""}`,
        unset,
        { joins: "planes joined" },
      ),
  },
);

export const LeyLineScheduled = defineEvent(
  "LeyLineScheduled",
  Schema.Struct({ line: Ref, periods: Schema.Array(Period), at: Schema.Int }),
  {
    hidden: true,
    tell: ({ line, periods, at }, { calendar }) =>
      `${capitalised(line.name)} is ${describeSchedule(periods, at, calendar)}`,
  },
);

const Change = Schema.Struct({ line: Ref, at: Schema.Int });
const COME_AND_GO = leyRule(
  "Planes drift in and out of tune, and a line can be ridden only while it is active.",
);

export const LeyLineWoke = defineEvent("LeyLineWoke", Change, {
  hidden: true,
  tell: ({ line }) => ({ text: `The ley line ${line.name} wakes`, tone: "notable" }),
  rule: COME_AND_GO,
});

export const LeyLineLapsed = defineEvent("LeyLineLapsed", Change, {
  hidden: true,
  tell: ({ line }) => `The ley line ${line.name} lapses`,
  rule: COME_AND_GO,
});

/** A new nexus, or all the lines that now meet at a known one. */
export const NexusFound = defineEvent(
  "NexusFound",
  Schema.Struct({ nexus: Schema.String, points: Schema.Array(Schema.Struct({ line: Ref, km: Schema.Int })) }),
  {
    hidden: true,
    tell: ({ points }) => `A nexus joins ${listOf(points.map(({ line, km }) => describePoint(line, km)))}`,
  },
);

export const NexusLeft = defineEvent("NexusLeft", Schema.Struct({ line: Ref, km: Schema.Int }), {
  hidden: true,
  tell: ({ line, km }) => `There is no longer a nexus at ${describePoint(line, km)}`,
});

export const LeyLineRemoved = defineEvent("LeyLineRemoved", Schema.Struct({ line: Ref }), {
  hidden: true,
  tell: ({ line }) => `The ley line ${line.name} is removed`,
});
