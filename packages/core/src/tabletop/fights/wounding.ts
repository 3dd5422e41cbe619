import { type Play, type Reactor, upon } from "../../engine/play/play.ts";
import type { Purpose } from "../../engine/play/rolls.ts";
import { type Ref, refTo } from "../../text/names.ts";
import { CharacterDamaged, CharacterSlain } from "../roster/events.ts";
import { findCharacter, findParty, hitPointsOf, partyOf } from "../roster/roster.ts";
import { rollAmount, wound } from "../roster/wounds.ts";
import { type Combatant, isFoe, subjectFor } from "./combatants.ts";
import { CharacterFell, FoeDamaged, FoeHealthChanged, FoeHitPointsChanged, PartyDefeated } from "./events.ts";
import {
  DEATH_AT,
  type FightsWorld,
  type Foe,
  healthAt,
  isFighting,
  standingMembers,
  truthOf,
} from "./fights.ts";
import type { Health } from "./state.ts";

export function rollFor(
  play: Play<FightsWorld>,
  who: Combatant,
  purpose: Purpose,
  amount: string,
  hidden = false,
): number {
  return rollAmount(
    play,
    { subject: subjectFor(play.world, play.newId("roll"), who), purpose, hidden },
    amount,
  );
}

/** `seen` is the damage that the players believe was done, where a secret makes the truth another. */
export function hurt(play: Play<FightsWorld>, who: Combatant, amount: number, seen = amount): void {
  if (!isFoe(who)) {
    wound(play, who.id, amount);
    return;
  }
  const hp = truthOf(who).hp - amount;
  play.emit(FoeDamaged.make({ ...aboutFoe(play.world, who, hp), amount: seen }));
  noteHitPoints(play, who, hp);
}

export function setHitPoints(play: Play<FightsWorld>, foe: Foe, hp: number): void {
  play.emit(FoeHealthChanged.make(aboutFoe(play.world, foe, hp)));
  noteHitPoints(play, foe, hp);
}

export function healFoe(play: Play<FightsWorld>, foe: Foe, amount: number): void {
  const { hp, maxHp } = truthOf(foe);
  setHitPoints(play, foe, Math.min(maxHp, Math.max(0, hp) + amount));
}

/** What damage means while a party is fighting, whatever dealt it. They come before any rule that carries the fallen off. */
export const FALLING: readonly Reactor<FightsWorld>[] = [
  upon(CharacterDamaged, (play, { character, amount, hp }) => {
    const party = partyOf(play.world, character.id);
    if (!party || !isFighting(play.world, party.id) || hp > 0) return;
    const isAlive = (): boolean => findCharacter(play.world, character.id).status === "alive";
    if (hp + amount > 0 && isAlive()) play.emit(CharacterFell.make({ party: refTo(party), character }));
    if (hp <= DEATH_AT.valueIn(play.world) && isAlive()) play.emit(CharacterSlain.make({ character }));
  }),
  upon(CharacterFell, (play, { party }) => noteIfDefeated(play, party)),
  upon(CharacterSlain, (play, { character }) => {
    const party = partyOf(play.world, character.id);
    const wasStanding = (hitPointsOf(findCharacter(play.world, character.id)) ?? 1) > 0;
    if (party && wasStanding) noteIfDefeated(play, party);
  }),
];

function noteIfDefeated(play: Play<FightsWorld>, party: Ref): void {
  if (isFighting(play.world, party.id) && standingMembers(play.world, party.id).length === 0)
    play.emit(PartyDefeated.make({ party: refTo(party) }));
}

function aboutFoe(world: FightsWorld, foe: Foe, hp: number): { party: Ref; foe: Ref; health: Health } {
  return {
    party: refTo(findParty(world, foe.party)),
    foe: refTo(foe),
    health: healthAt(hp, truthOf(foe).maxHp),
  };
}

function noteHitPoints(play: Play<FightsWorld>, foe: Foe, hp: number): void {
  const party = refTo(findParty(play.world, foe.party));
  play.emit(FoeHitPointsChanged.make({ party, foe: foe.id, hp: Math.max(0, hp), maxHp: truthOf(foe).maxHp }));
}
