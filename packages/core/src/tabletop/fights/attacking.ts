import * as Result from "effect/Result";
import { isAtLeast } from "../../engine/campaign/roles.ts";
import { defineCommand } from "../../engine/catalogue/commands.ts";
import { flag, integer, optional, text } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { folded, refTo, sameName } from "../../text/names.ts";
import { attempt, refuse } from "../../text/refusal.ts";
import { capitalised } from "../../text/words.ts";
import { actingOn } from "../conditions/conditions.ts";
import { giveCondition, inRounds } from "../conditions/giving.ts";
import { asBelieved, carriedBy, itemsOf, refuseIfAway } from "../items/items.ts";
import { type Attack, attacksOf, saveAgainst } from "../roster/prowess.ts";
import { findCharacter, partyOf } from "../roster/roster.ts";
import { refuseReachingBack } from "../roster/waiting.ts";
import { DAMAGE, rollAmount } from "../roster/wounds.ts";
import {
  asItStands,
  bearing,
  type Combatant,
  canAttack,
  combatantField,
  followCombatant,
  isFoe,
  isGone,
  partyAround,
  refuseIfGone,
  refuseIfShielded,
  refuseUnlessAble,
  refuseUnlessOwn,
  subjectFor,
  trueNameOf,
} from "./combatants.ts";
import { AttackMade, AttackWorked, PowerUsed } from "./events.ts";
import { type FightsWorld, fightOf } from "./fights.ts";
import { attackCalled, meansOf, prowessOf, rollToHit, saveOf } from "./figures.ts";
import { BLOW_RULES, type Blow, describeModifier, type Modifier, sumOf } from "./modifiers.ts";
import { type Means, means } from "./powers.ts";
import { ATTACK_DAMAGE, ATTACK_ROLL } from "./purposes.ts";
import { rollSave } from "./saving.ts";
import { hurt, rollFor, slay } from "./wounding.ts";

const PLUS = /\s*([+-]\d+)\s*/;

/** What the DM can overrule in one blow. */
interface Overruling {
  readonly bonus?: number;
  readonly plus?: number;
  readonly missile?: boolean;
  readonly hit?: boolean;
  readonly damage?: string;
}

export interface Strike extends Overruling {
  /** The address of its rolls. */
  readonly id: string;
  readonly attacker: Combatant;
  readonly target: Combatant;
  readonly attack: Means;
}

/** A strike that can be made, and all that bears on it. */
export interface Aimed extends Strike {
  readonly blow: Blow;
  readonly modifiers: readonly Modifier[];
}

export const attack = defineCommand({
  name: "attack",
  summary: "Roll to hit and for damage, and deal it",
  role: "player",
  positionals: ["attacker", "target"],
  fields: {
    attacker: combatantField("Who attacks"),
    target: combatantField('Who is attacked. "Ghoul" is the first one that stands'),
    with: optional(
      text("Which attack; by default the first on the sheet. Anyone can pummel, grapple or overbear", 120),
    ),
    bonus: optional(integer("Added to the roll to hit", -50, 50)),
    plus: optional(integer("The weapon's plus against this foe, as it is at home", -10, 10)),
    missile: flag("It is shot or thrown"),
    hit: flag("It hits, with no roll"),
    miss: flag("It misses, with no roll"),
    damage: optional(text("Hit points or dice, in place of the attack's own", 200)),
  },
  applies: (world: FightsWorld, id) =>
    fightOf(world, partyOf(world, id)?.id) !== undefined && canAttack(world, findCharacter(world, id)),
  run(play: Play<FightsWorld>, { attacker: by, target: at, with: name, hit, miss, ...given }) {
    const [target, attacker] = [followCombatant(play, at, [by]), followCombatant(play, by, [at])];
    refuseUnlessOwn(play, attacker);
    const isDm = isAtLeast(play.actor.role, "dm");
    if (!isDm) {
      if (hit || miss || given.damage || given.plus !== undefined)
        refuse("Only a DM can overrule a roll.", "forbidden");
      if (!isFoe(target)) refuse("Only a DM can have one character attack another.", "forbidden");
    }
    if (hit && miss) refuse("Give --hit or --miss, but not both.", "usage");
    refuseUnlessAble(play.world, attacker, "attack");
    refuseImpossibleTarget(play.world, attacker, target);
    const isImprovised =
      given.damage !== undefined && name === undefined && meansOf(play.world, attacker).length === 0;
    const attack: Means = isImprovised
      ? IMPROVISED
      : (attackWithItem(play.world, attacker, name) ?? attackCalled(play, attacker, name));
    if (attack.save && (given.missile || given.plus !== undefined))
      refuse(`A ${attack.name} is no weapon. Leave out --missile and --plus.`, "usage");
    const blow = {
      id: play.newId("attack"),
      attacker,
      target,
      attack,
      ...given,
      ...((hit || miss) && { hit: !miss }),
    };
    // The rule that stops such a blow would say where the foe is, and what the weapon truly is.
    if (!isDm && isFoe(target) && target.truth?.plane && !aimedIfAble(play.world, blow))
      refuseOutOfReach(blow);
    strike(play, aimed(play.world, blow));
  },
});

const IMPROVISED = means("a blow", {});

/** A foe's dice are hidden, since they would give its figures away. So is the number that any blow needs. */
export function strike(play: Play<FightsWorld>, given: Aimed): void {
  const { id, attacker, target, attack, modifiers } = given;
  if (attack.save) {
    usePower(play, given, attack.save);
    return;
  }
  const believed = believedModifiers(play.world, given);
  if (!hits(play, given, believed)) return;

  const occasion = {
    subject: subjectFor(play.world, id, attacker),
    purpose: ATTACK_DAMAGE,
    about: `${attacker.name}'s damage to ${target.name}`,
    hidden: isFoe(attacker),
  };
  const isRuled = given.damage !== undefined;
  if (attack.leaves && !isRuled) {
    afflict(play, given);
    return;
  }
  const isRolled = isRuled || !modifiers.some(({ crosses, harmless }) => crosses || harmless);
  const rolled = isRolled ? rollAmount(play, occasion, given.damage ?? attack.damage) : 0;
  const dealt = (all: readonly Modifier[]): number =>
    isRuled || all.some(({ harmless }) => harmless) ? rolled : Math.max(1, rolled + sumOf(all, "damage"));
  hurt(play, target, dealt(modifiers), dealt(believed));
  afflict(play, given);
}

/** The roll to hit, with no damage. `believed` is what the players think bears on it. */
export function hits(
  play: Play<FightsWorld>,
  given: Aimed,
  believed = believedModifiers(play.world, given),
): boolean {
  const { id, attacker, target, attack, blow, modifiers } = given;
  const subject = subjectFor(play.world, id, attacker);
  const hidden = isFoe(attacker);

  const worked = given.hit === undefined ? workOutBlow(play, given, modifiers, believed) : undefined;
  const about = `${attacker.name} attacks ${target.name}`;
  const hit = worked
    ? play.roll({ subject, purpose: ATTACK_ROLL, about, hidden, dice: "1d20" }) >= worked.needs
    : given.hit === true;
  play.emit(
    AttackMade.make({
      attack: id,
      ...(subject.party && { party: refTo(subject.party) }),
      attacker: refTo(attacker),
      target: refTo(target),
      ...(!hidden && { weapon: attack.name }),
      ...(!hidden && blow.isMissile && { missile: true }),
      hit,
      ...(!worked && { ruled: true }),
      modifiers: hidden ? [] : believed,
    }),
  );
  if (worked) play.emit(AttackWorked.make({ attack: id, ...worked }));
  return hit;
}

/** Undefined if the attack cannot be made at all: its weapon is not at hand, or it does not reach. */
export function aimedIfAble(world: FightsWorld, given: Strike): Aimed | undefined {
  return Result.getOrUndefined(attempt(() => aimed(world, given)));
}

function aimed(world: FightsWorld, given: Strike): Aimed {
  const { attack, target, hit } = given;
  if (hit === undefined) refuseIfShielded(world, target);
  const blow = blowOf(world, given);
  if (!attack.save) return { ...given, blow, modifiers: modifiersOf(world, given, blow) };
  if (hit === undefined && blow.from !== blow.to && !attack.reaches?.includes(blow.to))
    refuseOutOfReach(given);
  return { ...given, blow, modifiers: [] };
}

/** A bonus makes the save so much the harder. */
function usePower(play: Play<FightsWorld>, given: Strike, against: string): void {
  const { id, attacker, target, attack, bonus = 0, hit, damage } = given;
  const party = partyAround(play.world, attacker);
  const who = { attacker: refTo(attacker), target: refTo(target) };
  play.emit(PowerUsed.make({ ...(party && { party: refTo(party) }), ...who, power: attack.name }));
  const needs = (): number =>
    bonus + (saveAgainst(prowessOf(play.world, target), against) ?? saveOf(play, target));
  if (!(hit ?? !rollSave(play, id, target, against, needs()))) return;
  if (damage !== undefined) hurt(play, target, rollFor(play, target, DAMAGE, damage));
  afflict(play, given);
}

function afflict(play: Play<FightsWorld>, { target, attack: { leaves, slays } }: Strike): void {
  const who = (leaves || slays) && asItStands(play.world, target);
  if (!who || isGone(who)) return;
  if (slays) slay(play, who);
  else if (leaves)
    giveCondition(
      play,
      { ...bearing(who), name: leaves.name },
      leaves.rounds && inRounds(play.world, leaves.rounds),
    );
}

function refuseImpossibleTarget(world: FightsWorld, attacker: Combatant, target: Combatant): void {
  if (attacker.id === target.id) refuse(`That is ${attacker.name} twice. Name another target.`, "usage");
  refuseIfGone(target);
  if (!isFoe(attacker) && !isFoe(target)) refuseReachingBack(world, target, attacker);
  else if (partyAround(world, attacker)?.id !== partyAround(world, target)?.id)
    refuse(`${attacker.name} and ${target.name} are not in the same fight.`);
}

function refuseOutOfReach({ attacker, target }: Pick<Strike, "attacker" | "target">): never {
  return refuse(`${target.name} is out of ${attacker.name}'s reach.`);
}

function blowOf(
  world: FightsWorld,
  { attacker, target, attack, plus, missile = attack.isMissile }: Strike,
): Blow {
  const placeUnder = (who: Combatant): string =>
    (isFoe(who) ? who.truth?.plane : undefined) ??
    partyAround(world, who)?.plane ??
    refuse(`${who.name} is in no party, and so in no place.`);
  return {
    attacker: attacker.id,
    target: target.id,
    targetsItems: carriedBy(world, target.id),
    weapon: { ...weaponOf(world, attacker, attack), ...(plus !== undefined && { plus, magical: true }) },
    isMissile: missile,
    from: placeUnder(attacker),
    to: placeUnder(target),
  };
}

/** "sword" is the item "Long sword +2", unless another item's name fits better. Of equals, it is the best. */
function weaponOf(world: FightsWorld, attacker: Combatant, { name }: Attack): Blow["weapon"] {
  const owned = itemsOf(world, attacker.id).toSorted(
    (one, other) => (asBelieved(other).plus ?? 0) - (asBelieved(one).plus ?? 0),
  );
  const fits = [
    owned.filter((item) => sameName(item.name, name)),
    owned.filter((item) => bare(item.name) === bare(name)),
    owned.filter((item) => bare(item.name).endsWith(` ${bare(name)}`)),
  ].flat();
  const item = fits.find(({ away }) => away === null) ?? fits[0];
  refuseIfAway(world, attacker, item);
  const plus = PLUS.exec(name)?.[1];
  return item ?? { name, ...(plus && { plus: Number(plus) }) };
}

/** "Short sword" makes the attack "sword" with that item. */
function attackWithItem(world: FightsWorld, attacker: Combatant, name = ""): Attack | undefined {
  const item = itemsOf(world, attacker.id).find(
    (each) => sameName(each.name, name) || bare(each.name) === bare(name),
  );
  const attacks = attacksOf(prowessOf(world, attacker));
  if (!item || attacks.some((each) => sameName(each.name, name))) return undefined;
  const attack = attacks.find((each) => ` ${bare(item.name)}`.endsWith(` ${bare(each.name)}`));
  return attack && { ...attack, name: item.name };
}

function bare(name: string): string {
  return folded(name.replace(PLUS, " "));
}

function modifiersOf(
  world: FightsWorld,
  { attacker, target, attack, bonus, hit }: Strike,
  blow: Blow,
): Modifier[] {
  // What the DM has ruled on is not refused by a rule of reach.
  const asRuled = hit === undefined ? blow : { ...blow, to: blow.from };
  const ofRules = BLOW_RULES.in(world).flatMap((rules) => rules.modifiers(world, asRuled));
  const crosses = ofRules.some((modifier) => modifier.crosses);
  if (asRuled.from !== asRuled.to && !crosses && !ofRules.some(({ reaches }) => reaches))
    refuseOutOfReach({ attacker, target });
  const { name, plus } = blow.weapon;
  return [
    ...(attack.toHit && !crosses ? [{ reason: "The attack's own bonus", toHit: attack.toHit }] : []),
    ...(plus ? [{ reason: name, toHit: plus, damage: plus }] : []),
    ...ofRules,
    ...actingOn(world, attacker.id).flatMap(({ name, toHit }) =>
      toHit ? { reason: capitalised(name), toHit } : [],
    ),
    ...(bonus ? [{ reason: "Given with the attack", toHit: bonus }] : []),
  ];
}

/** A weapon that is stronger than the players think may reach where they think it cannot. */
function believedModifiers(world: FightsWorld, given: Aimed): readonly Modifier[] {
  const { weapon, targetsItems } = given.blow;
  if (isFoe(given.attacker) || ![weapon, ...targetsItems].some((item) => "believed" in item))
    return given.modifiers;
  const blow = {
    ...given.blow,
    weapon: "id" in weapon ? asBelieved(weapon) : weapon,
    targetsItems: targetsItems.map(asBelieved),
  };
  return Result.getOrElse(
    attempt(() => modifiersOf(world, given, blow)),
    () => [],
  );
}

function workOutBlow(
  play: Play<FightsWorld>,
  { attacker, target, attack }: Strike,
  modifiers: readonly Modifier[],
  believed: readonly Modifier[],
): { needs: number; working: string[] } {
  const plain = rollToHit(play, attacker, target);
  const needs = Math.max(2, Math.min(20, plain.needs - sumOf(modifiers, "toHit")));
  const untold = isFoe(attacker) || believed !== modifiers ? modifiers : [];
  return {
    needs,
    working: [
      ...(isFoe(attacker) ? [`${trueNameOf(attacker)} attacks with ${attack.name}`] : []),
      ...untold.map((modifier) => `${isFoe(attacker) ? "" : "In truth, "}${describeModifier(modifier)}`),
      plain.working,
      ...(needs === plain.needs ? [] : [`All told, the die must show ${needs}`]),
    ],
  };
}
