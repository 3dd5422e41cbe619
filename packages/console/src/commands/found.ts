import { Found, type SearchResult } from "@silvercord/core/engine";
import { holdsWords, nothingFound, searchWords } from "@silvercord/core/text";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Values } from "../api/requests.ts";
import { Resource } from "../api/resource.ts";
import { type Address, follow, linkTo } from "../app/address.ts";
import { button } from "../ui/controls.ts";
import { ConsoleElement } from "../ui/element.ts";
import { whenLoaded } from "../ui/states.ts";

/** The story at a result's moment, whoever's table it was at. */
export function momentOf({ ref }: SearchResult): Partial<Address> {
  return { view: "play", item: undefined, at: ref, filter: { tables: "all" } };
}

/** A result's text, with the words that were found marked, over when and whose it was. */
export function resultShown(result: SearchResult, typed: string): TemplateResult {
  const { text, date, parties, gameSession, hidden } = result;
  const sought = searchWords(typed);
  const marked = text
    .split(/([\p{L}\p{M}\p{N}]+)/u)
    .map((part) => (sought.some((start) => holdsWords(part, [start])) ? html`<mark>${part}</mark>` : part));
  const facts = [date, ...parties, gameSession !== null && `Game session ${gameSession}`, hidden && "Secret"];
  return html`<p class="finding">${marked}</p><span class="hint">${facts.filter(Boolean).join(" · ")}</span>`;
}

/** The answer to the search form, newest first and a page at a time. */
@customElement("sc-found")
export class FoundList extends ConsoleElement {
  @property({ attribute: false }) input: Values = {};
  /** Where each page after the first ends. */
  @state() private pages: readonly number[] = [];

  readonly #found = new Resource(Found, () => ({
    name: "search",
    input: { ...this.input, before: this.pages.at(-1) ?? this.input.before },
  }));

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("input") && JSON.stringify(changed.get("input")) !== JSON.stringify(this.input))
      this.pages = [];
  }

  protected override render(): unknown {
    return whenLoaded(this.#found, (found) => this.#page(found), "search");
  }

  #page({ results, earlier }: Found): TemplateResult {
    const { isCurrent } = this.#found;
    const open = (result: SearchResult) => (click: MouseEvent) => {
      follow(momentOf(result))(click);
      if (click.defaultPrevented) this.closest("dialog")?.close();
    };
    const turn = (label: string, pages: readonly number[]): TemplateResult =>
      button(label, () => Object.assign(this, { pages }), { look: "small", disabled: !isCurrent });
    return html`<div class="answer answered stack" aria-busy=${!isCurrent}>
      ${results.length === 0 ? html`<p class="lead" role="status">${nothingFound(String(this.input.text))}</p>` : nothing}
      <ul class="results" aria-label="Results">
        ${results.toReversed().map(
          (result) => html`<li>
            <a href=${linkTo(momentOf(result))} @click=${open(result)}>${resultShown(result, String(this.input.text))}</a>
          </li>`,
        )}
      </ul>
      <div class="buttons end">
        ${this.pages.length > 0 ? turn("Later", this.pages.slice(0, -1)) : nothing}
        ${earlier === null ? nothing : turn("Earlier", [...this.pages, earlier])}
      </div>
    </div>`;
  }
}
