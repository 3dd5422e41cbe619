// Characters and foes, as the commands that take either name them.

import * as Schema from "effect/Schema";
import { type Actor, isAtLeast } from "../../engine/campaign/roles.ts";
import { type Field, field, MAX_NAME_LENGTH } from "../../engine/catalogue/fields.ts";
import { type Input, valuesOf } from "../../engine/catalogue/form.ts";
import { ownPartiesOf } from "../../engine/game-sessions/whose-table.ts";
import type { Play } from "../../engine/play/play.ts";
import type { Subject } from "../../engine/play/rolls.ts";
import { findNamed, folded, lookUp, refTo } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { listOf } from "../../text/words.ts";
import { findCreature } from "../bestiary/creatures.ts";
import { actingOn, barsTo, type Condition, refuseIfHelpless } from "../conditions/conditions.ts";
import type { Deed } from "../conditions/kinds.ts";
import { theParty } from "../roster/party-words.ts";
import { followOwnCharacter } from "../roster/players.ts";
import {
  type Character,
  concerning,
  findCharacter,
  findParty,
  type Party,
  partyOf,
} from "../roster/roster.ts";
import { refuseIfDead } from "../roster/wounds.ts";
import { type FightsWorld, FOES, type Foe, isDown, isFighting } from "./fights.ts";
import { isUp } from "./state.ts";

export type Combatant = Character | Foe;

export function isFoe(who: Combatant): who is Foe {
  return "group" in who;
}

/**
 * Takes a character, a foe, or a kind of foe ("Ghouls", "foes"). What names just one is stored as its id. Anything else
 * is stored as it was given, because only the rest of the command can say in which fight to look.
 */
export function combatantField(help: string): Field<Schema.String, FightsWorld> {
  return field(
    Schema.String,
    { kind: "name", of: "character", or: "foe", help, expects: "the name of a character or a foe" },
    (given, world: FightsWorld) => {
      const name = String(given).trim();
      if (name.length === 0 || name.length > 3 * MAX_NAME_LENGTH) return undefined;
      const [first, ...others] = everyoneCalled(world, name);
      return others.length === 0 ? first?.id : name;
    },
    (stored, world) => {
      // A player reads their own commands, so a foe goes by the name that it was shown under.
      const [first, ...others] = everyoneCalled(world, String(stored));
      return first && others.length === 0 ? first.name : String(stored);
    },
  );
}

/** Those whom some names mean, each once. A kind means those of it that stand. */
export function findCombatants(
  play: Pick<Play<FightsWorld>, "world" | "ownParties">,
  names: readonly string[],
  beside: readonly string[] = [],
): Combatant[] {
  const { world } = play;
  const settled = [...names, ...beside].map((name) => partiesAround(world, everyoneCalled(world, name)));
  const near = settled.filter((parties) => parties.length === 1).flat();
  const meant = names.flatMap((name) => {
    const called = inOneFight(world, name, [near, play.ownParties]);
    const standing = called.filter((who) => !isFoe(who) || isUp(who));
    return standing.length > 0 ? standing : called.slice(0, 1);
  });
  return [...new Set(meant)];
}

/** Finds one, and tells what follows on its party's clock. Of a kind, it is the first that stands. */
export function followCombatant(
  play: Play<FightsWorld>,
  name: string,
  beside: readonly string[] = [],
): Combatant {
  const [who = refuse(`There is nobody called "${name}".`, "not-found")] = findCombatants(
    play,
    [name],
    beside,
  );
  const party = partyAround(play.world, who);
  if (party) play.follow(party.id);
  return who;
}

/** A slip of one digit can name a foe at another DM's table. */
export function doubtOthersFoes(world: FightsWorld, input: Input, actor: Actor): string[] {
  const own = ownPartiesOf(world, actor);
  if (!isAtLeast(actor.role, "dm") || !own.some((id) => isFighting(world, id))) return [];
  const named = Object.values(input).flatMap(valuesOf);
  return world.foes
    .filter(({ id, party }) => named.includes(id) && !own.includes(party))
    .map(
      (foe) => `${trueNameOf(foe)} is at another table, fighting ${theParty(findParty(world, foe.party))}.`,
    );
}

/** A player acts only for their own characters. */
export function refuseUnlessOwn(play: Play<FightsWorld>, who: Combatant): void {
  if (!isFoe(who)) followOwnCharacter(play, who.id);
  else if (!isAtLeast(play.actor.role, "dm")) refuse(`Only a DM can do that for ${who.name}.`, "forbidden");
}

export function isGone(who: Combatant): boolean {
  return isFoe(who) ? !isUp(who) : who.status !== "alive";
}

export function refuseIfGone(who: Combatant): void {
  if (!isFoe(who)) refuseIfDead(who);
  else if (!isUp(who)) refuse(`${who.name} ${who.health === "fled" ? "has fled" : "is already down"}.`);
}

export function isShielded(world: FightsWorld, { id }: Combatant): boolean {
  return actingOn(world, id).some(({ shields }) => shields);
}

/** `breaking` names the conditions that are no shield against this. */
export function refuseIfShielded(world: FightsWorld, who: Combatant, breaking: readonly string[] = []): void {
  const shield = actingOn(world, who.id).find(
    ({ name, shields }) => shields && !breaking.includes(folded(name)),
  );
  if (shield) refuse(`${who.name} is ${shield.name}, and out of reach.`);
}

export function refuseUnlessAble(world: FightsWorld, who: Combatant, deed: Deed): void {
  const state = incapacityOf(world, who);
  if (state) refuse(`${who.name} ${state === "fled" ? "has" : "is"} ${state}, and cannot ${deed}.`);
  refuseIfHelpless(world, who, deed);
}

export function canAttack(world: FightsWorld, who: Combatant): boolean {
  return incapacityOf(world, who) === undefined && barsTo(world, who.id, "attack").length === 0;
}

/** Whose a condition is. */
export function bearing(who: Combatant): Pick<Condition, "bearer" | "party"> {
  return { bearer: refTo(who), ...(isFoe(who) && { party: who.party }) };
}

/** The party that a character is in, or that a foe fights. */
export function partyAround(world: FightsWorld, who: Combatant): Party | undefined {
  return isFoe(who) ? findParty(world, who.party) : partyOf(world, who.id);
}

export function subjectFor(world: FightsWorld, id: string, who: Combatant): Subject {
  return isFoe(who) ? { id, party: findParty(world, who.party) } : concerning(world, id, who);
}

/** As it is now, however old the mention of it. Undefined for a foe whose fight is over. */
export function asItStands(world: FightsWorld, who: Combatant): Combatant | undefined {
  return isFoe(who) ? world.foes.find(({ id }) => id === who.id) : findCharacter(world, who.id);
}

export function trueNameOf(who: Combatant): string {
  return isFoe(who) ? (who.truth ?? who).name : who.name;
}

function incapacityOf(world: FightsWorld, who: Combatant): string | undefined {
  if (isFoe(who)) return isUp(who) ? undefined : who.health;
  if (who.status !== "alive") return who.status;
  return isDown(world, who) ? "down" : undefined;
}

/** It refuses a name that nobody has. */
function everyoneCalled(world: FightsWorld, name: string): Combatant[] {
  const known = world.foes.find(({ id }) => id === name) ?? lookUp(world.characters, name);
  if (known) return [known];
  const wanted = folded(name);
  const foes = world.foes.filter((foe) => namesOfFoe(world, foe).some((each) => folded(each) === wanted));
  if (foes.length > 0) return foes;
  if (name.startsWith("foe:")) refuse("The foe that it names is in no fight on this timeline.", "not-found");
  const everyone = [...world.characters, ...world.foes].map((who) => ({ id: who.id, name: trueNameOf(who) }));
  return [
    findCharacter(
      world,
      findNamed(world.foes.length > 0 ? "character or foe" : "character", everyone, name).id,
    ),
  ];
}

function namesOfFoe(world: FightsWorld, { name, group, party, truth }: Foe): string[] {
  const creature = truth && findCreature(world, truth.creature);
  const own = [
    name,
    group.name,
    group.plural,
    FOES,
    truth?.name ?? [],
    creature ? [creature.name, creature.plural] : [],
  ].flat();
  const { name: partyName } = findParty(world, party);
  // "Stalker 1" will do for "Invisible stalker 1".
  const short = own.flatMap((each) => /[^\s\d]+(?: \d+)?$/.exec(each)?.[0] ?? []);
  return [...own, ...short].flatMap((each) => [each, each.replace(/ (?=\d+$)/, ""), `${partyName}/${each}`]);
}

/** Where several fights have a foe of that name, the first of `preferred` that settles it does. */
function inOneFight(
  world: FightsWorld,
  name: string,
  preferred: readonly (readonly string[])[],
): Combatant[] {
  const called = everyoneCalled(world, name);
  const among = preferred.map((parties) => called.filter((who) => isFoe(who) && parties.includes(who.party)));
  const found = [called, ...among].find((some) => some.length > 0 && partiesAround(world, some).length <= 1);
  if (found) return found;
  const choices = partiesAround(world, called).map((id) => `"${findParty(world, id).name}/${name}"`);
  return refuse(`Several parties are fighting one of that name. Say ${listOf(choices, "or")}.`, "usage");
}

function partiesAround(world: FightsWorld, some: readonly Combatant[]): string[] {
  return [...new Set(some.flatMap((who) => partyAround(world, who)?.id ?? []))];
}
