import { commandLine } from "@silvercord/core/text";
import * as Record from "effect/Record";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state as reactive } from "lit/decorators.js";
import { Failure } from "../api/requests.ts";
import { state } from "../app/known.ts";
import { labelOf } from "../commands/labels.ts";
import { openCommand } from "../commands/open.ts";
import { type Intent, perform } from "../commands/perform.ts";
import { asFlags } from "../commands/words.ts";
import { button } from "../ui/controls.ts";
import { ConsoleElement } from "../ui/element.ts";
import { onSubmit, withText } from "../ui/events.ts";
import { refusal } from "../ui/states.ts";
import { openTravel } from "./panels.ts";

type Sheet = Record<string, string>;

interface PartyDraft {
  name: string;
  readonly sheets: Sheet[];
}

/** Enough of a sheet for a first trip, each with an example. */
const COLUMNS = { name: "Ilsa", class: "magic-user", level: "18", hp: "41", int: "17", saveMagic: "8" };

/** By campaign. Outside the element, so that it outlasts a look at another view. */
const drafts = new Map<string, PartyDraft>();

/** Whether something is typed there, which another DM's first party must not sweep away. */
export function isFormingParty(campaign: string): boolean {
  const { name = "", sheets = [] } = drafts.get(campaign) ?? {};
  return name !== "" || sheets.some(isFilledIn);
}

/** Takes a new campaign to its first trip: one form for a party and everyone in it, and then the travel panel. */
@customElement("sc-first-party")
export class FirstParty extends ConsoleElement {
  @property({ attribute: false }) campaign = "";
  @property({ attribute: false }) skip: () => void = () => {};
  @reactive() private failure: Failure | undefined;
  @reactive() private isSending = false;
  readonly #intent: Intent = new Map();

  protected override render(): unknown {
    const draft = drafts.get(this.campaign) ?? { name: "", sheets: [{}, {}] };
    drafts.set(this.campaign, draft);
    const waiting = waitingCharacters();
    const change = (make: () => unknown): void => {
      make();
      this.failure = undefined;
      this.requestUpdate();
    };
    const skip = (): void => {
      drafts.delete(this.campaign);
      this.skip();
    };
    const sheetFields = (sheet: Sheet, index: number): TemplateResult => {
      const isLeader = index + waiting.length === 0;
      return html`<fieldset class="sheet">
        <legend class="unseen">Character ${index + 1}</legend>
        ${Object.entries(COLUMNS).map(
          ([key, example]) => html`<label class="field">
            <span>${labelOf(key)}</span>
            <input
              autocomplete="off" inputmode=${Number(example) ? "numeric" : "text"} placeholder=${index === 0 ? example : nothing}
              ?required=${key === "name" ? isLeader || isFilledIn(sheet) : isLeader && key === "saveMagic"}
              .value=${sheet[key] ?? ""} @input=${withText((text) => change(() => Object.assign(sheet, { [key]: text })))}
            />
          </label>`,
        )}
      </fieldset>`;
    };
    return html`<form class="card stack first-party" @submit=${onSubmit(() => this.#form(draft))}>
      <h2>Who travels?</h2>
      <p class="lead">
        Name a party and its characters. The first one leads, and their save versus magic is what holds the silver
        cord in a storm. Anything else can be filled in later.
      </p>
      <label class="field">Party name<input
        required autocomplete="off" placeholder="Heralds"
        .value=${draft.name} @input=${withText((name) => change(() => Object.assign(draft, { name })))}
      /></label>
      ${waiting.length > 0 ? html`<p>Already here, and joining it: ${waiting.join(", ")}.</p>` : nothing}
      ${draft.sheets.map(sheetFields)}
      ${this.failure && refusal(this.failure)}
      <div class="spread">
        ${button("Another character", () => change(() => draft.sheets.push({})), { look: "quiet", icon: "add" })}
        <div class="buttons">
          ${button("Import a roster", () => openCommand({ name: "character import", done: skip }), { look: "quiet" })}
          ${button("Not now", skip, { look: "quiet" })}
          <button class="primary" aria-busy=${this.isSending}>Form the party</button>
        </div>
      </div>
    </form>`;
  }

  async #form(draft: PartyDraft): Promise<void> {
    if (this.isSending) return;
    // Blank rows go to the end, so that a refusal's "Character 2" is the second row.
    draft.sheets.sort((one, other) => Number(isFilledIn(other)) - Number(isFilledIn(one)));
    const sheets = draft.sheets.filter(isFilledIn).map((sheet) => commandLine(asFlags(filledIn(sheet))));
    const input = { name: draft.name, sheets, with: waitingCharacters() };
    this.isSending = true;
    const outcome = await perform({ name: "party create", input }, undefined, this.#intent);
    this.isSending = false;
    this.failure = outcome instanceof Failure ? outcome : undefined;
    if (!outcome || this.failure) return;
    drafts.delete(this.campaign);
    this.skip();
    openTravel(draft.name.trim());
  }
}

function waitingCharacters(): string[] {
  return (state.value?.characters ?? []).flatMap(({ name, party }) => (party === null ? [name] : []));
}

function filledIn(sheet: Sheet): Sheet {
  return Record.filter(sheet, (text) => text.trim() !== "");
}

function isFilledIn(sheet: Sheet): boolean {
  return Object.keys(filledIn(sheet)).length > 0;
}
