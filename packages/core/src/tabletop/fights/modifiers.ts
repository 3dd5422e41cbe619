import * as Schema from "effect/Schema";
import type { Play } from "../../engine/play/play.ts";
import { defineHook, type Hook } from "../../engine/world/rules.ts";
import { listOf, signed } from "../../text/words.ts";
import type { Item } from "../items/items.ts";
import type { Alignment } from "../roster/alignment.ts";
import type { Character, Party, RosterWorld } from "../roster/roster.ts";
import type { Combatant } from "./combatants.ts";

/** One thing that bears on a blow. */
export const Modifier = Schema.Struct({
  reason: Schema.String,
  toHit: Schema.optionalKey(Schema.Int),
  damage: Schema.optionalKey(Schema.Int),
  /** The blow crosses from one place to another. Its dice, and the attack's own bonus, then count for nothing. */
  crosses: Schema.optionalKey(Schema.Boolean),
  /** The blow reaches another place, and loses nothing by that. */
  reaches: Schema.optionalKey(Schema.Boolean),
  /** A hit does no damage. */
  harmless: Schema.optionalKey(Schema.Boolean),
});
export type Modifier = typeof Modifier.Type;

export interface Blow {
  /** The id of a character or a foe. */
  readonly attacker: string;
  readonly target: string;
  /** What the target carries, some of which their armour class may count on. */
  readonly targetsItems: readonly Item[];
  /** A character's item that the attack is named for, or else what the attack's own name says, as in "sword +2". */
  readonly weapon: Pick<Item, "name" | "plus"> | Item;
  readonly isMissile: boolean;
  /** The ids of the places that the attacker and the target are in. */
  readonly from: string;
  readonly to: string;
}

/** What a game's rules do to a blow, beyond its weapon's plus. They may refuse one that cannot be struck. */
export const BLOW_RULES: Hook<{ modifiers(world: RosterWorld, blow: Blow): readonly Modifier[] }> =
  defineHook();

export interface Saving {
  /** The id of a character or a foe. */
  readonly saver: string;
  /** Where it is made. Only a save against a spell needs it. */
  readonly party?: Party | undefined;
  /** The name of the spell that it is made against, where that is known. */
  readonly spell?: string | undefined;
}

/** What a game's rules add to a saving throw. */
export const SAVE_RULES: Hook<{ bonus(world: RosterWorld, saving: Saving): number }> = defineHook();

export function bonusToSave(world: RosterWorld, saving: Saving): number {
  return SAVE_RULES.in(world).reduce((sum, { bonus }) => sum + bonus(world, saving), 0);
}

export interface HarmfulSpell {
  readonly name: string;
  readonly caster: Character | undefined;
  /** For a foe that casts it. */
  readonly alignment: Alignment | undefined;
  /** Where it is cast. */
  readonly party: Party;
  readonly struck: readonly Combatant[];
  /** Hit points or dice. */
  readonly damage: string | undefined;
}

export interface SpellHarm {
  /** How many times its damage counts: 0 if it fails. */
  readonly times: number;
  /** By id, what some of the struck take in place of that. */
  readonly fixed?: ReadonlyMap<string, number>;
}

/** Plays what the place does to a spell. */
export const SPELL_RULES: Hook<{ cast(play: Play<RosterWorld>, spell: HarmfulSpell): SpellHarm }> =
  defineHook();

export function sumOf(modifiers: readonly Modifier[], key: "toHit" | "damage"): number {
  return modifiers.reduce((sum, modifier) => sum + (modifier[key] ?? 0), 0);
}

/** "Long sword +2: +2 to hit and +2 to damage". */
export function describeModifier({ reason, toHit, damage }: Modifier): string {
  const effects = [
    toHit ? `${signed(toHit)} to hit` : [],
    damage ? `${signed(damage)} to damage` : [],
  ].flat();
  return effects.length > 0 ? `${reason}: ${listOf(effects)}` : reason;
}
