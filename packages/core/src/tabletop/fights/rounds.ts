// A fight from its start to its end: who goes when, and the time that it takes.

import type { Play } from "../../engine/play/play.ts";
import { groupedBy } from "../../engine/world/lists.ts";
import { lookUp, type Ref, refTo } from "../../text/names.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { fightingFiguresOf } from "../bestiary/figures.ts";
import { ROUND_SECONDS } from "../conditions/conditions.ts";
import { EncounterEnded, encounterOf } from "../encounters/encounters.ts";
import { dateAfter } from "../roster/own-time.ts";
import { partyIs, theParty } from "../roster/party-words.ts";
import type { Party } from "../roster/roster.ts";
import type { Combatant } from "./combatants.ts";
import { FightEnded, FightStarted, RoundBegan, SpoilsOffered, TurnBegan } from "./events.ts";
import { leaveDown } from "./falling.ts";
import {
  type Fight,
  type FightsWorld,
  FOES,
  foesOf,
  INITIATIVE,
  isFighting,
  needFight,
  standingFoes,
  standingMembers,
} from "./fights.ts";
import { creatureOf } from "./figures.ts";
import { type FoeOrders, muster } from "./mustering.ts";
import { INITIATIVE_ROLL } from "./purposes.ts";
import type { Turn } from "./state.ts";

export function startFight(
  play: Play<FightsWorld>,
  party: Party,
  orders: FoeOrders & { readonly initiative?: Fight["initiative"] },
): void {
  if (isFighting(play.world, party.id))
    refuse(
      withRemedy(
        `${partyIs(party)} in a fight already.`,
        "To bring more foes into it",
        "fight",
        "join",
        party.name,
      ),
    );
  if (standingMembers(play.world, party.id).length === 0)
    refuse(`Nobody in ${theParty(party)} is on their feet.`);
  const met = encounterOf(play.world, party.id);
  if (met) play.emit(EncounterEnded.make({ party: met.party }));
  play.emit(
    FightStarted.make({
      id: play.newId("fight"),
      party: refTo(party),
      plane: party.plane,
      initiative: orders.initiative ?? INITIATIVE.valueIn(play.world),
      surprised: !met || met.surprised === "both" ? "nobody" : met.surprised,
      ...(met && { distanceYards: met.distanceYards }),
    }),
  );
  muster(play, party, orders, met);
  beginRound(play, party);
}

/** With initiative by side a whole round is one step, and otherwise each turn is. */
export function passTurn(play: Play<FightsWorld>, party: Ref): void {
  const { initiative, order, turn } = needFight(play.world, party);
  const next = order.findIndex(
    (each, index) => index > turn && actingIn(play.world, party.id, each).length > 0,
  );
  const name = order[next]?.name;
  if (initiative === "individual" && name !== undefined)
    play.emit(TurnBegan.make({ party: refTo(party), turn: next, name }));
  else passRound(play, party);
}

export function passRound(play: Play<FightsWorld>, party: Ref): void {
  play.passTime([party.id], dateAfter(play.world, party.id, ROUND_SECONDS.valueIn(play.world)));
  play.follow(party.id);
  if (isFighting(play.world, party.id)) beginRound(play, party);
}

/** Those who stand, of the ones whose turn it is. */
export function actingIn(world: FightsWorld, party: string, { id }: Turn): Combatant[] {
  return [
    ...standingMembers(world, party).filter((member) => id === party || id === member.id),
    ...standingFoes(world, party).filter(({ group }) => id === FOES || id === group.id),
  ];
}

export function endFight(play: Play<FightsWorld>, party: Ref): void {
  const { world } = play;
  const { round } = needFight(world, party);
  const standing = standingFoes(world, party.id).map(refTo);
  const isLost = standingMembers(world, party.id).length === 0;
  const fallen = foesOf(world, party.id).filter(({ health }) => health === "down");
  play.emit(
    FightEnded.make({
      party: refTo(party),
      round,
      result: isLost ? "lost" : standing.length > 0 ? "broken-off" : "won",
      standing,
    }),
  );
  leaveDown(play, party);
  if (isLost || fallen.length === 0) return;
  const values = fallen
    .map((foe) => creatureOf(world, foe))
    .map((creature) => ({ ...creature, ...fightingFiguresOf(world, creature) }));
  play.emit(
    SpoilsOffered.make({
      party: refTo(party),
      xp: values.reduce((sum, { xp = 0 }) => sum + xp, 0),
      unvalued: [...new Set(values.flatMap(({ name, xp }) => (xp === undefined ? name : [])))],
    }),
  );
}

function beginRound(play: Play<FightsWorld>, party: Ref): void {
  const fight = needFight(play.world, party);
  const round = fight.round + 1;
  const surprised = round === 1 ? fight.surprised : "nobody";
  const bySide = fight.initiative === "side";
  const members = bySide ? [{ id: party.id, name: theParty(party) }] : standingMembers(play.world, party.id);
  const foes = bySide ? [{ id: FOES, name: "the foes" }] : groupsIn(play.world, party.id);
  const ready = [...(surprised === "party" ? [] : members), ...(surprised === "them" ? [] : foes)];

  const initiativeOf = ({ id, name }: Ref): number | null => {
    if (bySide && ready.length === 1) return null;
    const character = lookUp(play.world.characters, id);
    const occasion = {
      subject: { id: fight.id, party, ...(character && { character }) },
      purpose: INITIATIVE_ROLL,
      about: `Initiative for ${name}`,
    };
    if (bySide) return play.roll({ ...occasion, which: `${round}/${id}`, dice: "1d6" });
    return (
      fight.order.find((turn) => turn.id === id)?.initiative ??
      play.roll({ ...occasion, which: `${round}/${id}`, dice: "1d20" })
    );
  };
  const order = ready
    .map((each) => ({ ...refTo(each), initiative: initiativeOf(each) }))
    .sort((one, other) => (other.initiative ?? 0) - (one.initiative ?? 0));
  play.emit(RoundBegan.make({ party: refTo(party), round, order }));
}

function groupsIn(world: FightsWorld, party: string): Ref[] {
  return [...groupedBy(standingFoes(world, party), ({ group }) => group.id)].flatMap(
    ([id, [first, ...others]]) =>
      first ? { id, name: others.length > 0 ? `the ${first.group.plural}` : first.name } : [],
  );
}
