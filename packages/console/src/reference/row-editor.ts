import { rangeOf, type Table } from "@silvercord/core/tables";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { Failure, type Values } from "../api/requests.ts";
import { creatureName } from "../commands/choices.ts";
import { button, iconButton } from "../ui/controls.ts";
import { ConsoleElement } from "../ui/element.ts";
import { onSubmit, withText } from "../ui/events.ts";
import { refusal } from "../ui/states.ts";
import { toast } from "../ui/toasts.ts";
import { type Cells, type Edit, isSent, type Line, linesFor } from "./lines.ts";
import { nameOfRow, openRow } from "./row-form.ts";
import { effectsHelp, rowDetails } from "./rows.ts";

/** Resolves to undefined if the user backed out. */
type Send = (input: Values) => Promise<"saved" | Failure | undefined>;

/** A table's rows, to type over. A row is saved as a whole, on Enter or when the focus leaves it. */
@customElement("sc-row-editor")
export class RowEditor extends ConsoleElement {
  @property({ attribute: false }) table: Pick<Table, "id" | "rows"> = { id: "", rows: [] };
  @property({ attribute: false }) send: Send = async () => undefined;

  #lines: readonly Line[] = [];
  #newRowFailure: Failure | undefined;
  #isDrawing = false;
  /** A table that has no effects is not cluttered with cells for them until they are asked for. */
  #showsEffects = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("table")) this.#lines = linesFor(this.table.rows, this.#lines);
    this.#showsEffects ||= this.table.rows.some(({ effects }) => effects);
  }

  /** What was refused or never sent would otherwise be gone without a word. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const { row, edit } of this.#lines)
      if (edit?.stage === "unsaved")
        toast(`Not saved: “${edit.typed.range ?? rangeOf(row)} ${edit.typed.text ?? row.text}”`);
  }

  /** A row that is moved loses the focus, and the rest of what is being typed would go to the shortcuts. */
  protected override update(changed: PropertyValues<this>): void {
    const focused = document.activeElement;
    this.#isDrawing = true;
    super.update(changed);
    if (focused instanceof HTMLElement && this.contains(focused)) focused.focus({ preventScroll: true });
    this.#isDrawing = false;
  }

  protected override render(): unknown {
    const add = async (fields: FormData, form: HTMLFormElement): Promise<void> => {
      const outcome = await this.send({
        range: String(fields.get("range")),
        text: String(fields.get("text")),
        effect: String(fields.get("effect") ?? "").trim() || undefined,
      });
      this.#newRowFailure = outcome instanceof Failure ? outcome : undefined;
      if (outcome === "saved") form.reset();
      this.requestUpdate();
    };
    const showEffects = (): void => {
      this.#showsEffects = true;
      this.requestUpdate();
    };
    return html`<ul class="table-rows">${repeat(
      this.#lines,
      (line) => line,
      (line) => this.#line(line),
    )}</ul>
      <form class="inline-form new-row" @submit=${onSubmit(add)}>
        <input name="range" aria-label="Rolls for a new row" placeholder="13-16" required autocomplete="off" />
        <input name="text" aria-label="Result for a new row" placeholder="A new result" required autocomplete="off" />
        ${this.#showsEffects ? html`<input name="effect" aria-label="Effect for a new row" placeholder="Its effect" autocomplete="off" />` : nothing}
        <button>Add</button>
      </form>
      ${this.#newRowFailure && refusal(this.#newRowFailure)}
      ${this.#showsEffects ? effectsHelp() : html`<div>${button("Give rows effects", showEffects, { look: "small quiet" })}</div>`}`;
  }

  #line(line: Line): TemplateResult {
    const { row, edit } = line;
    const range = rangeOf(row);
    const isUnsaved = edit?.stage === "unsaved";
    const discard = (): void => this.#set(line, undefined);
    const type = (cell: keyof Cells): ((event: Event) => void) =>
      withText((text) => this.#set(line, { typed: { ...line.edit?.typed, [cell]: text }, stage: "typing" }));
    // A result is one line, though it may wrap.
    const press = (event: KeyboardEvent): void => {
      if (event.isComposing) return;
      if (event.key === "Escape" && !isSent(line)) discard();
      if (event.key !== "Enter") return;
      event.preventDefault();
      void this.#save(line);
    };
    // The whole window can lose the focus too, halfway through a word.
    const leave = ({ target, currentTarget, relatedTarget }: FocusEvent): void => {
      const staysInRow =
        currentTarget instanceof Node &&
        relatedTarget instanceof Node &&
        currentTarget.contains(relatedTarget);
      if (staysInRow || this.#isDrawing || target === document.activeElement) return;
      if (line.edit?.stage === "typing") void this.#save(line);
    };
    const creature = row.creature && creatureName(row.creature);
    const more = (): void => {
      if (line.edit && !isSent(line)) this.#set(line, { typed: line.edit.typed, stage: "unsaved" });
      openRow(this.table.id, row, { ...line.edit?.typed, creature }, discard);
    };
    return html`<li class=${edit?.stage ?? ""} aria-busy=${isSent(line)} @focusout=${leave}>
      <input
        class="range" aria-label="Rolls for ${row.text}" aria-invalid=${isUnsaved} autocomplete="off" ?readonly=${isSent(line)}
        .value=${live(edit?.typed.range ?? range)} @input=${type("range")} @keydown=${press}
      />
      <textarea
        class="narration" rows="1" aria-label="Result for ${range}" aria-invalid=${isUnsaved} ?readonly=${isSent(line)}
        .value=${live(edit?.typed.text ?? row.text)} @input=${type("text")} @keydown=${press}
      ></textarea>
      ${rowDetails(row)}${iconButton("more", `More for ${range}`, more)}
      ${
        this.#showsEffects
          ? html`<textarea
              class="effect" rows="1" aria-label="Effect for ${range}" placeholder="No effect" spellcheck="false"
              aria-invalid=${isUnsaved} ?readonly=${isSent(line)}
              .value=${live(edit?.typed.effect ?? row.effects ?? "")} @input=${type("effect")} @keydown=${press}
            ></textarea>`
          : nothing
      }
      ${
        isUnsaved
          ? html`<div class="not-saved">
              ${edit.failure && refusal(edit.failure)}
              <div class="buttons">
                <strong class="tone-danger">Not saved</strong>
                ${button("Try again", () => this.#save(line), { look: "small" })}
                ${creature && !edit.failure ? button("Save and keep its details", () => this.#save(line, { creature }), { look: "small" }) : nothing}
                ${button("Discard", discard, { look: "small quiet" })}
              </div>
            </div>`
          : nothing
      }
    </li>`;
  }

  async #save(line: Line, kept: Values = {}): Promise<void> {
    const { row, edit } = line;
    if (!edit || isSent(line)) return;
    const { typed } = edit;
    const [range, text] = [typed.range?.trim() ?? rangeOf(row), typed.text?.trim() ?? row.text];
    const effect = typed.effect?.trim() ?? row.effects ?? "";
    const changes = {
      ...(range !== rangeOf(row) && { range }),
      ...(text !== row.text && { text }),
      ...(effect !== (row.effects ?? "") && (effect ? { effect } : { unset: ["effect"] })),
    };
    if (Object.keys(changes).length === 0) return this.#set(line, undefined);
    this.#set(line, { typed, stage: "sending" });
    const outcome = await this.send({ ...nameOfRow(row), ...changes, ...kept });
    // The live stream can bring the changed row sooner than the answer comes.
    const isShown =
      rangeOf(line.row) !== rangeOf(row) || line.row.text !== row.text || line.row.effects !== row.effects;
    if (outcome === "saved") this.#set(line, isShown ? undefined : { typed, stage: "saved" });
    else this.#set(line, { typed, stage: "unsaved", failure: outcome });
    if (outcome instanceof Failure && !this.isConnected) toast(`“${text}” is not saved. ${outcome.message}`);
  }

  #set(line: Line, edit: Edit | undefined): void {
    line.edit = edit;
    if (!edit)
      this.#lines = this.#lines.filter((each) => each !== line || this.table.rows.includes(line.row));
    this.requestUpdate();
  }
}
