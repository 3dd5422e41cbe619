import type { CharacterState, FightState, PartyState, State } from "@silvercord/core/planar";
import { describeOrder, isUp } from "@silvercord/core/planar";
import { capitalised, counted } from "@silvercord/core/text";
import * as Arr from "effect/Array";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Values } from "../api/requests.ts";
import { canPlay } from "../app/known.ts";
import { menuButton } from "../commands/menu.ts";
import { offer } from "../commands/open.ts";
import { act } from "../commands/perform.ts";
import { button, named, segments } from "../ui/controls.ts";
import { ConsoleElement } from "../ui/element.ts";
import { icon } from "../ui/icons.ts";
import { type Fighter, fighterButton, foeIn, memberIn } from "./fighters.ts";
import { nearestFirst } from "./whose-story.ts";
import "./fight-line.ts";

/** More foes of a kind than this are folded into one row. */
const MOST_FOES_LISTED = 10;

export function fightCards({ parties, characters }: State): unknown {
  const fighting = nearestFirst(parties).filter(({ fight }) => fight);
  return repeat(
    fighting,
    ({ id }) => id,
    (party) =>
      html`<sc-fight .party=${party} .members=${characters.filter((each) => each.party === party.name)}></sc-fight>`,
  );
}

/** An attack is two clicks: on who makes it, and then on someone of the other side. */
@customElement("sc-fight")
export class FightPanel extends ConsoleElement {
  @property({ attribute: false }) party: PartyState | undefined;
  @property({ attribute: false }) members: readonly CharacterState[] = [];
  @state() private chosen: { readonly id: string; readonly attack?: string } | undefined;

  protected override render(): unknown {
    const { name: party = "", fight } = this.party ?? {};
    if (!fight) return nothing;
    const members = this.members.map((each) => memberIn(fight, each));
    const kinds = Object.entries(Arr.groupBy(fight.foes, ({ kind }) => kind)).map(
      ([kind, foes]) => [kind, foes.map((foe) => foeIn(fight, party, foe))] as const,
    );
    const everyone = [...members, ...kinds.flatMap(([, foes]) => foes)];
    const chosen = everyone.find(({ id, isOwn }) => id === this.chosen?.id && isOwn);
    const mayAct = everyone.some(({ isOwn }) => isOwn);
    return html`<section class="card encounter fight" aria-label="Fight for ${party}" @keydown=${this.#onKey}>
      <div class="spread">
        <p class="label">${icon("sword")}Round ${fight.round} · ${party}</p>
        ${menuButton("party", party, (name) => name.startsWith("fight "))}
      </div>
      <p class="hint">${orderOf(fight)}</p>
      <div class="sides">
        <div role="group" aria-label="The party">${members.map((each) => this.#row(each, chosen))}</div>
        <div role="group" aria-label="The foes">${kinds.map(([kind, foes]) => this.#kind(kind, foes, chosen))}</div>
      </div>
      <div class="orders">
        ${chosen ? this.#orders(chosen) : mayAct ? html`<p class="hint">To attack, choose who and then whom, or type it.</p>` : nothing}
        ${mayAct ? html`<sc-fight-line .party=${party} .foes=${fight.foes}></sc-fight-line>` : nothing}
        ${canPlay("fight next") ? steps(party, fight) : nothing}
      </div>
    </section>`;
  }

  readonly #onKey = ({ key }: KeyboardEvent): void => {
    if (key === "Escape") this.chosen = undefined;
  };

  /** The row of a folded kind stands for its next to attack, or its first to be attacked. */
  #kind(kind: string, foes: readonly Fighter[], chosen: Fighter | undefined): unknown {
    const rows = foes.map((foe) => this.#row(foe, chosen));
    if (foes.length <= MOST_FOES_LISTED) return rows;
    const standing = foes.filter(({ isOut }) => !isOut);
    const next =
      (chosen?.side === "party" ? undefined : standing.find(({ hasActed }) => !hasActed)) ?? standing[0];
    return html`${next && this.#row(next, chosen)}
      <details><summary>${standing.length} of ${foes.length} ${kind} standing</summary>${rows}</details>`;
  }

  #row(fighter: Fighter, chosen: Fighter | undefined): TemplateResult {
    const isChosen = fighter.id === chosen?.id;
    const choose = (): void => {
      this.chosen = isChosen ? undefined : { id: fighter.id };
    };
    const isTarget = chosen && chosen.side !== fighter.side && !chosen.isOut && !fighter.isOut;
    const click = isTarget ? () => this.#attack(chosen, fighter) : fighter.isOwn ? choose : undefined;
    const { id, attacks, isOut } = fighter;
    const chooseAttack = (attack: string): void => {
      this.chosen = { id, attack };
    };
    const hasChoice = isChosen && attacks.length > 1 && !isOut;
    return html`${fighterButton(fighter, isChosen, click)}
      ${hasChoice ? segments("With", named(attacks), this.chosen?.attack ?? attacks[0] ?? "", chooseAttack) : nothing}`;
  }

  #attack(attacker: Fighter, target: Fighter): Promise<boolean> {
    const input = { attacker: attacker.id, target: target.id, with: this.chosen?.attack };
    this.chosen = undefined;
    return act("attack", input);
  }

  #orders({ name, label, side, attacks, conditions, isOut }: Fighter): TemplateResult {
    const attack = this.chosen?.attack ?? attacks[0];
    const order = (command: string, text: string, values: Values): unknown =>
      offer(command, text, {
        values,
        done: () => {
          this.chosen = undefined;
        },
      });
    const whileUp = [
      order("attack", "Other attack", { attacker: name, with: attack }),
      order("save", "Save", { targets: [name] }),
      order("damage", "Damage", { character: name }),
      order("condition add", "Condition", { target: name }),
      ...conditions.map((each) => order("condition remove", `Not ${each}`, { target: name, name: each })),
      side === "foes"
        ? order("fight flee", "Flee", { foes: [name] })
        : order("cast", "Cast", { character: name }),
    ];
    return html`<p class="hint" role="status">${isOut ? label : `Whom does ${label} attack?`}</p>
      <div class="buttons">${isOut ? nothing : whileUp}${order("heal", "Heal", { character: name })}</div>`;
  }
}

function orderOf({ order, round, distanceYards }: FightState): string {
  const distance = round === 1 && distanceYards !== null ? `. ${counted(distanceYards, "yard")} apart` : "";
  return capitalised(describeOrder(order)) + distance;
}

function steps(party: string, { initiative, foes }: FightState): TemplateResult {
  const isWon = !foes.some(isUp);
  return html`<div class="buttons">
    ${button(initiative === "side" ? "Next round" : "Next turn", () => act("fight next", { party }), { look: isWon ? "small" : "primary" })}
    ${button("End fight", () => act("fight end", { party }), { look: isWon ? "primary" : "small" })}
    ${isWon ? nothing : offer("fight auto", "Play it out", { values: { party }, asks: [] })}
  </div>`;
}
