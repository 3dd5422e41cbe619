import type { FoeState } from "@silvercord/core/planar";
import { sameName, wordsOfLine } from "@silvercord/core/text";
import { html } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { Failure } from "../api/requests.ts";
import { foeName } from "../commands/choices.ts";
import { withNamesJoined } from "../commands/loose-words.ts";
import { openCommand } from "../commands/open.ts";
import { type Intent, perform } from "../commands/perform.ts";
import { commandIn, type Typed } from "../commands/words.ts";
import { ConsoleElement } from "../ui/element.ts";
import { onSubmit, withText } from "../ui/events.ts";
import { refusal } from "../ui/states.ts";

/** Gives a typed command at once. A line that starts with none is an attack: "Bram Ghoul 2 with bow". */
@customElement("sc-fight-line")
export class FightLine extends ConsoleElement {
  @property() party = "";
  @property({ attribute: false }) foes: readonly FoeState[] = [];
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

  /** It is read as being about this fight: its foes, and its party where one is needed. */
  #read(): Typed | undefined {
    const names = this.foes.flatMap(({ name, shownAs = name, kind }) => [name, shownAs, kind, "foes"]);
    const words = withNamesJoined(wordsOfLine(this.line), names).flatMap((word, index, all) => {
      const isFoe = names.some((name) => sameName(name, word)) && all[index - 1] !== "--creature";
      if (isFoe) return foeName(this.party, word);
      return word === "attacks" ? [] : word.replace(/^(?=[+-]\d+$)/, "--bonus=");
    });
    const typed = commandIn(["fight", ...words]) ?? commandIn(words) ?? commandIn(["attack", ...words]);
    return typed?.entry.fields.party ? { ...typed, values: { party: this.party, ...typed.values } } : typed;
  }

  async #send(): Promise<void> {
    const typed = this.#read();
    if (!typed || this.isSending) return;
    const { entry, values } = typed;
    const isWhole = Object.entries(entry.fields).every(([key, { required }]) => !required || key in values);
    // What is unfinished, has a preview to read first, or may be meant as a secret, gets its form.
    if (!isWhole || !entry.writes || entry.fields.preview || entry.fields.secret) {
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
