import * as Schema from "effect/Schema";
import { flag, text } from "../../engine/catalogue/fields.ts";
import { defineEvent } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import { defineCommand, type RuleSystem } from "../../engine/rule-system.ts";

export const NoteWritten = defineEvent("NoteWritten", Schema.Struct({ text: Schema.String }), {
  tell: ({ text }) => `Note: ${text}`,
});

const note = defineCommand({
  name: "note",
  summary: "Write a note in the log",
  role: "player",
  positionals: ["text"],
  fields: { text: text("What to write"), secret: flag("Keep it from the players") },
  run(play: Play<unknown>, { text, secret = false }) {
    play.emit(NoteWritten.make({ text }, { hidden: secret }));
  },
});

export const notes: RuleSystem<unknown> = { commands: [note], events: [NoteWritten] };
