// The policy by which a fight plays itself. docs/rules/fights.md states it.

import type { Play } from "../../engine/play/play.ts";
import { type Ref, refTo } from "../../text/names.ts";
import { paceOf } from "../conditions/conditions.ts";
import { CharacterSlain } from "../roster/events.ts";
import { findParty, livingMembersOf } from "../roster/roster.ts";
import { type Aimed, aimedIfAble, strike } from "./attacking.ts";
import { asItStands, type Combatant, canAttack, isFoe, isShielded } from "./combatants.ts";
import {
  type FightsWorld,
  isFighting,
  isOnTheirFeet,
  needFight,
  standingFoes,
  standingMembers,
} from "./fights.ts";
import { attackCalled, meansOf } from "./figures.ts";
import { actingIn, endFight, passRound } from "./rounds.ts";

const MOST_ROUNDS = 100;

export function fightToTheEnd(play: Play<FightsWorld>, party: Ref): void {
  const id = play.newId("attack");
  askForAnAttack(play, party);
  for (let rounds = 1; !isDecided(play.world, party.id); rounds++) {
    const { round, order, turn, acted } = needFight(play.world, party);
    for (const who of order.slice(turn).flatMap((each) => actingIn(play.world, party.id, each)))
      if (!acted.includes(who.id)) act(play, party.id, who, round, `${id}/${round}/${who.id}`);
    if (isDecided(play.world, party.id) || rounds === MOST_ROUNDS) break;
    passRound(play, party);
  }
  if (isFighting(play.world, party.id) && standingMembers(play.world, party.id).length === 0)
    finishOffTheFallen(play, party);
  if (isFighting(play.world, party.id)) endFight(play, party);
}

function isDecided(world: FightsWorld, party: string): boolean {
  return (
    !isFighting(world, party) ||
    standingFoes(world, party).length === 0 ||
    standingMembers(world, party).length === 0
  );
}

/** A character with no attack holds back, but a party of such would make every forecast a wipe. */
function askForAnAttack(play: Play<FightsWorld>, party: Ref): void {
  const members = standingMembers(play.world, party.id);
  const [first] = members;
  if (first && members.every(({ sheet }) => !sheet.attack)) attackCalled(play, first, undefined);
}

/** Makes all the blows of the first attack that can be made. */
function act(play: Play<FightsWorld>, party: string, who: Combatant, round: number, address: string): void {
  for (let blow = 1; !isDecided(play.world, party); blow++) {
    const attacker = asItStands(play.world, who);
    if (!attacker || !canAttack(play.world, attacker)) return;
    const target = targetOf(play.world, party, attacker);
    const known = meansOf(play.world, attacker);
    const attacks = isFoe(attacker) && known.length === 0 ? [attackCalled(play, attacker, undefined)] : known;
    const next =
      target &&
      attacks.reduce<Aimed | undefined>(
        (found, attack) =>
          found ?? aimedIfAble(play.world, { id: `${address}/${blow}`, attacker, target, attack }),
        undefined,
      );
    if (!next) return;
    // The slowed have half a blow a round, and so one in every other.
    const each = next.attack.blowsEachRound * paceOf(play.world, attacker.id);
    const blows = Math.floor(each * round) - Math.floor(each * (round - 1));
    if (blow <= blows) strike(play, next);
    if (blow >= blows) return;
  }
}

/** The party brings its foes down one at a time, and the foes spread out over the party. */
function targetOf(world: FightsWorld, party: string, attacker: Combatant): Combatant | undefined {
  const foes = standingFoes(world, party);
  const isOpen = (who: Combatant): boolean => !isShielded(world, who);
  if (!isFoe(attacker)) return foes.find(isOpen);
  const members = standingMembers(world, party).filter(isOpen);
  return members[foes.indexOf(attacker) % members.length];
}

function finishOffTheFallen(play: Play<FightsWorld>, party: Ref): void {
  for (const fallen of livingMembersOf(play.world, findParty(play.world, party.id)))
    if (!isOnTheirFeet(fallen)) play.emit(CharacterSlain.make({ character: refTo(fallen) }));
}
