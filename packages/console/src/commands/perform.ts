import { type CommandBody, Displayed, LEFT_TO_ENGINE, valuesOf } from "@silvercord/core/engine";
import { DISPLAY_MEDIA_TYPE } from "@silvercord/core/text";
import { html, nothing } from "lit";
import { asFailure, type Call, Failure, request, urlOf } from "../api/requests.ts";
import { aheadOfPreviews } from "../api/resource.ts";
import { refresh } from "../api/revision.ts";
import { newWorkId } from "../api/work.ts";
import { address } from "../app/address.ts";
import { entryNamed } from "../app/known.ts";
import { realDice } from "../app/preferences.ts";
import { isNarrowed } from "../play/whose-story.ts";
import { button } from "../ui/controls.ts";
import { openDialog } from "../ui/dialogs.ts";
import { spendClick } from "../ui/double-click.ts";
import { refusal } from "../ui/states.ts";
import { titleOf } from "./labels.ts";
import { whileWorking } from "./long-work.ts";
import { showOutcome } from "./outcome.ts";
import { askForRoll, askToConfirm, type RollAnswered } from "./questions.ts";

type Extras = Required<Pick<CommandBody, "dice" | "ask" | "yes">>;

/**
 * One thing that the user means to do, with the keys of its requests that got no answer. One of those may have
 * landed, so trying it again must not play it twice. The same command, meant afresh, has a new intent.
 */
export type Intent = Map<string, string>;

const NO_ANSWER: readonly Failure["kind"][] = ["offline", "storage", "unconfirmed", "internal"];
let isActing = false;

/** Gives a command and shows what came of it. Undefined if the user backed out. */
export async function perform(
  call: Call,
  story?: "told-by-caller",
  intent: Intent = new Map(),
): Promise<Displayed | Failure | undefined> {
  spendClick();
  const outcome = await converse(
    {
      ...call,
      scope: entryNamed(call.name)?.scope ?? "campaign",
      writes: true,
    },
    intent,
  );
  if (outcome && !(outcome instanceof Failure))
    showOutcome(call, outcome, story !== undefined || isToldInSight(call));
  // After a refusal too, so that a tick or a list goes back to what is stored.
  refresh();
  return outcome;
}

/** For a button, which has no form to show a refusal in. One that is still waiting is not sent again. Resolves to whether it was done. */
export async function act(
  name: string,
  input: Call["input"] = {},
  intent: Intent = new Map(),
): Promise<boolean> {
  if (isActing) return false;
  isActing = true;
  const outcome = await perform({ name, input }, undefined, intent).finally(() => {
    isActing = false;
  });
  if (!(outcome instanceof Failure)) return outcome !== undefined;
  const body = (close: () => void): unknown => {
    const again = (): unknown => {
      close();
      return act(name, input, intent);
    };
    return html`${refusal(outcome, name)}${isUnanswered(outcome) ? html`<div class="buttons end">${button("Try again", again)}</div>` : nothing}`;
  };
  void openDialog({ title: titleOf(name), look: "narrow", body });
  return false;
}

/** Whether the command may have landed all the same. */
export function isUnanswered({ kind }: Failure): boolean {
  return NO_ANSWER.includes(kind);
}

/** A story that is narrowed may leave out the user's own command. It can also be scrolled away, or behind another pane. */
function isToldInSight({ input }: Call): boolean {
  const { party, character, session } = address.filter;
  const isFollowed = (character ?? session) === undefined && valuesOf(input?.party)[0] === party;
  return document.querySelector("sc-log")?.showsLatest === true && (!isNarrowed() || isFollowed);
}

/** Sends a command again and again, with whatever it turns out to need from the user. */
async function converse(call: Call, intent: Intent): Promise<Displayed | Failure | undefined> {
  let extras: Extras = { dice: [], ask: realDice.isOn, yes: false };
  const answered: RollAnswered[] = [];
  let agreedTo: string | undefined;
  for (;;) {
    const outcome = await send(call, extras, intent);
    if (!(outcome instanceof Failure)) return outcome;
    if (outcome.kind === "confirm") {
      // Others may have played while the question was open, so it is put to the server again before the yes.
      if (outcome.message === agreedTo) extras = { ...extras, yes: true };
      else if (!(await askToConfirm(outcome, call.name))) return undefined;
      agreedTo = outcome.message;
      continue;
    }
    const mistake = outcome.kind === "impossible-face" ? outcome : undefined;
    const roll = mistake ? answered.pop()?.roll : outcome.roll;
    if (!roll) return outcome;
    const given = await askForRoll(roll, answered.at(-1), mistake);
    if (given === "cancelled") return undefined;
    if (given === "back") answered.pop();
    else if (given !== "engine-rolls-the-rest") answered.push({ roll, ...given });
    const dice = answered.map((each) => `${each.roll.purpose}=${each.faces || LEFT_TO_ENGINE}`);
    extras = { ...extras, dice, ask: given !== "engine-rolls-the-rest" };
  }
}

async function send(call: Call, extras: Extras, intent: Intent): Promise<Displayed | Failure> {
  const { dice: given, ...switches } = extras;
  const url = urlOf(
    call.upload ? { ...call, input: { ...call.input, ...switches, given, attended: true } } : call,
  );
  const body = JSON.stringify({ input: call.input, attended: true, ...extras });
  const key = intent.get(url + body) ?? newWorkId();
  const headers = {
    Accept: DISPLAY_MEDIA_TYPE,
    Prefer: "return=minimal",
    "Content-Type": "application/json",
    "Idempotency-Key": key,
  };
  const init = { method: "POST", headers, body: call.upload ?? body };
  const outcome = await whileWorking(titleOf(call.name), init, (followed) =>
    aheadOfPreviews(() => request(Displayed, url, followed)),
  ).catch(asFailure);
  if (outcome instanceof Failure && isUnanswered(outcome)) intent.set(url + body, key);
  else intent.delete(url + body);
  return outcome;
}
