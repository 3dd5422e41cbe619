import { Calendar, findCommand, formatDate, optional, text, Written } from "@silvercord/core/engine";
import { displayCalendar, PUT_CALENDAR } from "@silvercord/core/tabletop";
import { footnote, heading, paragraph } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Equal from "effect/Equal";
import * as Schema from "effect/Schema";
import { tryCore } from "../../failure.ts";
import { withEngine } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import { defineWrite, type Operation } from "../operation.ts";
import { written } from "../write-result.ts";
import { fileFields, PREVIEW_NOTE } from "./file-fields.ts";
import { openForWriting, playCommand, unusedDiceNotices } from "./playing.ts";

export const importCalendar: Operation = defineWrite({
  name: "calendar import",
  summary:
    "Take the calendar from the JSON of Foundry's Simple Calendar, Obsidian's Calendarium or Fantasy-Calendar",
  role: "dm",
  takesFile: true,
  fields: {
    ...fileFields("What the exported file holds"),
    today: optional(text("What the date is; by default the file's current date", 200)),
    name: optional(text("Which calendar, by name or number, in a file that has several", 200)),
  },
  answer: Schema.Struct({
    ...Written.fields,
    preview: Schema.Boolean,
    /** Whose file it is. */
    tool: Schema.String,
    calendar: Calendar,
    now: Schema.Int,
    date: Schema.String,
    /** What the file has that the calendar does not, in phrases. */
    leftOut: Schema.Array(Schema.String),
  }),
  run: (call, { text, file, preview = false, ...choices }) =>
    Effect.gen(function* () {
      const { readCalendarFile } = yield* Effect.promise(() => import("@silvercord/core/tabletop/files"));
      const world = yield* worldAt(yield* openForWriting(call));
      const read = yield* tryCore(() => readCalendarFile(text, world.now, choices));
      const input = { calendar: JSON.stringify(read.calendar), ...(file && { from: file }) };
      const notices: string[] = [];
      if (Equal.equals(read.calendar, world.calendar))
        notices.push("The campaign has that calendar already.");
      else if (preview)
        notices.push(
          ...(yield* withEngine(
            (engine) => findCommand(engine, PUT_CALENDAR).doubts?.(world, input, call.actor) ?? [],
          )),
        );
      else {
        const played = yield* playCommand({ ...call, input }, PUT_CALENDAR);
        notices.push(...played.notices, ...unusedDiceNotices(played.unusedDice));
      }
      const date = formatDate(world.now, read.calendar);
      return { ...(yield* written(call, notices)), ...read, preview, now: world.now, date };
    }),
  display: ({ tool, calendar, now, leftOut, notices, preview }) => [
    heading(`The calendar from ${tool}`),
    ...(leftOut.length > 0 ? [paragraph(`Left out: ${leftOut.join("; ")}.`, "notable")] : []),
    ...displayCalendar(calendar, now, preview ? "It would be" : "It is"),
    ...notices.map(footnote),
    ...(preview ? [PREVIEW_NOTE] : []),
  ],
});
