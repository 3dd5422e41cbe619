// What a DM can do with a moment of history. Each opens a form that previews the result.

import { Why } from "@silvercord/core/engine";
import { type StoryRoll, sameName, shortened, wordsOfLine } from "@silvercord/core/text";
import { html } from "lit";
import { asFailure, Failure, request, urlOf } from "../api/requests.ts";
import type { EventName } from "../app/address.ts";
import { gameSessions, membership } from "../app/known.ts";
import { changesFrom, emptiedFrom } from "../commands/draft.ts";
import { titleOf } from "../commands/labels.ts";
import { openCommand } from "../commands/open.ts";
import { chooseCommand, isStoredImport } from "../commands/palette.ts";
import { asFlags, commandIn } from "../commands/words.ts";
import { rollChip } from "../ui/blocks.ts";
import { toast } from "../ui/toasts.ts";
import { commandWords } from "./reports.ts";
import { type Caution, cautionAbout } from "./watched-event.ts";

/** What every retelling can be given. */
export const RETELLING_FIELDS = ["reason", "as"];

export function rewindTo(seq: EventName): void {
  openCommand({ name: "rewind", values: { seq }, asks: ["reason", "as"] });
}

export function branchAt(at: EventName | undefined): void {
  const caution = cautionAbout(at, ({ event, command }) =>
    event.seq === command.lastSeq
      ? undefined
      : {
          text: `This is in the middle of a command, so the branch starts before all of it: ${commandWords(command)}`,
          label: "Branch after it instead",
          open: () => branchAt(command.lastSeq),
        },
  );
  const intro = html`<p class="lead">Start a new timeline from this moment. This one is left as it is.</p>${caution}`;
  openCommand({ name: "branch", intro, values: { at }, asks: ["name"] });
}

/** Without an event, the user's own last command. */
export function undo(seq?: string): void {
  const which =
    seq === undefined ? "the last command that you gave yourself" : "the command behind this line";
  const intro = html`<p class="lead">Take out ${which}. What came after is retold without it.</p>`;
  openCommand({ name: "undo", intro, values: { seq }, asks: RETELLING_FIELDS });
}

/** Without a number, it opens on the user's own latest. */
export function undoGameSession(number?: number): void {
  const own = gameSessions.value?.gameSessions.findLast(({ dm }) => sameName(dm, membership()?.member ?? ""));
  openCommand({
    name: "undo",
    title: "Undo a game session",
    intro: html`<p class="lead">Take out what was played in one game session. The rest is retold without it.</p>`,
    values: { session: number ?? own?.number },
    asks: ["session", ...RETELLING_FIELDS],
    needsOneOf: ["session"],
  });
}

export function whatIf(roll: StoryRoll): void {
  const intro = html`<p class="narration">${roll.about} ${rollChip(roll)}</p>
    <p class="lead">Make a timeline in which this roll came out differently. This one is left as it is.</p>`;
  const plan = { intro, values: { seq: roll.ref }, asks: ["faces", "as"], submit: "Make the timeline" };
  openCommand({ name: "whatif", ...plan });
}

export function correctRoll(roll: StoryRoll): void {
  const caution = cautionAbout(
    roll.ref,
    ({
      told: {
        rolls: [now],
      },
    }) => (now && now.text !== roll.text ? correctedMeanwhile(now.text, () => correctRoll(now)) : undefined),
  );
  const intro = html`<p class="narration">${roll.about} ${rollChip(roll)}</p>
    <p class="lead">Say what the dice really showed. What came after is retold, on this timeline.</p>${caution}`;
  const plan = {
    title: "Correct a roll",
    isWide: true,
    intro,
    values: { seq: roll.ref },
    asks: ["faces", ...RETELLING_FIELDS],
    needsOneOf: ["faces"],
    submit: "Correct",
  };
  openCommand({ name: "amend", ...plan });
}

/** Opens a past command's own form, as it was filled in, and amends whatever is changed there. */
export async function correctCommand(seq: string): Promise<void> {
  const why = await request(Why, urlOf({ name: "why", input: { seq } })).catch(asFailure);
  if (why instanceof Failure) return toast(why.message);
  const given = commandIn(wordsOfLine(why.command.said));
  // The line itself can go in another retelling, while its command stays.
  const within = { name: "amend", values: { seq: why.command.ref }, asks: RETELLING_FIELDS };
  if (!given) return openCommand({ name: "amend", values: { seq } });
  const caution = cautionAbout(why.command.ref, ({ command }) =>
    command.said === why.command.said
      ? undefined
      : correctedMeanwhile(commandWords(command), () => correctCommand(command.ref)),
  );
  openCommand({
    name: given.entry.name,
    title: "Correct a command",
    isWide: true,
    intro: html`<p class="lead">${commandWords(why.command)}</p><p class="hint">Empty a field to take it away.</p>${caution}`,
    values: given.values,
    submit: "Correct",
    within,
    call: (values) => {
      const changes = asFlags(changesFrom(given.values, values));
      const unset = emptiedFrom(given.values, values);
      // With nothing changed yet, the preview is of the command as it stands.
      return {
        name: "amend",
        input: { words: changes.length + unset.length > 0 ? changes : asFlags(values), unset },
      };
    },
  });
}

function correctedMeanwhile(now: string, open: () => unknown): Caution {
  return {
    text: `It has been corrected since you opened this. It now reads: ${now}`,
    label: "Start again from that",
    open,
  };
}

/** Asks which command, and opens its usual form. */
export function insertBefore(before: string, told: string): void {
  chooseCommand({
    title: "Insert which command?",
    offers: ({ name, plays }) => plays && !isStoredImport(name),
    open: ({ entry: { name }, values }) =>
      openCommand({
        name,
        title: `Insert: ${titleOf(name)}`,
        isWide: true,
        intro: html`<p class="narration">${shortened(told, 200)}</p>
          <p class="lead">It goes just before the command behind this line. What came after is retold.</p>`,
        values,
        submit: "Insert",
        within: { name: "insert", values: { before }, asks: RETELLING_FIELDS },
        call: (given) => ({ name: "insert", input: { words: [...name.split(" "), ...asFlags(given)] } }),
      }),
  });
}
