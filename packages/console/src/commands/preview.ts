import { Displayed, Merged, Retold, Rewound, TablesImported } from "@silvercord/core/engine";
import * as Schema from "effect/Schema";
import { html } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Call, Failure } from "../api/requests.ts";
import { Resource } from "../api/resource.ts";
import { retellingReport, rewindReport } from "../history/reports.ts";
import { importPreview } from "../reference/import-preview.ts";
import { blocks } from "../ui/blocks.ts";
import { ConsoleElement } from "../ui/element.ts";
import { whenLoaded } from "../ui/states.ts";

/** What a command would do, while its form is still being filled in. */
@customElement("sc-preview")
export class Preview extends ConsoleElement {
  @property({ attribute: false }) call: Call = { name: "" };

  #asked: Failure | undefined;
  readonly #preview = new Resource(Displayed, () => ({
    name: this.call.name,
    // A reason changes nothing, and a retelling is too much work to repeat for each of its letters.
    input: { ...this.call.input, reason: undefined, preview: true },
    writes: true,
    displayed: true,
  }));

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#preview.drop();
  }

  /** A refusal may ask for a field that is folded away. It is shown, but the focus stays where the user is typing. */
  protected override updated(): void {
    const { failure } = this.#preview;
    if (failure?.field && failure !== this.#asked)
      this.closest("form")
        ?.querySelector(`[id$="-${failure.field}-hint"]`)
        ?.closest("details")
        ?.setAttribute("open", "");
    this.#asked = failure;
  }

  protected override render(): unknown {
    return whenLoaded(
      this.#preview,
      (
        preview,
      ) => html`<section class="foresight" aria-label="Preview" tabindex="0" aria-busy=${!this.#preview.isCurrent}>
        <h3>What would happen</h3>${layoutOf(preview)}
      </section>`,
      this.call.name,
    );
  }
}

function layoutOf({ answer, blocks: layout }: Displayed): unknown {
  if (Schema.is(TablesImported)(answer)) return importPreview(answer);
  if (Schema.is(Rewound)(answer)) return rewindReport(answer);
  // A merge's report leaves out what comes in, and the conflicts.
  return Schema.is(Retold)(answer) && !Schema.is(Merged)(answer)
    ? retellingReport(answer.report)
    : blocks(layout);
}
