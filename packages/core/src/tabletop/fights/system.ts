import { upon } from "../../engine/play/play.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { defineSlice, knownOf } from "../../engine/world/slice.ts";
import { USES } from "../../engine/world/uses.ts";
import { refuse, withRemedy } from "../../text/refusal.ts";
import { helplessness, paceOf } from "../conditions/conditions.ts";
import { conditions } from "../conditions/system.ts";
import { HINDRANCES } from "../encounters/outrunning.ts";
import { encounters } from "../encounters/system.ts";
import { items } from "../items/system.ts";
import { PartyMoved } from "../roster/implied.ts";
import { partyIs } from "../roster/party-words.ts";
import { attacksOf } from "../roster/prowess.ts";
import { RESTRAINTS } from "../roster/restraints.ts";
import { findParty } from "../roster/roster.ts";
import { CHARACTER_VIEWS, PARTY_VIEWS } from "../roster/view.ts";
import { attack } from "./attacking.ts";
import { trueNameOf } from "./combatants.ts";
import { conditionCommands } from "./condition-commands.ts";
import * as Events from "./events.ts";
import { evolveFights } from "./evolve.ts";
import { FALLING } from "./falling.ts";
import { fightCommands } from "./fight-commands.ts";
import {
  asSeen,
  DEATH_AT,
  DOWN,
  FightsSlice,
  type FightsWorld,
  fightOf,
  INITIATIVE,
  isDown,
  isFighting,
} from "./fights.ts";
import { harmCommands } from "./harm-commands.ts";
import * as Purposes from "./purposes.ts";
import { endFight } from "./rounds.ts";
import { CharacterAttacks } from "./state.ts";
import { fightAttributes, fightView } from "./view.ts";

export const fights: RuleSystem<FightsWorld> = {
  name: "fights",
  needs: [encounters, items, conditions],
  slice: defineSlice(FightsSlice, {
    version: 1,
    initial: { fights: [], foes: [], fightRecords: {} },
    forPlayers: (world, knows) => ({
      fights: world.fights.filter(({ party }) => knows(party)),
      foes: world.foes.filter(({ party }) => knows(party)).map(asSeen),
      fightRecords: knownOf(world.fightRecords, knows),
    }),
  }),
  commands: [...fightCommands, attack, ...harmCommands, ...conditionCommands],
  events: Object.values(Events),
  evolve: evolveFights,
  purposes: Object.values(Purposes),
  options: [INITIATIVE, DEATH_AT],
  react: [
    ...FALLING,
    // Whatever carries a party off takes it out of its fight.
    upon(PartyMoved, (play, { party: id }) => {
      const [fight, party] = [fightOf(play.world, id), findParty(play.world, id)];
      if (fight && fight.plane !== party.plane) endFight(play, party);
    }),
  ],
  hooks: [
    RESTRAINTS.provide({
      bars: ["go-about", "set-out", "cross", "be-met"],
      holds: (world: FightsWorld, { id }) => isFighting(world, id),
      refuse: (_world, party) =>
        refuse({
          ...withRemedy(`${partyIs(party)} in a fight.`, "End it first with", "fight", "end", party.name),
          resumedBy: { name: "fight end", input: { party: party.id } },
        }),
    }),
    HINDRANCES.provide({
      slowed: (world: FightsWorld, { id }, speed) => Math.floor(speed * paceOf(world, id)),
    }),
    USES.provide({ of: uses }),
    PARTY_VIEWS.provide(fightView),
    CHARACTER_VIEWS.provide({
      fields: CharacterAttacks.fields,
      show: (world: FightsWorld, character) => ({
        state: { attacks: attacksOf(character.sheet).map(({ name }) => name) },
        conditions: isDown(world, character) && helplessness(world, character.id) !== DOWN ? [DOWN] : [],
      }),
    }),
  ],
  attributes: fightAttributes,
  playersAttributes: fightAttributes,
};

function uses(world: FightsWorld, id: string): string[] {
  const foe = world.foes.find(({ truth }) => truth?.creature === id || truth?.plane === id);
  return foe ? [`${partyIs(findParty(world, foe.party))} fighting ${trueNameOf(foe)}`] : [];
}
