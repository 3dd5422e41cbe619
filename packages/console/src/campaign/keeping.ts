// Taking the campaign, or its story, out of the console.
import { html, nothing, type TemplateResult } from "lit";
import { campaignUrl, withViewpoint } from "../api/requests.ts";
import { signOut } from "../api/sign-in.ts";
import { campaigns, hasRole } from "../app/known.ts";
import { commandForm, openCommand } from "../commands/open.ts";
import { importButton } from "../shell/import-campaign.ts";
import { showShortcuts } from "../shell/shortcuts.ts";
import { card } from "../ui/card.ts";
import { button } from "../ui/controls.ts";

export function recapCard(): TemplateResult {
  const asks = [
    "session",
    "party",
    "character",
    "from",
    "to",
    "rolls",
    ...(hasRole("dm") ? ["players"] : []),
  ];
  const shows = ["rolls", "players"];
  return card("Recap", nothing, commandForm({ name: "recap", asks, shows, submit: "Write the recap" }));
}

export function keepingCard(): TemplateResult {
  const link = (label: string, pairs: string[][] = []): TemplateResult =>
    html`<a class="button" download href="${campaignUrl()}/export?${withViewpoint(pairs)}">${label}</a>`;
  const contents = hasRole("dm")
    ? "An export holds every timeline. A backup also holds the dice keys that are still secret."
    : "An export holds all that you can see, and enough of the rest to check that nothing was rewritten.";
  return card(
    "Take it with you",
    [
      button("Keys", showShortcuts, { look: "small quiet" }),
      button("Sign out", signOut, { look: "small quiet" }),
    ],
    html`<p class="lead">${contents}</p>
      <div class="buttons">
        ${link("Export")}${hasRole("owner") ? link("Back up", [["backup", "true"]]) : nothing}
        ${campaigns.value?.operator && hasRole("owner") ? [importButton(), button("New campaign", () => openCommand({ name: "init" }))] : nothing}
      </div>`,
  );
}
