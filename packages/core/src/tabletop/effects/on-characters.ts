// The effects that befall characters one by one.

import { addressOf, saves } from "../../engine/play/rolls.ts";
import { refTo } from "../../text/names.ts";
import { conditionCalled } from "../conditions/conditions.ts";
import { giveCondition } from "../conditions/giving.ts";
import { SaveMade } from "../fights/events.ts";
import { leaveDownIfFelled } from "../fights/falling.ts";
import { bonusToSave } from "../fights/modifiers.ts";
import { SAVE } from "../fights/purposes.ts";
import { CharacterHealed } from "../roster/events.ts";
import { dateAfter } from "../roster/own-time.ts";
import { saveAgainst } from "../roster/prowess.ts";
import { type Character, concerning, hitPointsOf } from "../roster/roster.ts";
import { DAMAGE, HEALING, wound } from "../roster/wounds.ts";
import { rollNumber, rollSeconds } from "./amounts.ts";
import { DamageNoted } from "./events.ts";
import type { ConditionEffect, Save } from "./notation.ts";
import { EFFECT_TIME } from "./purposes.ts";
import type { Stroke, Victim } from "./stroke.ts";

/** A week's hazards are not held up for want of a figure on a sheet. */
const SAVE_OF_THE_UNRATED = 15;

export function rollSaves(stroke: Stroke, save: Save): Victim[] {
  const { play } = stroke;
  const { against, bonus } = save;
  return stroke.victims.map(({ character }) => {
    const { needs, standIn = "" } = saveOf(character, save);
    const subject = concerning(play.world, stroke.id, character);
    const about = `${character.name}'s save${against ? ` versus ${against}` : ""}${standIn}`;
    const occasion = { subject, purpose: SAVE, which: character.id, about, ...stroke.secrecy };
    const saved = saves(
      play,
      occasion,
      needs - bonus - bonusToSave(play.world, { saver: character.id, party: stroke.party }),
    );
    const victim = { character, hasSaved: saved, save: addressOf(occasion) };
    const made = { party: refTo(subject.party ?? stroke.party), who: refTo(character), saved };
    stroke.emit(SaveMade.make({ ...made, ...(against && { against }) }), undefined, victim);
    return victim;
  });
}

function saveOf(
  { sheet }: Character,
  { needs, against = "magic" }: Save,
): { needs: number; standIn?: string } {
  const own = needs ?? saveAgainst(sheet, against);
  if (own !== undefined) return { needs: own };
  const magic = saveAgainst(sheet, "magic");
  return magic === undefined
    ? { needs: SAVE_OF_THE_UNRATED, standIn: ", which is not on the sheet" }
    : { needs: magic, standIn: ", as versus magic" };
}

/** It is rolled once for all. Whoever has saved and is still among the victims takes half. */
export function dealDamage(stroke: Stroke, dice: string): void {
  const rolled = rollNumber(stroke.play, stroke.occasion(DAMAGE), dice);
  for (const victim of stroke.victims) {
    const { character, hasSaved } = victim;
    const [amount, hp] = [hasSaved ? Math.floor(rolled / 2) : rolled, hitPointsOf(character)];
    if (amount === 0) continue;
    const isFelled = hp !== undefined && hp > 0 && hp <= amount;
    if (isFelled) stroke.explain(`${character.name} is down to 0 hit points`, victim);
    stroke.explain(`${character.name} is hurt`, victim);
    if (hp === undefined) stroke.play.emit(DamageNoted.make({ character: refTo(character), amount }));
    else wound(stroke.play, character.id, amount);
    leaveDownIfFelled(stroke.play, character.id);
  }
}

export function heal(stroke: Stroke, dice: string): void {
  const rolled = rollNumber(stroke.play, stroke.occasion(HEALING), dice);
  for (const victim of stroke.victims) {
    const { character } = victim;
    const [amount, hp] = [Math.min(rolled, character.wounds), hitPointsOf(character)];
    if (amount === 0 || hp === undefined) continue;
    const healed = CharacterHealed.make({ character: refTo(character), amount, hp: hp + amount });
    stroke.emit(healed, `${character.name} is healed`, victim);
  }
}

/** It never cuts short the same condition. */
export function afflict(stroke: Stroke, { name, helpless, lasts }: ConditionEffect): void {
  const { play } = stroke;
  const seconds = lasts && rollSeconds(play, stroke.occasion(EFFECT_TIME, `Time ${name}`), lasts);
  if (seconds === 0) return;
  const endsAt =
    seconds === undefined ? Number.POSITIVE_INFINITY : dateAfter(play.world, stroke.party.id, seconds);
  for (const victim of stroke.victims) {
    const bearer = refTo(victim.character);
    const borne = conditionCalled(play.world, bearer.id, name);
    if (borne && (borne.endsAt ?? endsAt) >= endsAt) continue;
    stroke.explain(`${bearer.name} is ${name}`, victim);
    giveCondition(play, { bearer, name, ...(helpless && { helpless }) }, seconds);
  }
}
