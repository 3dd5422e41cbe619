import type { FactType } from "../../engine/log/fact.ts";
import { type Play, type Reactor, upon } from "../../engine/play/play.ts";
import { type Ref, refTo } from "../../text/names.ts";
import {
  ConditionEnded,
  ConditionGained,
  type ConditionsWorld,
  conditionCalled,
  conditionsOf,
} from "../conditions/conditions.ts";
import { kindOfCondition } from "../conditions/kinds.ts";
import { WoundsMended } from "../healing/system.ts";
import {
  CharacterDamaged,
  CharacterHealed,
  CharacterRevived,
  CharacterSlain,
  SheetChanged,
} from "../roster/events.ts";
import {
  type Character,
  findCharacter,
  findParty,
  hitPointsOf,
  membersOf,
  partyOf,
} from "../roster/roster.ts";
import { isGone } from "./combatants.ts";
import { CharacterFell, PartyDefeated } from "./events.ts";
import { DEATH_AT, DOWN, type FightsWorld, isFighting, isOnTheirFeet, standingMembers } from "./fights.ts";
import { slay } from "./wounding.ts";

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
  upon(ConditionGained, (play, { bearer, name }) => {
    const party = partyOf(play.world, bearer.id);
    if (party && kindOfCondition(name)?.fells) noteIfDefeated(play, party);
  }),
  upon(ConditionEnded, (play, { bearer, into }) => {
    const who = [...play.world.characters, ...play.world.foes].find(({ id }) => id === bearer.id);
    if (who && into === "death" && !isGone(who)) slay(play, who);
  }),
  upon(CharacterSlain, (play, { character }) => {
    const party = partyOf(play.world, character.id);
    const wasStanding = (hitPointsOf(findCharacter(play.world, character.id)) ?? 1) > 0;
    if (party && wasStanding) noteIfDefeated(play, party);
  }),
  ...[CharacterHealed, CharacterRevived, WoundsMended, SheetChanged].map(
    (event: FactType<{ character: Ref }>) =>
      upon(event, (play: Play<FightsWorld>, { character }) => raiseIfMended(play, character)),
  ),
];

/** Whoever is down when a fight ends stays so until they are healed, or a DM removes the condition. */
export function leaveDown(play: Play<FightsWorld>, party: Ref): void {
  for (const member of membersOf(play.world, findParty(play.world, party.id))) layLow(play, member);
}

/** For damage that no DM is dealing by hand, and so is not there to rule on. A fight has its own rules for a fall. */
export function leaveDownIfFelled(play: Play<FightsWorld>, id: string): void {
  const party = partyOf(play.world, id);
  if (party && !isFighting(play.world, party.id) && !conditionCalled(play.world, id, DOWN))
    layLow(play, findCharacter(play.world, id));
}

function layLow(play: Play<FightsWorld>, character: Character): void {
  if (character.status === "alive" && !isOnTheirFeet(character))
    play.emit(ConditionGained.make({ bearer: refTo(character), name: DOWN, helpless: true }));
}

export function raiseIfMended(play: Play<ConditionsWorld>, bearer: Ref): void {
  const wasDown = conditionsOf(play.world, bearer.id).some(({ name }) => name === DOWN);
  if (wasDown && isOnTheirFeet(findCharacter(play.world, bearer.id)))
    play.emit(ConditionEnded.make({ bearer, name: DOWN }));
}

function noteIfDefeated(play: Play<FightsWorld>, party: Ref): void {
  if (isFighting(play.world, party.id) && standingMembers(play.world, party.id).length === 0)
    play.emit(PartyDefeated.make({ party: refTo(party) }));
}
