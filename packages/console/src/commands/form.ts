import { type CatalogueEntry, Displayed } from "@silvercord/core/answers/protocol";
import { counted } from "@silvercord/core/base/words";
import type { Form } from "@silvercord/core/catalogue/form";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { type Call, Failure } from "../api/requests.ts";
import { Resource } from "../api/resource.ts";
import { address } from "../app/address.ts";
import { entryNamed, isPast } from "../app/known.ts";
import { ConsoleElement } from "../ui/element.ts";
import { onSubmit } from "../ui/events.ts";
import { refusal, whenLoaded } from "../ui/states.ts";
import { withoutFlags } from "../ui/wording.ts";
import { answerShown } from "./answer.ts";
import { Draft } from "./draft.ts";
import { fieldFor } from "./field.ts";
import { foresight } from "./foresight.ts";
import { labelOf, titleOf } from "./labels.ts";
import type { Plan } from "./open.ts";
import { perform } from "./perform.ts";

/** A long form shows this many of its optional fields, and folds the rest away. */
const OPTIONAL_FIELDS_SHOWN = 7;

let formsMade = 0;

/** The form of any command or query, made from its entry in the catalogue. */
@customElement("sc-form")
export class CommandForm extends ConsoleElement {
  @property({ attribute: false }) plan: Plan = { name: "" };
  /** Closes the dialog that it stands in. */
  @property({ attribute: false }) close: (() => void) | undefined;
  @state() private failure: Failure | undefined;
  @state() private isSending = false;
  @state() private question: Call | undefined;

  readonly #id = `form-${formsMade++}`;
  readonly #answer = new Resource(Displayed, () => this.question && this.#asked(this.question), "once");

  protected override firstUpdated(): void {
    if (!this.close) return;
    // A query with nothing left to ask is answered at once.
    if (!entryNamed(this.plan.name)?.writes && !this.querySelector("input, select, textarea"))
      this.querySelector("form")?.requestSubmit();
    const order = [":is(input, select, textarea):invalid", "input, select, textarea", "button.primary"];
    order
      .map((selector) => this.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus();
  }

  protected override render(): unknown {
    const { name, intro, submit } = this.plan;
    const entry = entryNamed(name);
    if (!entry) return nothing;
    const draft = new Draft(entry, this.plan);
    const call = this.plan.call?.(draft.values) ?? { name, input: draft.values };
    const isMoveInTime = ["seq", "at", "preview"].some((key) => key in (entryNamed(call.name)?.fields ?? {}));
    return html`<form class="stack" @submit=${onSubmit(() => this.#submit(entry, draft, call))}>
      ${intro ?? html`<p class="lead">${withoutFlags(entry.summary)}.</p>`}
      <div class="stack">${this.#fields(entry, draft)}</div>
      ${foresight(call, draft.isComplete)}
      ${entry.writes && isPast() && !isMoveInTime ? html`<p class="tone-notable">You are looking at the past. This acts on the present.</p>` : nothing}
      ${this.failure && refusal(this.failure)}
      <div class="buttons end submit">
        <button class=${this.close || entry.writes ? "primary" : ""} aria-busy=${this.isSending}>${submit ?? (entry.writes ? titleOf(name) : "Show")}</button>
      </div>
    </form>
    ${this.question && this.#answerTo(this.question)}`;
  }

  #fields(entry: CatalogueEntry, draft: Draft): unknown {
    const { asks, shows, presets } = this.plan;
    // The preview is always shown, and a query is asked of the moment that the scrubber is at.
    const isAsked = (key: string): boolean =>
      asks?.includes(key) ?? (key !== "preview" && (entry.writes || key !== "at"));
    const fields = Object.entries(entry.fields).filter(([key]) => isAsked(key));
    const optional = fields.filter(([, { required }]) => !required);
    const overflow = optional.length > OPTIONAL_FIELDS_SHOWN + 2 ? optional.slice(OPTIONAL_FIELDS_SHOWN) : [];
    const folded = shows ? optional.filter(([key]) => !shows.includes(key)) : overflow;
    const show = ([key, form]: [string, Form]): TemplateResult =>
      fieldFor({
        id: `${this.#id}-${key}`,
        key,
        label: labelOf(key, entry.name),
        form,
        typed: draft.typed(key, form),
        presets: presets?.[key],
        change: (typed) => {
          draft.change(key, typed);
          this.failure = undefined;
          this.requestUpdate();
        },
      });
    const isFlag = ([, { kind }]: [string, Form]): number => Number(kind === "flag");
    const open = fields.filter((field) => !folded.includes(field)).sort((a, b) => isFlag(a) - isFlag(b));
    return html`${open.length > 0 ? html`<div class="fields">${open.map(show)}</div>` : nothing}
      ${
        folded.length > 0
          ? html`<details><summary>${counted(folded.length, "more field")}</summary><div class="fields">${folded.map(show)}</div></details>`
          : nothing
      }`;
  }

  #asked(question: Call): Call & { displayed: true } {
    const hasMoment = "at" in (entryNamed(question.name)?.fields ?? {});
    return {
      ...question,
      input: { ...question.input, ...(hasMoment && { at: address.at }) },
      displayed: true,
    };
  }

  #answerTo(question: Call): unknown {
    if (question.name === "forecast") return html`<sc-forecast .input=${question.input}></sc-forecast>`;
    return whenLoaded(this.#answer, (answer) => answerShown(question.name, answer));
  }

  async #submit(entry: CatalogueEntry, draft: Draft, call: Call): Promise<void> {
    if (!entry.writes) this.question = { ...call, scope: entry.scope };
    if (!entry.writes || this.isSending) return;
    this.isSending = true;
    const outcome = await perform(call);
    this.isSending = false;
    this.failure = outcome instanceof Failure ? outcome : undefined;
    if (!outcome || outcome instanceof Failure) return;
    draft.clear();
    this.close?.();
    this.plan.done?.(outcome);
  }
}
