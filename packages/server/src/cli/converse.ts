import { type Displayed, LEFT_TO_ENGINE } from "@silvercord/core/engine";
import { circumstancesOf, Refusal, type RollNeeded, refuse } from "@silvercord/core/text";
import type { Call } from "./call.ts";
import { complain } from "./output.ts";
import { Prompt } from "./terminal/prompt.ts";

/** Sends a command again and again, with whatever it turns out to need from the user: a real roll, or a yes. */
export async function converse(first: Call, send: (call: Call) => Promise<Displayed>): Promise<Displayed> {
  const prompt = new Prompt();
  let call = first;
  let asked: RollNeeded | undefined;
  let agreedTo: string | undefined;
  try {
    for (;;) {
      const outcome = await send(call).catch((error) =>
        error instanceof Refusal ? error : Promise.reject(error),
      );
      if (!(outcome instanceof Refusal)) return outcome;
      if (outcome.kind === "confirm") {
        // Others may have played while the question was open, so it is put to the server again before the yes.
        if (outcome.message === agreedTo) call = { ...call, yes: true };
        else await confirm(prompt, outcome.message);
        agreedTo = outcome.message;
      } else if (outcome.roll) {
        asked = outcome.roll;
        call = { ...call, dice: await withAnswer(prompt, asked, call.dice, first.dice) };
      } else if (outcome.kind === "impossible-face" && asked) {
        complain(outcome.message);
        call = { ...call, dice: await withAnswer(prompt, asked, call.dice.slice(0, -1), first.dice) };
      } else {
        throw outcome;
      }
    }
  } finally {
    prompt.close();
  }
}

/** The dice so far with one more, or with one fewer if the user goes back. Those that were given ahead stay. */
async function withAnswer(
  prompt: Prompt,
  roll: RollNeeded,
  soFar: readonly string[],
  ahead: readonly string[],
): Promise<string[]> {
  const [circumstances, canGoBack] = [circumstancesOf(roll), soFar.length > ahead.length];
  const keys = `Enter leaves it to the engine${canGoBack ? ", b goes back" : ""}`;
  const question = `${circumstances && `${circumstances} · `}${roll.about}: roll ${roll.dice} (${keys}): `;
  const faces = await prompt.ask(question);
  if (faces === undefined) refuse(`No roll was given for ${roll.purpose}, so nothing was written.`);
  if (canGoBack && /^b(ack)?$/i.test(faces)) return soFar.slice(0, -1);
  return [...soFar, `${roll.purpose}=${faces || LEFT_TO_ENGINE}`];
}

async function confirm(prompt: Prompt, warning: string): Promise<void> {
  if (!process.stdin.isTTY) refuse(`${warning}\nNothing was written. To go ahead, add --yes.`, "confirm");
  const reply = await prompt.ask(`${warning}\nGo ahead? [y/N] `);
  if (!/^y(es)?$/i.test(reply ?? "")) refuse("Nothing was written.", "confirm");
}
