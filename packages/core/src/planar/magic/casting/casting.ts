import type { InputOf } from "../../../engine/catalogue/entry.ts";
import { choice, flag, integer, optional, text } from "../../../engine/catalogue/fields.ts";
import type { Play } from "../../../engine/play/play.ts";
import type { Subject } from "../../../engine/play/rolls.ts";
import { asItStands, type Combatant, isGone } from "../../../tabletop/fights/combatants.ts";
import type { FightsWorld, Foe } from "../../../tabletop/fights/fights.ts";
import type { Character } from "../../../tabletop/roster/roster.ts";
import { refuse } from "../../../text/refusal.ts";
import type { Plane } from "../../foundation/planes/planes.ts";
import { EffectTold, MagicResolved } from "../events.ts";
import { MEASURE_FIELDS } from "../figures.ts";
import { farPlaneField } from "../lookups/answer.ts";
import type { MagicWorld } from "../magic.ts";
import { afflictionOf } from "../magic.ts";
import type { Ruling } from "../ruling.ts";
import { conditionField, doesField, forField } from "../spells/own.ts";
import { CHART_FIELDS, type Circumstances } from "../spells/spells.ts";
import { type Result, RULED_RESULTS } from "./result.ts";

/** What a DM can say about one casting, whoever makes it and by whatever means. */
export const CASTING_FIELDS = {
  works: flag("Its condition is met, or no rule covers the plane and the DM lets it work"),
  result: optional(choice("The DM's own ruling, in place of the plane's", RULED_RESULTS)),
  does: doesField,
  amount: optional(text("What it heals or harms before any doubling: hit points, or dice such as 1d8", 200)),
  condition: conditionField,
  for: forField,
  weight: optional(integer("Feather Fall: the pounds that its target weighs", 1, 100_000)),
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
  readonly foes: readonly Foe[];
  readonly plane: Plane;
  readonly ruling: Ruling;
  /** The DM's flags, over the caster's sheet. */
  readonly given: InputOf<typeof CASTING_FIELDS> & Circumstances;
}

/** What is settled of a casting before any die is rolled. */
export type Aim = Omit<Casting, keyof Subject> & Pick<Casting, "name">;

export type Magic = Play<MagicWorld>;

/** The code of a spell or an item that changes a trip, a cord or a character. */
export type Doing = (play: Magic, casting: Casting) => void;

export function settle(
  play: Magic,
  { id, given }: Casting,
  result: Result,
  lines: readonly string[],
  advice: readonly string[] = [],
): void {
  const said = given.result ? ["The DM rules it so."] : [];
  play.emit(MagicResolved.make({ casting: id, result, lines: [...said, ...lines], advice }));
}

export function tell(play: Play, { id }: Subject, text: string, hidden = false): void {
  play.emit(EffectTold.make({ casting: id, text }, { hidden }));
}

/** Magic that names no target falls on its user. */
export function recipientsOf({ targets, foes, caster }: Aim): readonly Character[] {
  return targets.length + foes.length > 0 || !caster ? targets : [caster];
}

/** Those of some who are still there to be worked on, as they are now. */
export function stillThere(world: FightsWorld, some: readonly Combatant[]): Combatant[] {
  return some.flatMap((who) => asItStands(world, who) ?? []).filter((who) => !isGone(who));
}

export function refuseUnlessFitToCast(world: MagicWorld, { id, name }: Character): void {
  if (world.weakened.includes(id)) refuse(`${name} is too weak to cast, until more than half healed.`);
  if (afflictionOf(world, id, "feebleminded")) refuse(`${name} is feebleminded, and cannot cast.`);
}
