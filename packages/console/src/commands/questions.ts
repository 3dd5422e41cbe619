// What a command can turn out to need from the user: a real roll, or a yes.
import type { RollNeeded } from "@silvercord/core/text";
import { html } from "lit";
import type { Failure } from "../api/requests.ts";
import { button } from "../ui/controls.ts";
import { openDialog } from "../ui/dialogs.ts";
import { onSubmit } from "../ui/events.ts";
import { explained, refusal } from "../ui/states.ts";

/** Empty faces leave this roll to the engine. */
export type RollGiven = { readonly faces: string } | "engine-rolls-the-rest" | "cancelled";

export async function askForRoll({ about, dice }: RollNeeded, mistake?: Failure): Promise<RollGiven> {
  let given: RollGiven = "cancelled";
  await openDialog({
    title: about,
    look: "narrow",
    body: (close) => {
      const give = (answer: RollGiven): void => {
        given = answer;
        close();
      };
      return html`<form class="stack" @submit=${onSubmit((fields) => give({ faces: String(fields.get("faces")).trim() }))}>
        <label class="real-roll">
          <span>Roll ${dice.replace(/^1d/, "d")}</span>
          <input name="faces" autofocus autocomplete="off" inputmode="numeric" />
        </label>
        <p class="hint">Type each face, or their sum. Enter alone leaves this roll to the engine.</p>
        ${mistake && refusal(mistake)}
        <div class="buttons end">
          ${button("Engine rolls the rest", () => give("engine-rolls-the-rest"))}
          <button class="primary">Enter</button>
        </div>
      </form>`;
    },
  });
  return given;
}

export async function askToConfirm(warning: string): Promise<boolean> {
  let isConfirmed = false;
  await openDialog({
    title: "Are you sure?",
    look: "narrow",
    body: (close) => {
      const confirm = (): void => {
        isConfirmed = true;
        close();
      };
      return html`<div class="spread">${explained(warning, close)}</div>
        <div class="buttons end">${button("Cancel", close)}${button("Go ahead", confirm, { look: "primary" })}</div>`;
    },
  });
  return isConfirmed;
}
