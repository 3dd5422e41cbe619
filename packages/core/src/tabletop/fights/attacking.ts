import * as Result from "effect/Result";
import { isAtLeast } from "../../engine/campaign/roles.ts";
import { defineCommand } from "../../engine/catalogue/commands.ts";
import { flag, integer, optional, text } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { folded, refTo, sameName } from "../../text/names.ts";
import { attempt, refuse } from "../../text/refusal.ts";
import { asBelieved, itemsOf, refuseIfAway } from "../items/items.ts";
import { type Attack, attacksOf } from "../roster/prowess.ts";
import { findCharacter, partyOf } from "../roster/roster.ts";
import { refuseReachingBack } from "../roster/waiting.ts";
import { rollAmount } from "../roster/wounds.ts";
import {
  type Combatant,
  canAttack,
  combatantField,
  followCombatant,
  isFoe,
  partyAround,
  refuseIfGone,
  refuseUnlessAble,
  refuseUnlessOwn,
  subjectFor,
  trueNameOf,
} from "./combatants.ts";
import { AttackMade, AttackWorked } from "./events.ts";
import { type FightsWorld, fightOf } from "./fights.ts";
import { attackCalled, prowessOf, rollToHit } from "./figures.ts";
import { BLOW_RULES, type Blow, describeModifier, type Modifier, sumOf } from "./modifiers.ts";
import { ATTACK_DAMAGE, ATTACK_ROLL } from "./purposes.ts";
import { hurt } from "./wounding.ts";

const PLUS = /\s*([+-]\d+)\s*/;

/** What the DM can overrule in one blow. */
interface Overruling {
  readonly bonus?: number;
  readonly missile?: boolean;
  readonly hit?: boolean;
  readonly damage?: string;
}

export interface Strike extends Overruling {
  /** The address of its rolls. */
  readonly id: string;
  readonly attacker: Combatant;
  readonly target: Combatant;
  readonly attack: Attack;
}

export const attack = defineCommand({
  name: "attack",
  summary: "Roll to hit and for damage, and deal it",
  role: "player",
  positionals: ["attacker", "target"],
  fields: {
    attacker: combatantField("Who attacks"),
    target: combatantField('Who is attacked. "Ghoul" is the first one that stands'),
    with: optional(text("Which attack; by default the first on the sheet", 120)),
    bonus: optional(integer("Added to the roll to hit", -50, 50)),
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
      if (hit || miss || given.damage) refuse("Only a DM can overrule a roll.", "forbidden");
      if (!isFoe(target)) refuse("Only a DM can have one character attack another.", "forbidden");
    }
    if (hit && miss) refuse("Give --hit or --miss, but not both.", "usage");
    refuseUnlessAble(play.world, attacker, "attack");
    refuseImpossibleTarget(play.world, attacker, target);
    const isImprovised =
      given.damage !== undefined &&
      name === undefined &&
      attacksOf(prowessOf(play.world, attacker)).length === 0;
    const attack = isImprovised
      ? IMPROVISED
      : (attackWithItem(play.world, attacker, name) ?? attackCalled(play, attacker, name));
    const blow = {
      id: play.newId("attack"),
      attacker,
      target,
      attack,
      ...given,
      ...((hit || miss) && { hit: !miss }),
    };
    // The rule that stops such a blow would say where the foe is, and what the weapon truly is.
    if (!isDm && isFoe(target) && target.truth?.plane && !canStrike(play.world, blow)) refuseOutOfReach(blow);
    strike(play, blow);
  },
});

const IMPROVISED: Attack = { name: "a blow", damage: "0", toHit: 0, blowsEachRound: 1, isMissile: false };

/** A foe's dice are hidden, since they would give its figures away. So is the number that any blow needs. */
export function strike(play: Play<FightsWorld>, given: Strike): void {
  const { id, attacker, target, attack } = given;
  const blow = blowOf(play.world, given);
  const modifiers = modifiersOf(play.world, given, blow);
  const believed =
    "believed" in blow.weapon
      ? believedModifiers(play.world, given, { ...blow, weapon: asBelieved(blow.weapon) })
      : modifiers;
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
  if (!hit) return;

  const occasion = {
    subject,
    purpose: ATTACK_DAMAGE,
    about: `${attacker.name}'s damage to ${target.name}`,
    hidden,
  };
  const isRuled = given.damage !== undefined;
  const isRolled = isRuled || !modifiers.some(({ crosses }) => crosses);
  const rolled = isRolled ? rollAmount(play, occasion, given.damage ?? attack.damage) : 0;
  const dealt = (all: readonly Modifier[]): number =>
    isRuled ? rolled : Math.max(1, rolled + sumOf(all, "damage"));
  hurt(play, target, dealt(modifiers), dealt(believed));
}

/** Whether the attack can be made at all: its weapon is at hand, and it reaches. */
export function canStrike(world: FightsWorld, given: Strike): boolean {
  return Result.isSuccess(attempt(() => modifiersOf(world, given, blowOf(world, given))));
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

function blowOf(world: FightsWorld, { attacker, target, attack, missile = attack.isMissile }: Strike): Blow {
  const placeUnder = (who: Combatant): string =>
    (isFoe(who) ? who.truth?.plane : undefined) ??
    partyAround(world, who)?.plane ??
    refuse(`${who.name} is in no party, and so in no place.`);
  return {
    attacker: attacker.id,
    weapon: weaponOf(world, attacker, attack),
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
  if (asRuled.from !== asRuled.to && !crosses) refuseOutOfReach({ attacker, target });
  const { name, plus } = blow.weapon;
  return [
    ...(attack.toHit && !crosses ? [{ reason: "The attack's own bonus", toHit: attack.toHit }] : []),
    ...(plus ? [{ reason: name, toHit: plus, damage: plus }] : []),
    ...ofRules,
    ...(bonus ? [{ reason: "Given with the attack", toHit: bonus }] : []),
  ];
}

/** A weapon that is stronger than the players think may reach where they think it cannot. */
function believedModifiers(world: FightsWorld, given: Strike, blow: Blow): Modifier[] {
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
