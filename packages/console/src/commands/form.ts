import { type CatalogueEntry, Displayed } from "@silvercord/core/engine";
import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { type Call, Failure } from "../api/requests.ts";
import { type Question, Resource } from "../api/resource.ts";
import { address } from "../app/address.ts";
import { entryNamed, isPast } from "../app/known.ts";
import { CallPin } from "../history/pins.ts";
import { ConsoleElement } from "../ui/element.ts";
import { onSubmit } from "../ui/events.ts";
import { refusal, whenLoaded } from "../ui/states.ts";
import { withoutFlags } from "../ui/wording.ts";
import { answerShown } from "./answer.ts";
import { Draft } from "./draft.ts";
import { fieldsOf } from "./fields.ts";
import { foresight } from "./foresight.ts";
import { titleOf } from "./labels.ts";
import type { Plan } from "./open.ts";
import { perform } from "./perform.ts";

const CONTROLS = "input, select, textarea";

let formsMade = 0;

/** The form of any command or query, made from its entry in the catalogue. */
@customElement("sc-form")
export class CommandForm extends ConsoleElement {
  @property({ attribute: false }) plan: Plan = { name: "" };
  /** Closes the dialog that it stands in. */
  @property({ attribute: false }) close: (() => void) | undefined;
  @state() private failure: Failure | undefined;
  @state() private isSending = false;

  readonly #id = `form-${formsMade++}`;
  readonly #answer = new Resource(Displayed, () => this.#question && atThisMoment(this.#question));
  readonly #pin = new CallPin();
  #question: Call | undefined;

  protected override willUpdate(): void {
    const entry = entryNamed(this.plan.name);
    if (entry && this.close && !this.hasUpdated) new Draft(entry, this.plan).reopen();
  }

  protected override firstUpdated(): void {
    if (!this.close) return;
    // A query with nothing left to ask is answered as it opens.
    if (!entryNamed(this.plan.name)?.writes && !this.querySelector(CONTROLS))
      this.querySelector("form")?.requestSubmit();
    const firsts = [`:is(${CONTROLS}):invalid`, CONTROLS, "button.primary"].map((each) =>
      this.querySelector<HTMLElement>(each),
    );
    firsts.find(Boolean)?.focus();
  }

  protected override render(): unknown {
    const { name, intro, submit, answersAtOnce, beside, within } = this.plan;
    const entry = entryNamed(name);
    if (!entry) return nothing;
    const draft = new Draft(entry, this.plan);
    const outerEntry = within && entryNamed(within.name);
    const outer = outerEntry && new Draft(outerEntry, within);
    const own = this.plan.call?.(draft.values) ?? { name, input: draft.values, scope: entry.scope };
    const asFilledIn = { ...own, input: { ...outer?.values, ...own.input } };
    const call = this.#pin.pinned(asFilledIn);
    if (answersAtOnce) this.#question = draft.isComplete ? call : undefined;
    const changed = (): void => {
      this.failure = undefined;
      this.requestUpdate();
    };
    const isReady = this.plan.needsOneOf?.some((key) => key in draft.values) ?? true;
    const label = submit ?? (entry.writes ? titleOf(name).replace("…", "") : "Show");
    const submitButton = html`<button class=${this.close || entry.writes ? "primary" : ""} aria-busy=${this.isSending} ?disabled=${!isReady}>${label}</button>`;
    return html`<form class="stack" @submit=${onSubmit(() => this.#submit(entry, outer ? [draft, outer] : [draft], call))}>
      ${intro ?? html`<p class="lead">${withoutFlags(entry.summary)}.</p>`}
      ${fieldsOf(this.#id, entry, this.plan, draft, changed)}
      ${outer && html`<div class="within">${fieldsOf(`${this.#id}-within`, outerEntry, within, outer, changed)}</div>`}
      ${foresight(call, draft.isComplete && isReady)}
      ${actsOnThePresent(asFilledIn) ? html`<p class="tone-notable">You are looking at the past. This acts on the present.</p>` : nothing}
      ${this.failure && refusal(this.failure)}
      ${answersAtOnce ? nothing : html`<div class="buttons end submit">${submitButton}</div>`}
    </form>
    ${this.#question ? this.#answerTo(this.#question) : answersAtOnce && html`<p class="answer lead">Fill in the fields, and the answer appears here.</p>`}
    ${beside && html`<div class="buttons">${beside(draft.values)}</div>`}`;
  }

  #answerTo({ name, input }: Call): unknown {
    if (name === "forecast") return html`<sc-forecast .input=${input}></sc-forecast>`;
    // A calculator that has not been given enough yet has not been refused.
    const { failure } = this.#answer;
    if (this.plan.answersAtOnce && failure?.kind === "usage")
      return html`<p class="answer lead">${withoutFlags(failure.message)}</p>`;
    return whenLoaded(this.#answer, (answer) => answerShown(name, answer));
  }

  async #submit(entry: CatalogueEntry, drafts: readonly Draft[], call: Call): Promise<void> {
    if (!entry.writes) {
      this.#question = call;
      return this.requestUpdate();
    }
    if (this.isSending) return;
    this.isSending = true;
    const outcome = await perform(call);
    this.isSending = false;
    this.failure = outcome instanceof Failure ? outcome : undefined;
    if (!outcome || outcome instanceof Failure) return;
    for (const draft of drafts) draft.clear();
    this.close?.();
    this.plan.done?.(outcome);
  }
}

function atThisMoment(call: Call): Question {
  const moment = entryNamed(call.name)?.fields.at && { at: address.at };
  return { ...call, input: { ...call.input, ...moment }, displayed: true };
}

/** A command that names its own moment, as a rewind does, needs no warning. */
function actsOnThePresent({ name, input = {} }: Call): boolean {
  const entry = entryNamed(name);
  const namesMoment = Object.keys(input).some((key) => entry?.fields[key]?.kind === "event");
  return isPast() && entry?.writes === true && !namesMoment;
}
