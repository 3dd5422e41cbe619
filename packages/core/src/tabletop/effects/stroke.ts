import type { Fact } from "../../engine/log/fact.ts";
import { OutcomeExplained } from "../../engine/play/outcome-explained.ts";
import type { Play } from "../../engine/play/play.ts";
import { addressOf, type Occasion, type Purpose } from "../../engine/play/rolls.ts";
import type { FightsWorld } from "../fights/fights.ts";
import { isFreeTo } from "../roster/restraints.ts";
import type { Character, Party } from "../roster/roster.ts";
import type { SpoilsWorld } from "../spoils/purses.ts";
import type { HoldupsWorld } from "./holdups.ts";

export type EffectsWorld = HoldupsWorld & FightsWorld & SpoilsWorld;

/** One of those whom an effect is played on. */
export interface Victim {
  readonly character: Character;
  readonly hasSaved: boolean;
  /** The address of their save, if they had one. */
  readonly save?: string;
}

/** One effect of one row, and whom it finds. */
export class Stroke {
  readonly play: Play<EffectsWorld>;
  /** The address under which its rolls are made. */
  readonly id: string;
  /** That of the first victim. An earlier effect may have parted them from the rest. */
  readonly party: Party;
  readonly victims: readonly Victim[];
  readonly #rolls: string[];

  constructor(
    play: Play<EffectsWorld>,
    id: string,
    party: Party,
    victims: readonly Victim[],
    rolls: readonly string[],
  ) {
    this.play = play;
    this.id = id;
    this.party = party;
    this.victims = victims;
    this.#rolls = [...rolls];
  }

  /** The addresses of all the rolls that have a part in what befalls one victim, or else the party. */
  rollsBehind(victim?: Victim): string[] {
    return [...this.#rolls, ...(victim ? [victim] : this.victims).flatMap(({ save }) => save ?? [])];
  }

  /** For a roll that bears on all the victims. */
  occasion(purpose: Purpose, about = purpose.about, which?: string): Occasion {
    const subject = { id: this.id, party: this.party };
    const occasion = { subject, purpose, about, ...(which && { which }), ...this.secrecy };
    this.#rolls.push(addressOf(occasion));
    return occasion;
  }

  /** On a trip, a roll's address says how far the party has truly come. */
  get secrecy(): Pick<Occasion, "hidden"> {
    return isFreeTo(this.play.world, this.party, "go-about") ? {} : { hidden: true };
  }

  /** Readies `why` and forecasts for the event that comes next. */
  explain(outcome: string | undefined, victim?: Victim): void {
    this.play.emit(OutcomeExplained.make({ rolls: this.rollsBehind(victim), ...(outcome && { outcome }) }));
  }

  emit(fact: Fact, outcome: string | undefined, victim?: Victim): void {
    this.explain(outcome, victim);
    this.play.emit(fact);
  }
}
