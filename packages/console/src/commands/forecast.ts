import { Forecast, Problem, Progress, spokenDuration, valuesOf } from "@silvercord/core/engine";
import { capitalised, counted, jsonReader, percent } from "@silvercord/core/text";
import * as Schema from "effect/Schema";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Failure, offline, urlOf, type Values } from "../api/requests.ts";
import { revisions } from "../api/revision.ts";
import { address } from "../app/address.ts";
import { bars } from "../ui/charts.ts";
import { button } from "../ui/controls.ts";
import { ConsoleElement } from "../ui/element.ts";
import { refusal } from "../ui/states.ts";
import { commandIn } from "./words.ts";

const readAnswer = jsonReader(Schema.Struct({ answer: Forecast }));
const readProgress = jsonReader(Progress);
const readProblem = jsonReader(Problem);

const MOST_ENCOUNTERS = 10;

/** Runs a forecast and draws it. Closing the stream is what cancels one. */
@customElement("sc-forecast")
export class ForecastView extends ConsoleElement {
  @property({ attribute: false }) input: Values = {};
  /** Leaves out the list of encounters. */
  @property({ type: Boolean }) brief = false;
  /** For a fight, of which only the outcomes matter. */
  @property({ type: Boolean }) bare = false;
  @state() private outcome: Forecast | Failure | undefined;
  /** From 0 to 1, while one is running. */
  @state() private progress: number | undefined;

  #asked = { url: "", revision: -1 };
  #source: EventSource | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop();
  }

  protected override willUpdate(): void {
    const url = urlOf({ name: "forecast", input: { ...this.input, at: address.at } });
    const mayBeMended = this.outcome instanceof Failure && revisions.play.get() !== this.#asked.revision;
    if (url !== this.#asked.url || mayBeMended) this.#start(url);
  }

  protected override render(): unknown {
    const { outcome, progress } = this;
    if (outcome instanceof Failure)
      return refusal(outcome, commandIn(valuesOf(this.input.words).map(String))?.entry.name ?? "forecast");
    return html`<section class="foresight" aria-label="The odds" aria-busy=${progress !== undefined}>
      <h3>${this.bare ? "If the fight plays itself" : "The odds"}</h3>
      ${outcome && (this.bare ? chances(Object.entries(outcome.outcomes), 1) : odds(outcome, this.brief))}
      ${
        progress === undefined || (outcome && this.brief)
          ? nothing
          : html`<div class="inline-form">
              <progress aria-label="Trials played" value=${progress}></progress>
              ${this.brief ? nothing : button("Stop", () => this.#stop(), { look: "small" })}
            </div>`
      }
    </section>`;
  }

  #start(url: string): void {
    this.#stop();
    this.#asked = { url, revision: revisions.play.get() };
    this.progress = 0;
    const source = new EventSource(url);
    const end = (outcome: Forecast | Failure | undefined): void => {
      this.#stop();
      this.outcome = outcome;
    };
    source.addEventListener("progress", ({ data }) => {
      const { done = 0, total = 1 } = readProgress(data) ?? {};
      this.progress = done / total;
    });
    source.addEventListener("answer", ({ data }) => end(readAnswer(data)?.answer));
    source.addEventListener("problem", ({ data }) => {
      const problem = readProblem(data);
      end(problem && new Failure(problem));
    });
    source.addEventListener("error", () => end(offline()));
    this.#source = source;
  }

  #stop(): void {
    this.#source?.close();
    this.progress = undefined;
  }
}

function odds({ trials, outcomes, encounters, events, time }: Forecast, isBrief: boolean): TemplateResult {
  const met = Object.entries(encounters).slice(0, isBrief ? 0 : MOST_ENCOUNTERS);
  const spread = `nine in ten take ${spokenDuration(time.low)} to ${spokenDuration(time.high)}`;
  return html`<dl class="figures">
      <div><dt>Typical time</dt><dd>${capitalised(spokenDuration(time.median))}</dd></div>
      <div><dt>Encounters to expect</dt><dd>${Number((events.EncounterMet?.mean ?? 0).toPrecision(2))}</dd></div>
    </dl>
    ${chances(Object.entries(outcomes), 1)}
    ${met.length > 0 ? html`<h3>Likeliest encounters</h3>${chances(met)}` : nothing}
    <p class="hint">
      From ${counted(trials, "trial")} with throwaway dice${time.low === time.high ? "" : `; ${spread}`}.
      The thin lines are 95% intervals.
    </p>`;
}

function chances(
  estimates: readonly [string, Forecast["outcomes"][string]][],
  full?: number,
): TemplateResult {
  const rows = estimates.map(([label, { chance, low, high }]) => ({
    label,
    size: chance,
    text: percent(chance),
    interval: [low, high] as const,
  }));
  return bars(rows, full ?? Math.max(...estimates.map(([, { high }]) => high)));
}
