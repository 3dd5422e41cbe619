import * as Schema from "effect/Schema";
import { defineCommand } from "../../engine/catalogue/commands.ts";
import { date, flag, optional, text } from "../../engine/catalogue/fields.ts";
import { defineEvent } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { followOwnParty } from "../roster/players.ts";
import { partyField, type RosterWorld } from "../roster/roster.ts";
import { roster } from "../roster/system.ts";

export const NoteWritten = defineEvent("NoteWritten", Schema.Struct({ text: Schema.String }), {
  isAuthorsSecret: true,
  tell: ({ text }) => ({ text: `Note: ${text}`, quote: text }),
});

const note = defineCommand({
  name: "note",
  summary: "Write a note in the log",
  role: "player",
  positionals: ["text"],
  fields: {
    text: text("What to write"),
    secret: flag("Keep it from the players"),
    party: optional(
      partyField("Whose story it is in; by default your game session's party, or your only one"),
    ),
    date: optional(date("A past date for it; by default that party's own")),
  },
  run(play: Play<RosterWorld>, { text, secret = false, party, date }) {
    if (party !== undefined) followOwnParty(play, party);
    if (date !== undefined) play.backdate(date);
    play.emit(NoteWritten.make({ text }, { hidden: secret }));
  },
});

export const notes: RuleSystem<RosterWorld> = {
  name: "notes",
  needs: [roster],
  commands: [note],
  events: [NoteWritten],
};
