import { type Choice, Merged, unsettledIn } from "@silvercord/core/engine";
import { counted } from "@silvercord/core/text";
import * as Record from "effect/Record";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { type Call, Failure } from "../api/requests.ts";
import { Resource } from "../api/resource.ts";
import { address } from "../app/address.ts";
import { timelines } from "../app/known.ts";
import { openCommand } from "../commands/open.ts";
import { perform } from "../commands/perform.ts";
import { button, named, options } from "../ui/controls.ts";
import { openDialog } from "../ui/dialogs.ts";
import { ConsoleElement } from "../ui/element.ts";
import { onSubmit, withText } from "../ui/events.ts";
import { refusal, whenLoaded } from "../ui/states.ts";
import { mergeReport } from "./merge-report.ts";

/** With a name, it opens on that timeline. */
export function openMerge(name = ""): void {
  void openDialog({
    title: "Merge",
    look: "wide",
    body: (close) => html`<sc-merge .name=${name} .close=${close}></sc-merge>`,
  });
}

function takeBack(): void {
  openCommand({
    name: "undo",
    title: "Take back the latest merge",
    intro: html`<p class="lead">What has been played since is retold without it.</p>`,
    values: { merge: true },
    asks: ["reason"],
    submit: "Take it back",
  });
}

/** Asks what to merge, previews it, and has each conflict settled before it can be sent. */
@customElement("sc-merge")
export class MergeForm extends ConsoleElement {
  @property({ attribute: false }) name = "";
  @property({ attribute: false }) close: () => void = () => {};
  @state() private upload: File | undefined;
  @state() private narrowing: { party?: string; session?: string } = {};
  @state() private chosen: Readonly<Record<string, Choice>> = {};
  @state() private leaveOut: readonly string[] = [];
  @state() private status: Failure | "sending" | undefined;
  #preview = this.#newPreview();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#preview.drop();
  }

  protected override render(): TemplateResult {
    const others = (timelines.value?.timelines ?? []).filter(
      ({ name, archived }) => !archived && name !== address.timeline,
    );
    const answer = this.#preview.isCurrent ? this.#preview.value : undefined;
    const open = answer ? unsettledIn(answer).length : 0;
    const narrow = (key: "party" | "session"): ((event: Event) => void) =>
      withText((text) =>
        this.#startAgain({ narrowing: { ...this.narrowing, [key]: text.trim() || undefined } }),
      );
    const chooseFile = ({ target }: Event): void => {
      if (target instanceof HTMLInputElement) this.#startAgain({ name: "", upload: target.files?.[0] });
    };
    const chooseTimeline = withText((name) => {
      for (const input of this.querySelectorAll<HTMLInputElement>("input[type=file]")) input.value = "";
      this.#startAgain({ name, upload: undefined });
    });
    return html`<form class="stack" @submit=${onSubmit((fields) => this.#send(String(fields.get("reason")).trim()))}>
      <p class="lead">Bring in what another timeline, or a copy of this campaign, has played since the two parted.</p>
      <div class="fields">
        <label class="field">A timeline
          <select @change=${chooseTimeline}>${options([{ value: "", label: "None" }, ...named(others.map(({ name }) => name))], this.name)}</select>
        </label>
        <label class="field">Or a copy's export<input type="file" @change=${chooseFile} /></label>
        <label class="field">Only this party<input autocomplete="off" @change=${narrow("party")} /></label>
        <label class="field">Only this game session<input type="number" min="1" @change=${narrow("session")} /></label>
        <label class="field whole">Reason, for the players to read<input name="reason" maxlength="500" autocomplete="off" /></label>
      </div>
      ${this.#call ? whenLoaded(this.#preview, (preview) => this.#previewed(preview), "merge") : nothing}
      ${this.status instanceof Failure ? refusal(this.status, "merge") : nothing}
      <div class="buttons end submit">
        ${open > 0 ? html`<span class="hint" role="status">${counted(open, "conflict")} to settle</span>` : nothing}
        ${this.#call ? nothing : button("Take back the latest merge", () => [this.close(), takeBack()], { look: "quiet" })}
        <button class="primary" ?disabled=${!answer || open > 0 || this.status === "sending"}>Merge</button>
      </div>
    </form>`;
  }

  get #call(): Call | undefined {
    const { name, upload, narrowing, chosen, leaveOut } = this;
    const settledAs = (choice: Choice): string[] =>
      Record.keys(Record.filter(chosen, (each) => each === choice));
    const choices = {
      ours: settledAs("ours"),
      theirs: settledAs("theirs"),
      both: settledAs("both"),
      leaveOut,
    };
    const input = { ...(name && { name }), ...narrowing, ...choices };
    return name || upload ? { name: "merge", input, upload, writes: true } : undefined;
  }

  /** A file is not sent again whenever somebody plays. The merge itself looks afresh. */
  #newPreview(): Resource<Merged> {
    const question = (): Call | undefined =>
      this.#call && { ...this.#call, input: { ...this.#call.input, preview: true } };
    return new Resource(Merged, question, "nothing");
  }

  /** What was settled for one merge means nothing in another. */
  #startAgain(change: { name?: string; upload?: File | undefined; narrowing?: object }): void {
    Object.assign(this, change, { chosen: {}, leaveOut: [], status: undefined });
    this.#preview.drop();
    this.#preview = this.#newPreview();
    this.requestUpdate();
  }

  #previewed(preview: Merged): TemplateResult {
    const report = mergeReport(preview, {
      choose: (key, choice) => {
        this.chosen = { ...this.chosen, [key]: choice };
      },
      leftOut: this.leaveOut,
      toggle: (ref) => {
        this.leaveOut = this.leaveOut.includes(ref)
          ? this.leaveOut.filter((each) => each !== ref)
          : [...this.leaveOut, ref];
      },
    });
    return html`<section class="foresight" aria-label="Preview" tabindex="0" aria-busy=${!this.#preview.isCurrent}>
      <h3>What would happen</h3>${report}
    </section>`;
  }

  async #send(reason: string): Promise<void> {
    const call = this.#call;
    if (!call || this.status === "sending") return;
    this.status = "sending";
    const outcome = await perform({ ...call, input: { ...call.input, ...(reason && { reason }) } });
    this.status = outcome instanceof Failure ? outcome : undefined;
    // Others may have played since the preview, and made a new conflict.
    if (outcome instanceof Failure) this.#preview = this.#newPreview();
    else if (outcome) this.close();
  }
}
