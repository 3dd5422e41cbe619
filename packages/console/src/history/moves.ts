// What a DM can do with a moment of history. Each opens a form that previews the result.
import { Why } from "@silvercord/core/engine";
import type { StoryRoll } from "@silvercord/core/text";
import { html } from "lit";
import { asFailure, Failure, request, urlOf } from "../api/requests.ts";
import { changesFrom } from "../commands/draft.ts";
import { openCommand } from "../commands/open.ts";
import { asFlags, commandIn, wordsOfLine } from "../commands/words.ts";
import { rollChip } from "../ui/blocks.ts";
import { toast } from "../ui/toasts.ts";
import { commandWords } from "./reports.ts";

export function rewindTo(seq: number): void {
  openCommand({ name: "rewind", values: { seq }, asks: ["as"] });
}

export function branchAt(at: number | undefined): void {
  openCommand({ name: "branch", values: { at }, asks: ["name"] });
}

/** Without an event, the user's own last command. */
export function undo(seq?: number): void {
  const which = seq === undefined ? "your last command" : "the command behind this line";
  const intro = html`<p class="lead">Take out ${which}. What came after is retold without it.</p>`;
  openCommand({ name: "undo", intro, values: { seq }, asks: [] });
}

export function whatIf(roll: StoryRoll): void {
  const intro = html`<p class="narration">${roll.about} ${rollChip(roll)}</p>
    <p class="lead">Make a timeline in which this roll came out differently. This one is left as it is.</p>`;
  const plan = { intro, values: { seq: roll.seq }, asks: ["faces", "as"], submit: "Make the timeline" };
  openCommand({ name: "whatif", ...plan });
}

export function correctRoll(roll: StoryRoll): void {
  const intro = html`<p class="narration">${roll.about} ${rollChip(roll)}</p>
    <p class="lead">Say what the dice really showed. What came after is retold, on this timeline.</p>`;
  const plan = {
    title: "Correct a roll",
    intro,
    values: { seq: roll.seq },
    asks: ["faces"],
    submit: "Correct",
  };
  openCommand({ name: "amend", ...plan });
}

/** Opens a past command's own form, as it was filled in, and amends whatever is changed there. */
export async function correctCommand(seq: number): Promise<void> {
  const why = await request(Why, urlOf({ name: "why", input: { seq } })).catch(asFailure);
  if (why instanceof Failure) return toast(why.message);
  const given = commandIn(wordsOfLine(why.command.said));
  if (!given) return openCommand({ name: "amend", values: { seq } });
  openCommand({
    name: given.entry.name,
    title: "Correct a command",
    intro: html`<p class="lead">${commandWords(why.command)}</p>`,
    values: given.values,
    submit: "Correct",
    call: (values) => {
      const changes = asFlags(changesFrom(given.values, values));
      // With nothing changed yet, the preview is of the command as it stands.
      return { name: "amend", input: { seq, words: changes.length > 0 ? changes : asFlags(values) } };
    },
  });
}
