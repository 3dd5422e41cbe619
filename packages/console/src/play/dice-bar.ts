import { wordsOfLine } from "@silvercord/core/text";
import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { Failure, type Values } from "../api/requests.ts";
import { withFlagsMended } from "../commands/loose-words.ts";
import { type Intent, isUnanswered, perform } from "../commands/perform.ts";
import { commandIn } from "../commands/words.ts";
import { button, checkbox, named, picker } from "../ui/controls.ts";
import { ConsoleElement } from "../ui/element.ts";
import { onSubmit, withText } from "../ui/events.ts";
import { refusal } from "../ui/states.ts";
import { followedParty, playableParties } from "./whose-story.ts";

const QUICK_DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "d100"];

/** Outside the element, so that it outlasts a look at another view or at the past. */
const draft = { line: "", lastLine: "", isSecret: false, party: "", followed: "" };

/** Rolls a line such as "2d6+3 for morale". */
@customElement("sc-dice-bar")
export class DiceBar extends ConsoleElement {
  @state() private failure: Failure | undefined;
  @state() private isRolling = false;
  #last: { readonly line: string; readonly intent: Intent } | undefined;

  protected override willUpdate(): void {
    const followed = followedParty() ?? "";
    if (followed !== draft.followed || !playableParties().some(({ name }) => name === draft.party))
      draft.party = followed;
    draft.followed = followed;
  }

  protected override render(): unknown {
    const toggleSecret = (): void => {
      draft.isSecret = !draft.isSecret;
      this.requestUpdate();
    };
    const lost = this.failure && isUnanswered(this.failure) ? this.#last : undefined;
    const isRetry = lost?.line === draft.line;
    return html`<form class="dice-bar" @submit=${onSubmit(() => this.#roll(draft.line, isRetry ? lost.intent : undefined))}>
      ${this.failure && refusal(this.failure, "roll")}
      ${lost && !isRetry ? html`<div>${button(`Try that ${lost.line} again`, () => this.#roll(lost.line, lost.intent), { look: "small" })}</div>` : nothing}
      <div class="inline-form">
        <input
          aria-label="Dice to roll" placeholder="2d6+3 for morale" autocomplete="off" autocapitalize="off" required
          .value=${live(draft.line)} @input=${withText((line) => this.#type(line))} @keydown=${this.#onKey}
        />
        <button class="primary" aria-busy=${this.isRolling}>${isRetry ? "Try again" : "Roll"}</button>
        ${checkbox("Secret", draft.isSecret, toggleSecret)}
      </div>
      <div class="quick-dice">
        ${partyPicker()}
        ${QUICK_DICE.map((dice) => html`<button type="button" aria-label="Roll ${dice}" aria-busy=${this.isRolling} @click=${() => this.#roll(dice)}>${dice}</button>`)}
      </div>
    </form>`;
  }

  readonly #onKey = ({ key }: KeyboardEvent): void => {
    if (key === "ArrowUp" && draft.line === "") this.#type(draft.lastLine);
    if (key === "Escape") this.querySelector("input")?.blur();
  };

  #type(line: string): void {
    draft.line = line;
    this.failure = undefined;
    this.requestUpdate();
  }

  async #roll(line: string, intent: Intent = new Map()): Promise<void> {
    if (this.isRolling) return;
    const typed = rollIn(line);
    if (!typed) {
      this.failure = new Failure({
        kind: "usage",
        detail: "That has a flag that a roll does not take. Nothing was rolled.",
      });
      return;
    }
    this.isRolling = true;
    this.#last = { line, intent };
    const input = { secret: draft.isSecret || undefined, party: draft.party || undefined, ...typed };
    const outcome = await perform({ name: "roll", input }, undefined, intent);
    this.isRolling = false;
    this.failure = outcome instanceof Failure ? outcome : undefined;
    if (!outcome || this.failure) return;
    if (!QUICK_DICE.includes(line) || draft.line === line) draft.lastLine = line;
    if (draft.line === line) this.#type("");
  }
}

/** "d20 vs 12 for climbing --secret", or "/r d20 # climbing". Undefined if it has a flag that cannot be read. */
function rollIn(line: string): Values | undefined {
  const words = withFlagsMended(line.trim().split(/\s+/)).join(" ");
  const [, dice = "", reason, comment = "", flags = ""] =
    /^(.*?)(?: for (.+?)|(?<!^(?:\S+r )?\d+)( #.+?))?( --[a-z].*)?$/is.exec(words) ?? [];
  const { values } =
    commandIn(["roll", ...wordsOfLine(dice.replace(/ secret$/i, " --secret") + flags)]) ?? {};
  return values?.dice === undefined
    ? undefined
    : { for: reason, ...values, dice: `${values.dice}${comment}` };
}

function partyPicker(): unknown {
  const parties = named(playableParties().map(({ name }) => name));
  if (parties.length < 2) return nothing;
  return picker("Whose roll", [{ value: "", label: "My party" }, ...parties], draft.party, (party) => {
    draft.party = party;
  });
}
