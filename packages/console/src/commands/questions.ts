// What a command can turn out to need from the user: a real roll, or a yes.
import { circumstancesOf, type RollNeeded } from "@silvercord/core/text";
import { html, nothing } from "lit";
import type { Failure } from "../api/requests.ts";
import { button } from "../ui/controls.ts";
import { openDialog } from "../ui/dialogs.ts";
import { spendClick } from "../ui/double-click.ts";
import { onSubmit } from "../ui/events.ts";
import { explained, refusal } from "../ui/states.ts";

/** Empty faces leave this roll to the engine. */
export type RollGiven = { readonly faces: string } | "engine-rolls-the-rest" | "back" | "cancelled";

/** A roll that has been asked for, and what was typed for it. */
export interface RollAnswered {
  readonly roll: RollNeeded;
  readonly faces: string;
}

export async function askForRoll(
  roll: RollNeeded,
  previous?: RollAnswered,
  mistake?: Failure,
): Promise<RollGiven> {
  const { about, dice } = roll;
  let given: RollGiven = "cancelled";
  await openDialog({
    title: about,
    look: "narrow",
    body: (close) => {
      const give = (answer: RollGiven): void => {
        spendClick();
        given = answer;
        close();
      };
      return html`<form class="stack" @submit=${onSubmit((fields) => give({ faces: String(fields.get("faces")).trim() }))}>
        ${circumstancesOf(roll) ? html`<p class="narration">${circumstancesOf(roll)}</p>` : nothing}
        <label class="real-roll">
          <span>Roll ${dice.replace(/^1d/, "d")}</span>
          <input name="faces" autofocus autocomplete="off" inputmode="numeric" />
        </label>
        <p class="hint">Type each face, or their sum. Enter alone leaves this roll to the engine.</p>
        ${mistake && refusal(mistake)}
        ${previous && html`<p class="hint">Before this: ${inBrief(previous)}</p>`}
        <div class="buttons end">
          ${previous && button("Back", () => give("back"), { look: "quiet" })}
          ${button("Engine rolls the rest", () => give("engine-rolls-the-rest"))}
          <button class="primary">Enter</button>
        </div>
      </form>`;
    },
  });
  return given;
}

function inBrief({ roll: { about, whose, where }, faces }: RollAnswered): string {
  return `${[about, whose, where].filter(Boolean).join(" · ")} → ${faces || "left to the engine"}`;
}

export async function askToConfirm(warning: Failure, command?: string): Promise<boolean> {
  let isConfirmed = false;
  await openDialog({
    title: "Are you sure?",
    look: "narrow",
    body: (close) => {
      const confirm = (): void => {
        isConfirmed = true;
        close();
      };
      return html`<div class="spread">${explained(warning, command, close)}</div>
        <div class="buttons end">${button("Cancel", close)}${button("Go ahead", confirm, { look: "primary" })}</div>`;
    },
  });
  return isConfirmed;
}
