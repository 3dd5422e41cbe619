import { html } from "lit";
import { customElement, state as reactive } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { go, lookAt } from "../app/address.ts";
import { isPast, landmarks, pastSeq, state } from "../app/known.ts";
import { marksFor } from "../history/marks.ts";
import { step } from "../history/step.ts";
import { share } from "../ui/charts.ts";
import { iconButton } from "../ui/controls.ts";
import { ConsoleElement } from "../ui/element.ts";
import { withText } from "../ui/events.ts";
import { isOffline } from "./banners.ts";

const REPLAY_STEP_MS = 900;

/** Drags the whole console through history, and replays it. */
@customElement("sc-scrubber")
export class Scrubber extends ConsoleElement {
  @reactive() private replay: symbol | undefined;

  protected override render(): unknown {
    const last = state.value?.lastSeq ?? 0;
    const at = Math.min(pastSeq() ?? last, last);
    const marks = landmarks.value?.landmarks;
    const drag = (text: string): void => {
      this.replay = undefined;
      lookAt(Number(text) >= last ? undefined : Number(text));
    };
    return html`<section class="scrubber" aria-label="History">
      ${iconButton("back", "One line back", () => step("back"))}
      ${this.replay ? iconButton("pause", "Pause the replay", () => this.#pause()) : iconButton("replay", "Replay", () => this.#play())}
      ${iconButton("forward", "One line forward", () => step("forward"))}
      <div class="rail" .style=${`--at:${share(at, last)}`}>
        <div class="marks" aria-hidden="true">${guard([marks, last], () => marksFor(marks ?? [], last, lookAt))}</div>
        <input
          type="range" min="0" max=${last} .value=${live(String(at))} ?disabled=${last === 0}
          aria-label="Moment in history" aria-valuetext=${isPast() ? (state.value?.date ?? "") : "Now"}
          title="Drag to look back in time" @input=${withText(drag)} @keydown=${stepByLine}
        />
      </div>
      <button type="button" class="now small ${isOffline() ? "lost" : ""}" aria-pressed=${!isPast()} @click=${() => go({ at: undefined })}>${isOffline() ? "Offline" : "Live"}</button>
    </section>`;
  }

  #pause(): void {
    this.replay = undefined;
  }

  async #play(): Promise<void> {
    const replay = Symbol();
    this.replay = replay;
    if (!isPast() && state.value?.lastSeq) lookAt(0);
    while (this.replay === replay && isPast()) {
      await step("forward");
      await new Promise((resume) => setTimeout(resume, REPLAY_STEP_MS));
    }
    if (this.replay === replay) this.#pause();
  }
}

/** Most events are rolls or hidden, so an arrow key that moved by one event would often seem to do nothing. */
function stepByLine(press: KeyboardEvent): void {
  if (press.key !== "ArrowLeft" && press.key !== "ArrowRight") return;
  press.preventDefault();
  void step(press.key === "ArrowLeft" ? "back" : "forward");
}
