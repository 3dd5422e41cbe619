import { wordsOfLine } from "@silvercord/core/text";
import { html } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { Failure } from "../api/requests.ts";
import { openCommand } from "../commands/open.ts";
import { type Intent, perform } from "../commands/perform.ts";
import { commandIn } from "../commands/words.ts";
import { ConsoleElement } from "../ui/element.ts";
import { onSubmit, withText } from "../ui/events.ts";
import { refusal } from "../ui/states.ts";

/** Gives a typed command at once. A line that starts with none is an attack: "Bram Ghoul 2 with bow". */
@customElement("sc-fight-line")
export class FightLine extends ConsoleElement {
  @state() private line = "";
  @state() private failure: Failure | undefined;
  @state() private isSending = false;
  /** The same line, sent again after a lost answer, is played once. */
  #intent: Intent = new Map();

  protected override render(): unknown {
    return html`<form @submit=${onSubmit(() => this.#send())}>
      <input
        aria-label="Type an attack or a command" placeholder="Bram Ghoul 2 with bow" autocomplete="off" autocapitalize="off"
        enterkeyhint="send" required aria-busy=${this.isSending} .value=${live(this.line)} @input=${withText((line) => this.#type(line))}
      />
      ${this.failure && refusal(this.failure)}
    </form>`;
  }

  #type(line: string): void {
    this.line = line;
    this.failure = undefined;
    this.#intent = new Map();
  }

  async #send(): Promise<void> {
    const words = wordsOfLine(this.line).filter((word, index) => index === 0 || word !== "attacks");
    const typed = commandIn(words) ?? commandIn(["attack", ...words]);
    if (!typed || this.isSending) return;
    const { entry, values } = typed;
    const isWhole = Object.entries(entry.fields).every(([key, { required }]) => !required || key in values);
    // What is unfinished, or has a preview to read first, gets its form.
    if (!isWhole || !entry.writes || entry.fields.preview) {
      openCommand({ name: entry.name, values, done: () => this.#type("") });
      return;
    }
    this.isSending = true;
    const outcome = await perform({ name: entry.name, input: values }, undefined, this.#intent);
    this.isSending = false;
    if (outcome instanceof Failure) this.failure = outcome;
    else if (outcome) this.#type("");
  }
}
