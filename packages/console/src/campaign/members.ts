import type { Members } from "@silvercord/core/engine";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "../api/live.ts";
import { campaigns, hasRole, members, membership } from "../app/known.ts";
import { openCommand } from "../commands/open.ts";
import { act } from "../commands/perform.ts";
import { card } from "../ui/card.ts";
import { button, picker } from "../ui/controls.ts";
import { whenLoaded } from "../ui/states.ts";
import { inWords } from "../ui/wording.ts";

const ROLES = ["dm", "player", "observer"].map((value) => ({ value, label: inWords(value) }));

export function membersCard(): TemplateResult {
  const invite = (): void =>
    openCommand({ name: "invite", values: { role: "player" }, submit: "Make their link" });
  return card(
    "Members",
    html`${campaigns.value?.operator ? button("New operator's link", renewOperatorLink, { look: "small quiet" }) : nothing}
    ${hasRole("owner") ? button("Invite", invite, { look: "small" }) : nothing}`,
    whenLoaded(members, (answer) => html`<ul class="rows">${answer.members.map(memberRow)}</ul>`),
  );
}

function renewOperatorLink(): void {
  openCommand({
    name: "link",
    title: "End the operator's links, and make a new one",
    values: { operator: true },
    asks: [],
  });
}

function memberRow({ name, role }: Members["members"][number]): TemplateResult {
  const confirmed = (label: string, command: string, title: string): TemplateResult =>
    button(label, () => openCommand({ name: command, title, values: { name }, asks: [] }), {
      look: "small quiet",
    });
  const isManaged = hasRole("owner") && role !== "owner";
  return html`<li>
    <span>
      <strong>${name}</strong>${name === membership()?.member ? html` <span class="hint">(you)</span>` : nothing}
      ${live.present.includes(name) ? html`<span class="presence">online</span>` : nothing}
    </span>
    <span class="buttons">
      ${isManaged ? confirmed("Revoke", "revoke", `Revoke ${name}`) : nothing}
      ${hasRole("owner") ? confirmed("New link", "link", `A new link for ${name}`) : nothing}
      ${
        isManaged
          ? picker(`${name}'s role`, ROLES, role, (chosen) => act("role", { name, role: chosen }))
          : html`<span class="role">${inWords(role)}</span>`
      }
    </span>
  </li>`;
}
