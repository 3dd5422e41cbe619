import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state as reactive } from "lit/decorators.js";
import { type Call, Failure } from "../api/requests.ts";
import { state } from "../app/known.ts";
import { labelOf } from "../commands/labels.ts";
import { perform } from "../commands/perform.ts";
import { button } from "../ui/controls.ts";
import { ConsoleElement } from "../ui/element.ts";
import { onSubmit, withText } from "../ui/events.ts";
import { refusal } from "../ui/states.ts";
import { openTravel } from "./panels.ts";

type Sheet = Record<string, string>;

/** Enough of a sheet for a first trip, each with an example. */
const COLUMNS = { name: "Ilsa", class: "magic-user", level: "18", hp: "41", int: "17", saveMagic: "8" };

/** Takes a new campaign to its first trip: one form for a party and everyone in it, and then the travel panel. */
@customElement("sc-first-party")
export class FirstParty extends ConsoleElement {
  @property({ attribute: false }) skip: () => void = () => {};
  @reactive() private sheets: Sheet[] = [{}, {}];
  @reactive() private failure: Failure | undefined;
  @reactive() private isSending = false;

  protected override render(): unknown {
    const waiting = this.#waiting();
    const addSheet = (): void => {
      this.sheets = [...this.sheets, {}];
    };
    return html`<form class="card stack first-party" @submit=${onSubmit((fields) => this.#form(String(fields.get("party"))))}>
      <h2>Who travels?</h2>
      <p class="lead">
        Name a party and its characters. The first one leads, and their save versus magic is what holds the silver
        cord in a storm. Anything else can be filled in later.
      </p>
      <label class="field">Party name<input name="party" required autocomplete="off" placeholder="Heralds" /></label>
      ${waiting.length > 0 ? html`<p>Already here, and joining it: ${waiting.join(", ")}.</p>` : nothing}
      ${this.sheets.map((sheet, index) => sheetFields(sheet, index, index + waiting.length === 0))}
      ${this.failure && refusal(this.failure)}
      <div class="spread">
        ${button("Another character", addSheet, { look: "quiet", icon: "add" })}
        <div class="buttons">
          ${button("Not now", this.skip, { look: "quiet" })}
          <button class="primary" aria-busy=${this.isSending}>Form the party</button>
        </div>
      </div>
    </form>`;
  }

  #waiting(): string[] {
    return (state.value?.characters ?? []).map(({ name }) => name);
  }

  /** After a refusal, it goes on from the character that was refused. */
  async #form(party: string): Promise<void> {
    if (this.isSending) return;
    const waiting = this.#waiting();
    const fresh = this.sheets.filter(({ name }) => name && !waiting.includes(name));
    const characters = [...waiting, ...fresh.map(({ name = "" }) => name)];
    const calls: Call[] = [
      ...fresh.map((input) => ({ name: "character add", input })),
      { name: "party add", input: { name: party, characters } },
    ];
    this.isSending = true;
    this.failure = undefined;
    for (const call of calls) {
      const outcome = await perform(call);
      if (outcome instanceof Failure) this.failure = outcome;
      if (this.failure) break;
    }
    this.isSending = false;
    if (!this.failure) openTravel(party.trim());
  }
}

function sheetFields(sheet: Sheet, index: number, isLeader: boolean): TemplateResult {
  const type = (key: string, text: string): void => {
    if (text.trim() === "") delete sheet[key];
    else sheet[key] = text.trim();
  };
  return html`<fieldset class="sheet">
    <legend class="unseen">Character ${index + 1}</legend>
    ${Object.entries(COLUMNS).map(
      ([key, example]) => html`<label class="field">
        <span>${labelOf(key)}</span>
        <input
          autocomplete="off" inputmode=${Number(example) ? "numeric" : "text"} placeholder=${index === 0 ? example : nothing}
          ?required=${isLeader && (key === "name" || key === "saveMagic")} @input=${withText((text) => type(key, text))}
        />
      </label>`,
    )}
  </fieldset>`;
}
