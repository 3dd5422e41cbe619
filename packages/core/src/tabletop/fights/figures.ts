// A combatant's figures, from a sheet or the bestiary. One that is missing is asked for by name, never guessed.

import { isAtLeast } from "../../engine/campaign/roles.ts";
import { flagFor } from "../../engine/catalogue/form.ts";
import type { Play } from "../../engine/play/play.ts";
import { findNamed, folded, lookUp, sameName } from "../../text/names.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { signed } from "../../text/words.ts";
import { type Creature, type FightingFigures, findCreature } from "../bestiary/creatures.ts";
import { ARMOUR_CLASS, FIGHTING_LABELS, fightingFiguresOf, MIRROR } from "../bestiary/figures.ts";
import { attacksOf, PROWESS_LABELS, type Prowess, saveAgainst } from "../roster/prowess.ts";
import { askForFigure } from "../roster/sheet.ts";
import { type Combatant, isFoe } from "./combatants.ts";
import { type FightsWorld, type Foe, truthOf } from "./fights.ts";
import { FOE_RULES, type Means, UNARMED } from "./powers.ts";

/** The bestiary is read afresh, so that a DM's correction counts at once. */
export function prowessOf(world: FightsWorld, who: Combatant): Prowess {
  if (!isFoe(who)) return who.sheet;
  const [figures, { ac }] = [fightingFiguresOf(world, creatureOf(world, who)), truthOf(who)];
  if (ac === undefined) return figures;
  return { ...figures, ac: ARMOUR_CLASS.valueIn(world) === "descending" ? ac : MIRROR - ac };
}

export function creatureOf(world: FightsWorld, foe: Foe): Creature {
  return findCreature(world, truthOf(foe).creature);
}

/** The d20 roll that hits before any modifier, and how that comes about. */
export function rollToHit(
  play: Play<FightsWorld>,
  attacker: Combatant,
  target: Combatant,
): { needs: number; working: string } {
  const isDescending = ARMOUR_CLASS.valueIn(play.world) === "descending";
  const { thac0, toHit } = prowessOf(play.world, attacker);
  const bonus = toHit ?? MIRROR - (thac0 ?? askFor(play, attacker, isDescending ? "thac0" : "toHit"));
  const ac = prowessOf(play.world, target).ac ?? askFor(play, target, "ac");
  const needs = (isDescending ? MIRROR - ac : ac) - bonus;
  const skill = isDescending ? `THAC0 ${MIRROR - bonus}` : `A bonus of ${signed(bonus)}`;
  return { needs, working: `${skill} against armour class ${ac} needs ${needs}` };
}

/** A creature's powers come before its blows. */
export function meansOf(world: FightsWorld, who: Combatant): Means[] {
  const powers = isFoe(who)
    ? FOE_RULES.in(world).flatMap((rules) => rules.powers(creatureOf(world, who)))
    : [];
  return [...powers, ...attacksOf(prowessOf(world, who))];
}

/** By the start of its name, or of a word in it. Without a name, the first. */
export function attackCalled(play: Play<FightsWorld>, who: Combatant, name: string | undefined): Means {
  const attacks = meansOf(play.world, who).map((attack) => ({ ...attack, id: attack.name }));
  const unarmed = UNARMED.find((each) => sameName(each.name, name ?? ""));
  if (unarmed && !lookUp(attacks, unarmed.name)) return unarmed;
  const [first = askFor(play, who, "attack")] = attacks;
  if (name === undefined) return first;
  const begun = attacks.find((attack) => ` ${folded(attack.name)}`.includes(` ${folded(name)}`));
  return lookUp(attacks, name) ?? begun ?? findNamed(`attack of ${who.name}'s`, attacks, name);
}

/** The d20 roll that saves. Without a name, it is the save versus magic. */
export function saveOf(play: Play<FightsWorld>, who: Combatant, against = "magic"): number {
  return (
    saveAgainst(prowessOf(play.world, who), against) ??
    askFor(play, who, "save", `save versus ${against}, and no --vs was given`, `${against} N`)
  );
}

export function askForCreature(
  { name }: Creature,
  key: keyof FightingFigures,
  label = FIGHTING_LABELS[key],
  example = exampleOf(key),
): never {
  return refuse(
    withRemedy(
      `The bestiary's ${name} has no ${label}.`,
      "Set it with",
      "creature",
      "set",
      name,
      flagFor(key),
      example,
    ),
  );
}

function askFor(
  play: Play<FightsWorld>,
  who: Combatant,
  key: keyof Prowess,
  label = PROWESS_LABELS[key],
  example = exampleOf(key),
): never {
  if (!isFoe(who)) refuse(askForFigure(who, { key, label }, example));
  if (!isAtLeast(play.actor.role, "dm")) refuse(`The DM has yet to give ${who.name} its ${label}.`);
  return askForCreature(creatureOf(play.world, who), key, label, example);
}

function exampleOf(key: keyof FightingFigures): string {
  return key === "attack" ? "NAME DICE" : key === "hitDice" ? "DICE" : "N";
}
