import type { Play } from "../../engine/play/play.ts";
import type { Purpose } from "../../engine/play/rolls.ts";
import { type Ref, refTo } from "../../text/names.ts";
import { CharacterSlain } from "../roster/events.ts";
import { findParty } from "../roster/roster.ts";
import { rollAmount, wound } from "../roster/wounds.ts";
import { type Combatant, isFoe, subjectFor } from "./combatants.ts";
import { FoeDamaged, FoeHealthChanged, FoeHitPointsChanged } from "./events.ts";
import { type FightsWorld, type Foe, healthAt, truthOf } from "./fights.ts";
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
  noteHitPoints(play, who, hp, seen === amount ? {} : { dealt: amount });
}

export function slay(play: Play<FightsWorld>, who: Combatant): void {
  if (isFoe(who)) setHitPoints(play, who, 0);
  else play.emit(CharacterSlain.make({ character: refTo(who) }));
}

function setHitPoints(play: Play<FightsWorld>, foe: Foe, hp: number): void {
  play.emit(FoeHealthChanged.make(aboutFoe(play.world, foe, hp)));
  noteHitPoints(play, foe, hp);
}

export function healFoe(play: Play<FightsWorld>, foe: Foe, amount: number): void {
  const { hp, maxHp } = truthOf(foe);
  setHitPoints(play, foe, Math.min(maxHp, Math.max(0, hp) + amount));
}

function aboutFoe(world: FightsWorld, foe: Foe, hp: number): { party: Ref; foe: Ref; health: Health } {
  return {
    party: refTo(findParty(world, foe.party)),
    foe: refTo(foe),
    health: healthAt(hp, truthOf(foe).maxHp),
  };
}

function noteHitPoints(play: Play<FightsWorld>, foe: Foe, hp: number, truth: { dealt?: number } = {}): void {
  const party = refTo(findParty(play.world, foe.party));
  play.emit(
    FoeHitPointsChanged.make({
      party,
      foe: foe.id,
      hp: Math.max(0, hp),
      maxHp: truthOf(foe).maxHp,
      ...truth,
    }),
  );
}
