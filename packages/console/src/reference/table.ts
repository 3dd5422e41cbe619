import { Played } from "@silvercord/core/engine";
import { mannerInSentences, Table } from "@silvercord/core/tables";
import * as Schema from "effect/Schema";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { type Call, Failure } from "../api/requests.ts";
import { Resource } from "../api/resource.ts";
import { address, go } from "../app/address.ts";
import { state as campaignState, canPlay } from "../app/known.ts";
import { downloadAnswer } from "../commands/answer.ts";
import { changesFrom } from "../commands/draft.ts";
import { offer } from "../commands/open.ts";
import { perform } from "../commands/perform.ts";
import { inOwnWords } from "../commands/words.ts";
import { followedParty } from "../play/whose-story.ts";
import { blocks } from "../ui/blocks.ts";
import { button } from "../ui/controls.ts";
import { ConsoleElement } from "../ui/element.ts";
import { refusal, whenLoaded } from "../ui/states.ts";
import { inWords } from "../ui/wording.ts";
import { planesUsing } from "./plane-tables.ts";
import { tableRows } from "./rows.ts";
import "./row-editor.ts";

const Shown = Schema.Struct({
  ...Table.fields,
  origin: Schema.String,
  warnings: Schema.Array(Schema.String),
});
type Shown = typeof Shown.Type;

/** One table, to roll on and to edit where it stands. */
@customElement("sc-table")
export class TablePage extends ConsoleElement {
  @property({ attribute: false }) tableId = "";
  /** Of the last roll or edit. */
  @state() private outcome: Played | Failure | undefined;

  readonly #table = new Resource(Shown, () => ({
    name: "table show",
    input: { table: this.tableId, at: address.at },
  }));

  protected override render(): unknown {
    const { outcome } = this;
    const edit = (input: Call["input"]): unknown => this.#give("table edit", input);
    return whenLoaded(
      this.#table,
      (table) => html`<div class="spread">
          <h2>${table.name} ${table.origin === "built-in" ? nothing : html`<span class="tag tone-notable">${inWords(table.origin)}</span>`}</h2>
          ${canPlay("table roll") ? button(`Roll ${table.dice.replace(/^1d/, "d")}`, () => this.#roll(), { look: "primary" }) : nothing}
        </div>
        ${planesUsing(table.id)}${upkeep(table, (answer) => this.#show(answer))}
        <div class="result" role="status">
          ${outcome instanceof Failure ? refusal(outcome) : outcome && blocks([{ kind: "story", lines: outcome.story }])}
        </div>
        ${mannerInSentences(table).map((sentence) => html`<p class="hint">${sentence}</p>`)}
        ${table.warnings.map((warning) => html`<p class="tone-notable">${inOwnWords(warning)}</p>`)}
        ${canPlay("table edit") ? html`<sc-row-editor class="stack" .table=${table} .send=${edit}></sc-row-editor>` : tableRows(table)}
        ${table.credit && html`<p class="hint">${table.credit}</p>`}`,
    );
  }

  async #roll(): Promise<void> {
    const outcome = await this.#give("table roll", {});
    if (outcome instanceof Failure) this.outcome = outcome;
  }

  async #give(name: string, input: Call["input"]): Promise<"saved" | Failure | undefined> {
    const outcome = await perform({ name, input: { table: this.tableId, ...input } }, "told-by-caller");
    this.#show(outcome instanceof Failure ? undefined : outcome?.answer);
    return outcome instanceof Failure ? outcome : outcome && "saved";
  }

  #show(answer: unknown): void {
    this.outcome = Schema.is(Played)(answer) ? answer : undefined;
  }
}

function upkeep(
  { id: table, name: title, dice: die, origin, rows }: Shown,
  rolled: (answer: unknown) => void,
): TemplateResult {
  const exported = (label: string, format: string): TemplateResult =>
    button(
      label,
      () => downloadAnswer({ name: "table export", input: { table, format, at: address.at } }, table),
      { look: "small" },
    );
  const hasDrawn = rows.some(({ drawn }) => drawn);
  const [only, ...others] = campaignState.value?.parties ?? [];
  const whole = { values: { table }, asks: [] };
  return html`<div class="buttons">
    ${offer("table roll", "Roll for a party", { values: { table, party: followedParty() ?? (others.length === 0 ? only?.name : undefined) }, needsOneOf: ["party"], submit: "Roll", asks: ["party", "plus"], shows: ["party", "plus"], done: ({ answer }) => rolled(answer) })}
    ${offer("plane hazard", "Make it a hazard", { values: { table }, asks: ["plane", "chance", "every"] })}
    ${offer("table edit", "Title and dice", {
      values: { table, title, die },
      asks: ["title", "die", "ranges"],
      call: (values) => ({ name: "table edit", input: { ...changesFrom({ title, die }, values), table } }),
    })}
    ${offer("table replace", "Replace", { values: { id: table }, omits: ["id"] })}
    ${exported("Export CSV", "csv")}${exported("Export Markdown", "markdown")}
    ${hasDrawn || origin === "edited" ? offer("table reset", hasDrawn ? "Put drawn rows back" : "Reset", whole) : nothing}
    ${origin === "yours" ? offer("table remove", "Remove", { ...whole, done: () => go({ item: undefined }) }) : nothing}
  </div>`;
}
