// Characters and foes, alike as far as the fight panel needs.

import {
  type CharacterState,
  describeCondition,
  type FightState,
  type FoeState,
  isUp,
} from "@silvercord/core/planar";
import { capitalised } from "@silvercord/core/text";
import { html, nothing, type TemplateResult } from "lit";
import { canPlay } from "../app/known.ts";
import { foeName } from "../commands/choices.ts";
import { icon } from "../ui/icons.ts";
import { healthBar, mayKeep } from "./character.ts";

export interface Fighter {
  readonly id: string;
  /** As a form names it. */
  readonly name: string;
  readonly label: string;
  readonly side: "party" | "foes";
  /** Wounds in words, and conditions. */
  readonly status: string;
  readonly hp: number | undefined;
  readonly maxHp: number | undefined;
  readonly attacks: readonly string[];
  readonly conditions: readonly string[];
  /** Dead, fled, or a foe that is down. */
  readonly isOut: boolean;
  /** Whether the user may act for it. */
  readonly isOwn: boolean;
  readonly hasActed: boolean;
  readonly hasTurn: boolean;
}

export function memberIn({ acted, turn }: FightState, character: CharacterState): Fighter {
  const { id, name, hp, maxHp, attacks, status, conditions, addedConditions } = character;
  const described = conditions.map(
    (each) => addedConditions.filter(({ name }) => name === each).map(describeCondition)[0] ?? each,
  );
  return {
    id,
    name,
    label: name,
    side: "party",
    status: [...(status === "alive" ? [] : [status]), ...described].join(", "),
    hp: hp ?? undefined,
    maxHp: maxHp ?? undefined,
    attacks,
    conditions: addedConditions.map(({ name }) => name),
    isOut: status === "dead",
    isOwn: mayKeep(character),
    hasActed: acted.includes(id),
    hasTurn: turn === id,
  };
}

export function foeIn({ acted, turn }: FightState, party: string, foe: FoeState): Fighter {
  const { id, name, shownAs = name, health, hp, maxHp, attacks = [], conditions } = foe;
  const isOut = !isUp(foe);
  const status = [
    hp === undefined || isOut ? health : [],
    conditions.map(describeCondition),
    shownAs === name ? [] : `seen as ${shownAs}`,
  ];
  return {
    id,
    name: foeName(party, name),
    label: name,
    side: "foes",
    status: status.flat().join(", "),
    hp,
    maxHp,
    attacks,
    conditions: conditions.map(({ name }) => name),
    isOut,
    isOwn: canPlay("fight next"),
    hasActed: acted.includes(id),
    hasTurn: turn === foe.turn && !isOut,
  };
}

export function fighterButton(
  fighter: Fighter,
  isChosen: boolean,
  click: (() => unknown) | undefined,
): TemplateResult {
  const { label, status, hp, maxHp, isOut, hasActed, hasTurn } = fighter;
  const hasFigures = hp !== undefined && maxHp !== undefined && !isOut;
  return html`<button
    type="button" class="member fighter ${isOut ? "out" : ""}" aria-pressed=${isChosen} aria-current=${hasTurn}
    ?disabled=${!click} @click=${() => click?.()}
  >
    <span class="name">${label}</span>
    <span class="hint">${hasActed ? html`<span role="img" aria-label="has attacked">${icon("check")}</span>` : nothing}</span>
    <span class="figure">${hasFigures ? `${hp}/${maxHp}` : nothing}</span>
    ${hasFigures ? healthBar(hp, maxHp) : nothing}
    ${status ? html`<span class="condition">${capitalised(status)}</span>` : nothing}
  </button>`;
}
