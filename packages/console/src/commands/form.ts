import { Displayed } from "@silvercord/core/engine";
import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { type Call, Failure } from "../api/requests.ts";
import { type Question, Resource } from "../api/resource.ts";
import { address } from "../app/address.ts";
import { entryNamed, isPast } from "../app/known.ts";
import { CallPin } from "../history/pins.ts";
import { ConsoleElement } from "../ui/element.ts";
import { onSubmit } from "../ui/events.ts";
import { loading, refusal, whenLoaded } from "../ui/states.ts";
import { toast } from "../ui/toasts.ts";
import { answerShown } from "./answer.ts";
import { Draft, draftKey } from "./draft.ts";
import { editIn, storedFor } from "./edit.ts";
import { fieldsOf, pointAt } from "./fields.ts";
import { foresight } from "./foresight.ts";
import { bareTitleOf } from "./labels.ts";
import type { Plan } from "./open.ts";
import { type Intent, perform } from "./perform.ts";
import { inOwnWords } from "./words.ts";

const CONTROLS = "input, select, textarea";
/** Queries that cannot be asked of a past moment, though they might seem to be. */
const TOLD_TO_THE_END = ["recap", "log"];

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
  readonly #stored = storedFor(() => this.#draft);
  readonly #pin = new CallPin();
  readonly #intent: Intent = new Map();
  #question: Call | undefined;
  #draft: Draft | undefined;
  #outer: Draft | undefined;
  #hasOpened = false;
  #pointedAt: Failure | undefined;

  protected override willUpdate(): void {
    const { plan } = this;
    if (this.#draft?.key !== draftKey(plan)) {
      const [entry, outer] = [entryNamed(plan.name), plan.within && entryNamed(plan.within.name)];
      this.#draft = entry && new Draft(entry, plan);
      this.#outer = outer && plan.within && new Draft(outer, plan.within, true);
      this.#question = undefined;
    }
    if (this.#draft && this.#stored.isCurrent && !this.#stored.failure)
      this.#draft.stored = this.#stored.value?.input;
    const field = this.#refused()?.field;
    if (field) this.#draftWith(field)?.wanted.add(field);
  }

  protected override updated(): void {
    this.#pointAtRefusal();
    if (!this.close || this.#hasOpened || this.#isLoading()) return;
    this.#hasOpened = true;
    // A query with nothing left to ask is answered as it opens.
    if (!entryNamed(this.plan.name)?.writes && !this.querySelector(CONTROLS))
      this.querySelector("form")?.requestSubmit();
    this.#firstToFill()?.focus();
  }

  protected override render(): unknown {
    const { name, intro, submit, answersAtOnce, beside, within } = this.plan;
    const [draft, outer] = [this.#draft, this.#outer];
    if (!draft) return nothing;
    const { entry } = draft;
    const own = this.plan.call?.(draft.values) ?? { name, input: draft.values, scope: entry.scope };
    const asFilledIn = { ...own, input: { ...outer?.values, ...own.input } };
    const call = this.#pin.pinned(asFilledIn);
    if (answersAtOnce) this.#question = draft.isComplete ? call : undefined;
    this.plan.shown?.(draft.values);
    const changed = (): void => {
      this.failure = this.#question = undefined;
      this.requestUpdate();
    };
    const isReady = !draft.isWaiting && (this.plan.needsOneOf?.some((key) => key in draft.values) ?? true);
    const failure = this.failure ?? (draft.isWaiting && draft.isComplete ? this.#stored.failure : undefined);
    const label = submit ?? (draft.isEdit ? "Save" : entry.writes ? bareTitleOf(name) : "Show");
    const submitButton = html`<button class=${this.close || entry.writes ? "primary" : ""} aria-busy=${this.isSending} ?disabled=${!isReady}>${label}</button>`;
    return html`${this.plan.above?.(draft.values)}<form class="stack" aria-busy=${this.#isLoading()} @submit=${onSubmit(() => this.#submit(draft, call))}>
      ${intro ?? html`<p class="lead">${inOwnWords(entry.summary, name)}.</p>`}
      ${actsOnThePresent(asFilledIn) ? html`<p class="tone-notable">You are looking at the past. This acts on the present.</p>` : nothing}
      ${fieldsOf(this.#id, this.plan, draft, changed)}
      ${outer && within && html`<div class="within">${fieldsOf(`${this.#id}-within`, within, outer, changed)}</div>`}
      ${foresight(call, draft.isComplete && isReady)}
      ${failure && refusal(failure, this.#draftWith(failure.field)?.entry.name)}
      ${answersAtOnce ? nothing : html`<div class="buttons end submit">${submitButton}</div>`}
    </form>
    ${this.#question ? this.#answerTo(this.#question) : answersAtOnce && html`<p class="answer lead">Fill in the fields, and the answer appears here.</p>`}
    ${beside && html`<div class="buttons">${beside(draft.values)}</div>`}`;
  }

  /** What came of pressing the button. An answer that keeps up with the typing must not move the focus. */
  #refused(): Failure | undefined {
    return this.failure ?? (this.plan.answersAtOnce ? undefined : this.#answer.failure);
  }

  /** The command's own fields come before those of one that wraps it. */
  #draftWith(field = ""): Draft | undefined {
    return [this.#draft, this.#outer].find((draft) => draft?.entry.fields[field]) ?? this.#draft;
  }

  #pointAtRefusal(): void {
    const refused = this.#refused();
    // A query is asked again whenever anyone plays, and is then refused again in the same words.
    if (refused === this.#pointedAt || (!this.failure && refused?.message === this.#pointedAt?.message))
      return;
    this.#pointedAt = refused;
    const within = this.#draftWith(refused?.field) === this.#outer ? "-within" : "";
    pointAt(this, refused?.field && `${this.#id}${within}-${refused.field}`);
  }

  #isLoading(): boolean {
    return this.#draft?.isWaiting === true && this.#draft.isComplete && !this.#stored.failure;
  }

  /** What must be given, or was asked for; or else the first line to type on that the opening click did not settle. */
  #firstToFill(): HTMLElement | undefined {
    const controls = [...this.querySelectorAll<HTMLInputElement>(`:is(${CONTROLS}):enabled:not(details *)`)];
    const wasGiven = ({ id }: HTMLElement): boolean =>
      this.plan.values?.[id.slice(`${this.#id}-`.length)] !== undefined;
    return (
      controls.find((control) => !control.validity.valid || (wasGiven(control) && control.value === "")) ??
      controls.find((control) => ["text", "number"].includes(control.type) && !wasGiven(control)) ??
      controls[0] ??
      this.querySelector<HTMLElement>("button.primary") ??
      undefined
    );
  }

  #answerTo(call: Call): unknown {
    if (call.name === "forecast") return html`<sc-forecast .input=${call.input}></sc-forecast>`;
    if (call.name === "search") return html`<sc-found .input=${call.input}></sc-found>`;
    const { failure, isCurrent } = this.#answer;
    // A calculator that has not been given enough yet has not been refused.
    if (this.plan.answersAtOnce && failure?.kind === "usage")
      return html`<p class="answer lead">${inOwnWords(failure.message, call.name)}</p>`;
    if (failure) return refusal(failure, call.name);
    // An earlier answer may hold what this one must not, such as a recap's secrets. A calculator's only fades.
    return whenLoaded(this.#answer, (value) =>
      isCurrent || this.plan.answersAtOnce
        ? html`<div class="answered" aria-busy=${!isCurrent}>${answerShown(call, value)}</div>`
        : loading(),
    );
  }

  async #submit(draft: Draft, call: Call): Promise<void> {
    if (!draft.entry.writes) {
      this.#question = call;
      this.#answer.restart();
      this.requestUpdate();
      await this.updateComplete;
      // On a small screen a long form leaves its answer out of sight.
      return this.querySelector("form + *")?.scrollIntoView({ block: "nearest" });
    }
    if (this.isSending) return;
    const input = draft.isEdit ? editIn(draft) : call.input;
    if (draft.isEdit && !input) {
      toast("Nothing was changed.");
      return this.close?.();
    }
    this.isSending = true;
    const outcome =
      input instanceof Failure
        ? input
        : await perform({ ...call, input: input ?? {} }, undefined, this.#intent);
    this.isSending = false;
    this.failure = outcome instanceof Failure ? outcome : undefined;
    if (!outcome || outcome instanceof Failure) return;
    draft.clear();
    this.close?.();
    this.plan.done?.(outcome);
  }
}

function atThisMoment(call: Call): Question {
  const moment = entryNamed(call.name)?.fields.at && { at: address.at };
  return { ...call, input: { ...call.input, ...moment }, displayed: true, onceIfLong: true };
}

/** A command that names its own moment, as a rewind does, needs no warning. */
function actsOnThePresent({ name, input = {} }: Call): boolean {
  const entry = entryNamed(name);
  const namesMoment = Object.keys(input).some((key) => entry?.fields[key]?.kind === "event");
  return isPast() && (entry?.writes === true || TOLD_TO_THE_END.includes(name)) && !namesMoment;
}
