// The pages that come before a campaign is open.
import type { Campaigns } from "@silvercord/core/engine";
import { html, nothing, type TemplateResult } from "lit";
import type { Failure } from "../api/requests.ts";
import { lastCampaign } from "../api/sign-in.ts";
import { address, openCampaign } from "../app/address.ts";
import { commandForm, type Plan } from "../commands/open.ts";
import { act } from "../commands/perform.ts";
import { button } from "../ui/controls.ts";
import { onSubmit } from "../ui/events.ts";
import { refusal } from "../ui/states.ts";
import { importButton } from "./import-campaign.ts";

const FOUNDING: Plan = { name: "init", intro: nothing, asks: ["name"], submit: "Start the campaign" };

export function doorstep(content: unknown): TemplateResult {
  return html`<main class="doorstep">
    <svg class="emblem" viewBox="0 0 240 90" aria-hidden="true">
      <path d="M14 72c60 14 120 0 112-24s-50-6-20 12 80-20 118-42" /><circle cx="14" cy="72" r="4" />
      <circle class="halo" cx="224" cy="18" r="11" /><circle cx="224" cy="18" r="4" />
    </svg>
    <h1>Silvercord</h1>
    <p class="narration large">Every roll and every road between the planes, remembered.</p>
    ${content}
  </main>`;
}

/** `carryOn` is for a browser that is still signed in, though the link that it tried is no good. */
export function signInPage(
  failure: Failure | undefined,
  useLink: (link: string) => unknown,
  carryOn?: () => void,
): TemplateResult {
  const shutOutOf = carryOn ? undefined : lastCampaign();
  return doorstep(html`<form class="card stack" @submit=${onSubmit((fields) => useLink(String(fields.get("link"))))}>
    <h2>Come in with your link</h2>
    <p class="lead">The campaign's owner sends each member one. If the server is yours, it printed yours when it started.</p>
    <div class="field"><label for="link">Your link</label><input id="link" name="link" required autocomplete="off" /></div>
    ${failure ? refusal(failure) : shutOutOf && shutOut(shutOutOf)}
    <div class="buttons end">${carryOn && button("Stay signed in as before", carryOn)}<button class="primary">Come in</button></div>
  </form>`);
}

export function welcome({ operator, campaigns }: Campaigns): TemplateResult {
  const others = campaigns.map(({ name }) => button(name, () => openCampaign(name)));
  const missing = html`<section class="card stack">
    <h2>There is no ${address.campaign} here</h2>
    ${address.campaign && address.campaign === lastCampaign() && !operator ? shutOut(address.campaign) : html`<p class="lead">It may go by another name, or you may need a link to it.</p>`}
    <div class="buttons">${others}</div>
  </section>`;
  const founding = html`<section class="card stack"><h2>Start a campaign</h2>${commandForm(FOUNDING)}</section>
    <div class="buttons">${button("Explore the sample campaign", () => act("demo"))}${importButton()}</div>`;
  return doorstep([address.campaign === undefined ? nothing : missing, operator ? founding : nothing]);
}

function shutOut(campaign: string): TemplateResult {
  return refusal({
    message: `Your link to ${campaign} no longer works: it has been revoked or replaced, or has run out. You need a new one.`,
  });
}
