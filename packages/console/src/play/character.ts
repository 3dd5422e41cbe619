import type { CharacterState } from "@silvercord/core/planar";
import { capitalised } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { canPlay, hasRole, membership } from "../app/known.ts";
import { openCommandsFor } from "../commands/menu.ts";
import { share } from "../ui/charts.ts";

export function characterRow(character: CharacterState): TemplateResult {
  const { name, hp, maxHp, status } = character;
  const isAlive = status === "alive";
  const condition = conditionOf(character);
  const health = hp === null || maxHp === null ? undefined : { hp, maxHp };
  const content = html`<span class="name">${name}</span><span class="hint">${callingOf(character)}</span>
    <span class="figure">${isAlive ? health && `${hp}/${maxHp}` : html`<span class="tone-danger">${capitalised(status)}</span>`}</span>
    ${health && isAlive ? healthBar(health.hp, health.maxHp) : nothing}
    ${condition ? html`<span class="condition">${capitalised(condition)}</span>` : nothing}`;
  return html`<li>
    ${
      mayKeep(character)
        ? html`<button type="button" class="member" @click=${() => openCommandsFor("character", name)}>${content}</button>`
        : html`<div class="member">${content}</div>`
    }
  </li>`;
}

export function healthBar(hp: number, maxHp: number): TemplateResult {
  return html`<span class="track ${hp * 3 < maxHp ? "low" : ""}"><i .style=${`width:${share(hp, maxHp)}`}></i></span>`;
}

/** "magic-user 18". */
export function callingOf({ sheet }: CharacterState): string {
  return [sheet.class, sheet.level].filter((part) => part !== undefined).join(" ");
}

export function conditionOf({ conditions }: CharacterState): string {
  return conditions.join("; ");
}

/** A DM keeps every sheet, and a player their own. */
export function mayKeep({ sheet }: CharacterState): boolean {
  const isOwn = String(sheet.player).toLowerCase() === membership()?.member.toLowerCase();
  return canPlay("character set") && (hasRole("dm") || isOwn);
}
