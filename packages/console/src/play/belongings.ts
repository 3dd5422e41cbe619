import {
  type CharacterState,
  describeCoins,
  type ItemState,
  type PartyState,
  withQuantity,
} from "@silvercord/core/planar";
import { asSentences, grouped } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { hasRole } from "../app/known.ts";
import { itemName } from "../commands/choices.ts";
import { menuButton } from "../commands/menu.ts";
import { offer } from "../commands/open.ts";
import { mayKeep } from "./character.ts";

const PLAYERS_USE = ["character", "name", "target", "amount", "spell", "keep"];

/** A party's purse and pack, and what each member has earned and carries. */
export function belongings(
  { name, coins, pack }: PartyState,
  members: readonly CharacterState[],
): TemplateResult {
  const own = members.filter(mayKeep);
  const purse = describeCoins(coins);
  const values = { party: name };
  const adding = {
    values: { character: hasRole("dm") ? name : own[0]?.name },
    shows: ["quantity", "weight"],
    omits: hasRole("dm") ? [] : ["secret"],
  };
  return html`<details class="belongings">
    <summary>Belongings${purse && `: ${purse}`}</summary>
    ${pack.length > 0 ? html`<h3>Pack</h3>${itemRows(name, pack, own)}` : nothing}
    ${members.map(
      (member) => html`<h3>${member.name} <span class="hint">${grouped(member.xp)} xp</span></h3>
        ${itemRows(member.name, member.items, own.includes(member) ? [member] : [])}`,
    )}
    <div class="buttons">
      ${offer("award", "Award", { values })}
      ${own.length > 0 ? [purse ? offer("spend", "Spend", { values }) : nothing, offer("item add", "Add item", adding)] : nothing}
    </div>
  </details>`;
}

/** `users` are the characters through whom the viewer may handle these items. */
export function itemRows(
  owner: string,
  items: readonly ItemState[],
  users: readonly CharacterState[],
): TemplateResult[] {
  const user = users.find(({ status }) => status === "alive");
  return items.map(({ name, quantity, qualities, where, here, atHand }) => {
    const give = { values: { item: itemName(owner, name) } };
    const use = { values: { character: user?.name, name }, ...(!hasRole("dm") && { asks: PLAYERS_USE }) };
    return html`<div class="item" role="group" aria-label=${name}>
      <p>${withQuantity(name, quantity)} <span class="hint">${asSentences(atHand ? qualities : `${qualities}; ${where}`)} ${here}</span></p>
      <span class="row-buttons">
        ${user && atHand ? offer("use", "Use", use) : nothing}
        ${users.length > 0 && (atHand || hasRole("dm")) ? offer("item give", "Give", give) : nothing}
        ${menuButton("item", itemName(owner, name))}
      </span>
    </div>`;
  });
}
