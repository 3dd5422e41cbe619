import { Verified } from "@silvercord/core/engine";
import { counted, grouped } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Resource } from "../api/resource.ts";
import { hasRole } from "../app/known.ts";
import { openCommand } from "../commands/open.ts";
import { button } from "../ui/controls.ts";
import { ConsoleElement } from "../ui/element.ts";
import { icon } from "../ui/icons.ts";
import { whenLoaded } from "../ui/states.ts";
import { openReceipts } from "./receipts.ts";

/** Checks the whole log when a DM opens the view, and when anyone asks, not after every event. */
@customElement("sc-verification")
export class Verification extends ConsoleElement {
  @state() private verified: Resource<Verified> | undefined = hasRole("dm") ? verification() : undefined;

  protected override render(): unknown {
    const again = (): void => {
      this.verified = verification();
    };
    const look = "small";
    return html`<section class="card verification" aria-label="Verification">
      ${this.verified ? whenLoaded(this.verified, verdict) : html`<p class="lead">Check that nothing in the log was changed, removed or reordered.</p>`}
      <div class="buttons">
        ${button(this.verified ? "Verify again" : "Verify", again, { look })}
        ${button("Check a receipt", () => openCommand({ name: "verify", title: "Check a receipt", submit: "Check", needsOneOf: ["receipt"] }), { look })}
        ${button("Receipts", openReceipts, { look })}
        ${hasRole("dm") ? button("Reveal the dice keys", () => openCommand({ name: "dice reveal", done: again }), { look }) : nothing}
      </div>
    </section>`;
  }
}

function verification(): Resource<Verified> {
  return new Resource(Verified, () => ({ name: "verify" }), "nothing");
}

function verdict({
  fault,
  events,
  rollsRecomputed,
  rollsUnderSecretKeys,
  rollsMerged,
  mergedRollsRecomputed,
}: Verified): TemplateResult {
  if (fault) {
    return html`<div class="verdict" role="alert">
      <span class="tone-danger">${icon("warning")}</span><div><h2>The log fails its check</h2><p>${fault.message}</p></div>
    </div>`;
  }
  return html`<div class="verdict">
    <span class="tone-good">${icon("check")}</span>
    <div>
      <h2>The log is whole</h2>
      <p class="lead">
        None of its ${grouped(events)} events was changed, removed or reordered.
        ${rollsRecomputed > 0 ? `${counted(rollsRecomputed, "roll")} recomputed from revealed keys.` : nothing}
        ${rollsUnderSecretKeys > 0 ? `${counted(rollsUnderSecretKeys, "roll")} can be recomputed once the keys are revealed.` : nothing}
        ${rollsMerged > 0 ? `${counted(rollsMerged, "roll")} merged from a copy, ${grouped(mergedRollsRecomputed)} of them recomputed from its keys.` : nothing}
      </p>
    </div>
  </div>`;
}
