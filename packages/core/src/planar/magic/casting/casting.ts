import type { InputOf } from "../../../engine/catalogue/entry.ts";
import { flag, integer, optional, text } from "../../../engine/catalogue/fields.ts";
import type { Play } from "../../../engine/play/play.ts";
import type { Subject } from "../../../engine/play/rolls.ts";
import type { Foe } from "../../../tabletop/fights/fights.ts";
import type { Character } from "../../../tabletop/roster/roster.ts";
import { refuse } from "../../../text/refusal.ts";
import type { Plane } from "../../foundation/planes/planes.ts";
import { EffectTold, MagicResolved } from "../events.ts";
import { MEASURE_FIELDS } from "../figures.ts";
import { farPlaneField } from "../lookups/answer.ts";
import type { MagicWorld } from "../magic.ts";
import { afflictionOf } from "../magic.ts";
import type { Ruling } from "../ruling.ts";
import { CHART_FIELDS } from "../spells/spells.ts";
import type { Result } from "./result.ts";

/** What a DM can say about one casting, whoever makes it and by whatever means. */
export const CASTING_FIELDS = {
  works: flag("Its condition is met, or no rule covers the plane and the DM lets it work"),
  amount: optional(text("What it heals or harms before any doubling: hit points, or dice such as 1d8", 200)),
  chance: optional(
    integer("The percent chance to dispel, or to survive being raised; else it is taken as made", 0, 100),
  ),
  turns: optional(integer("Magic Jar: the turns for which the body lies empty; by default 1", 1, 1000)),
  summoned: flag("Dispel Evil or Good: it is aimed at a summoned neutral creature"),
  wish: flag("Freedom: a wish is added to it"),
  to: farPlaneField,
  ...CHART_FIELDS,
  ...MEASURE_FIELDS,
};

/** One use of a spell or an item. As a subject, it is what that use's rolls are made for. */
export interface Casting extends Subject {
  readonly name: string;
  readonly means: "spell" | "item";
  /** Undefined for a foe who has no sheet. */
  readonly caster: Character | undefined;
  readonly targets: readonly Character[];
  /** The magic can heal or harm them. What else it does to them is the DM's to play. */
  readonly foes: readonly Foe[];
  readonly plane: Plane;
  readonly ruling: Ruling;
  /** The DM's flags, over the caster's sheet. */
  readonly given: InputOf<typeof CASTING_FIELDS>;
}

export type Magic = Play<MagicWorld>;

/** The code of a spell or an item that changes a trip, a cord or a character. */
export type Doing = (play: Magic, casting: Casting) => void;

export function settle(play: Magic, { id }: Casting, result: Result, lines: readonly string[]): void {
  play.emit(MagicResolved.make({ casting: id, result, lines }));
}

export function tell(play: Play, { id }: Subject, text: string, hidden = false): void {
  play.emit(EffectTold.make({ casting: id, text }, { hidden }));
}

/** Magic that names no target falls on its user. */
export function recipientsOf({ targets, foes, caster }: Casting): readonly Character[] {
  return targets.length + foes.length > 0 || !caster ? targets : [caster];
}

export function refuseUnlessFitToCast(world: MagicWorld, { id, name }: Character): void {
  if (world.weakened.includes(id)) refuse(`${name} is too weak to cast, until more than half healed.`);
  if (afflictionOf(world, id, "feebleminded")) refuse(`${name} is feebleminded, and cannot cast.`);
}
