import type { ItemRow } from "../charts/item-chart.ts";
import type { Titled } from "../names.ts";
import type { Ruling, Workings } from "../ruling.ts";
import type { Spell } from "../spells/spell.ts";

/** A sort of magic item, as against the one that a character carries. */
export interface Kind extends Titled, Workings {
  /** Left out where the Astral changes only its plus, or treats it as the spell that it copies. */
  readonly astral?: Ruling;
  /** Its rows of Chart J. Without any, it goes by the spell that it copies. */
  readonly rows?: readonly ItemRow[];
  /** The name of the spell that it copies. */
  readonly copies?: string;
  /** Or the spell itself, where the item is named for it. */
  readonly spell?: Spell;
  /** The id of the Inner Plane that it summons from. */
  readonly summons?: string;
  /** On the Astral it grows to the size of what it holds, and weighs as much. */
  readonly swells?: boolean;
  /** What it has a plus as. */
  readonly arms?: "weapon" | "protection";
  /** Its usual plus, and its greatest against particular foes. The texts give few, so most are the game's lore. */
  readonly plus?: number;
  readonly specialPlus?: number;
  readonly leaning?: "good" | "evil";
  /** The Astral leaves its plus alone. */
  readonly steadfast?: boolean;
  /** A whole class of things. Its name alone does not say what one of them does. */
  readonly generic?: boolean;
}
