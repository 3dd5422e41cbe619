import * as Schema from "effect/Schema";
import { defineCommand } from "../../engine/catalogue/commands.ts";
import { flag, text } from "../../engine/catalogue/fields.ts";
import { defineEvent } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";

export const NoteWritten = defineEvent("NoteWritten", Schema.Struct({ text: Schema.String }), {
  tell: ({ text }) => ({ text: `Note: ${text}`, quote: text }),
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

export const notes: RuleSystem<unknown> = { name: "notes", commands: [note], events: [NoteWritten] };
