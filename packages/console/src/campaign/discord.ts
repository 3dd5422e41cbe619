import { type WebhookSummary, Webhooks } from "@silvercord/core/engine";
import { counted } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { Resource } from "../api/resource.ts";
import { address, go } from "../app/address.ts";
import { entryNamed, hasRole } from "../app/known.ts";
import { openCommand } from "../commands/open.ts";
import { card } from "../ui/card.ts";
import { button } from "../ui/controls.ts";
import { icon } from "../ui/icons.ts";
import { whenLoaded } from "../ui/states.ts";
import { inWords, realTime } from "../ui/wording.ts";

/** No event tells of a post, so while there is a webhook its status is asked for by the clock. */
const LOOK_AGAIN_MS = 3000;

const webhooks = new Resource(Webhooks, () => entryNamed("discord list") && { name: "discord list" });

export function discordCard(): TemplateResult {
  const add = (): void => openCommand({ name: "discord add", shows: ["party"], submit: "Add the webhook" });
  return card(
    "Discord",
    hasRole("owner") ? button("Add a webhook", add, { look: "small" }) : nothing,
    whenLoaded(webhooks, (answer) =>
      answer.webhooks.length === 0
        ? html`<p class="lead">With a channel's webhook, what the players may see is posted there as it happens, and a recap after each game session.</p>`
        : html`<ul class="rows">${answer.webhooks.map(webhookRow)}</ul>`,
    ),
  );
}

/** Tells the owner, in any view, that posts do not arrive. */
export function discordBanner(): unknown {
  const all = webhooks.value?.webhooks ?? [];
  if (all.length > 0) webhooks.askAgainIn(LOOK_AGAIN_MS);
  const failure = all.find((each) => each.failure)?.failure;
  if (!failure || !hasRole("owner") || address.view === "campaign") return nothing;
  return html`<div class="banner" role="status">
    ${icon("warning")}<p><strong>Posts to Discord do not arrive.</strong> ${failure}</p>
    ${button("See the webhooks", () => go({ view: "campaign", item: undefined }), { look: "small" })}
  </div>`;
}

function webhookRow({ party, host, status, failure, skipped, postedAt }: WebhookSummary): TemplateResult {
  const values = { party: party ?? undefined };
  const whose = party ?? "the whole campaign";
  const manage = (label: string, name: string, asks: readonly string[]): TemplateResult =>
    button(
      label,
      () => openCommand({ name, title: `${label} the webhook for ${whose}`, values, asks, submit: label }),
      {
        look: "small quiet",
      },
    );
  const facts = [
    inWords(status),
    host,
    postedAt && `last post ${realTime(postedAt)}`,
    skipped > 0 && `${counted(skipped, "message")} left out`,
  ];
  return html`<li>
    <div>
      <strong>${party ?? "The whole campaign"}</strong>
      <p class="hint">${facts.filter(Boolean).join(" · ")}</p>
      ${failure ? html`<p class="tone-danger">${failure}</p>` : nothing}
    </div>
    ${hasRole("owner") ? html`<span class="buttons">${manage("Replace", "discord add", ["url"])}${manage("Remove", "discord remove", [])}</span>` : nothing}
  </li>`;
}
