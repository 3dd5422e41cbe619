import { html, nothing, type TemplateResult } from "lit";
import { live } from "../api/live.ts";
import { address, type EventName, go } from "../app/address.ts";
import { hasRole, state } from "../app/known.ts";
import { discordBanner } from "../campaign/discord.ts";
import { branchAt, rewindTo } from "../history/moves.ts";
import { button } from "../ui/controls.ts";
import { icon } from "../ui/icons.ts";

/** Whatever makes the page other than the live game as it is. */
export function banners(): TemplateResult {
  return html`<section class="banners" aria-label="Notices">
    ${isOffline() ? offline() : nothing}${address.asPlayer ? asPlayer() : nothing}
    ${address.at === undefined ? nothing : past(address.at)}${discordBanner()}
  </section>`;
}

export function isOffline(): boolean {
  return live.isLost || state.failure?.kind === "offline";
}

function offline(): TemplateResult {
  return html`<div class="banner offline" role="alert">
    ${icon("warning")}<p><strong>The connection is lost.</strong> Trying again; nothing that you type will be lost.</p>
  </div>`;
}

function asPlayer(): TemplateResult {
  return html`<div class="banner">
    ${icon("eye")}<p><strong>This is what the players see.</strong></p>
    ${button("Back to the DM's view", () => go({ asPlayer: false }), { look: "small" })}
  </div>`;
}

function past(at: EventName): TemplateResult {
  return html`<div class="banner past">
    ${icon("clock")}<p><strong>This is the past:</strong> ${state.value?.date}</p>
    <div class="buttons">
      ${
        hasRole("dm")
          ? [
              button("Branch from here", () => branchAt(at), { look: "small" }),
              button("Rewind to here", () => rewindTo(at), { look: "small" }),
            ]
          : nothing
      }
      ${button("Back to now", () => go({ at: undefined }), { look: "small" })}
    </div>
  </div>`;
}
