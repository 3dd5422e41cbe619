import * as Record from "effect/Record";
import { type Evolver, implies, on } from "../../engine/log/evolve.ts";
import type { Fact } from "../../engine/log/fact.ts";
import { changed, without } from "../../engine/world/lists.ts";
import type { Ref } from "../../text/names.ts";
import { BearersGone } from "../conditions/conditions.ts";
import { PartyEnded } from "../roster/implied.ts";
import * as Events from "./events.ts";
import { type Fight, type FightRecord, type FightsWorld, type Foe, fightOf, foesOf } from "./fights.ts";
import type { Health } from "./state.ts";

type Change = Partial<FightsWorld>;

const NO_RECORD: FightRecord = { won: 0, lost: 0, "broken-off": 0, felled: 0, damage: 0 };

export const evolveFights: readonly Evolver<FightsWorld>[] = [
  on(Events.FightStarted, (world, { party, ...fight }) => ({
    fights: [...world.fights, { ...fight, party: party.id, round: 0, order: [], turn: 0, acted: [] }],
  })),
  on(Events.FoesJoined, (world, { party, group, foes }) => ({
    foes: [...world.foes, ...foes.map((foe): Foe => ({ ...foe, party: party.id, group, health: "unhurt" }))],
  })),
  on(Events.FoesFigured, (world, { foes }) => {
    const truths = new Map(foes.map(({ id, ...truth }) => [id, { truth }]));
    return { foes: world.foes.map((foe) => ({ ...foe, ...truths.get(foe.id) })) };
  }),
  on(Events.FoesFled, (world, { foes }) => ({
    foes: world.foes.map(
      (foe): Foe => (foes.some(({ id }) => id === foe.id) ? { ...foe, health: "fled" } : foe),
    ),
  })),
  on(Events.RoundBegan, (world, { party, round, order }) =>
    changeFight(world, party.id, () => ({ round, order, turn: 0, acted: [] })),
  ),
  on(Events.TurnBegan, (world, { party, turn }) => changeFight(world, party.id, () => ({ turn }))),
  on(Events.AttackMade, noteActed),
  on(Events.PowerUsed, noteActed),
  on(Events.FoeDamaged, (world, damaged) => ({
    ...changeHealth(world, damaged),
    ...recorded(world, damaged.party.id, { damage: damaged.amount }),
  })),
  on(Events.FoeHealthChanged, changeHealth),
  on(Events.FoeHitPointsChanged, (world, { foe, hp }) => ({
    foes: changed(world.foes, foe, ({ truth }) => (truth ? { truth: { ...truth, hp } } : {})),
  })),
  implies(Events.FightEnded, (world, { party }) => foesGone(world, party.id)),
  on(Events.FightEnded, (world, { party, result }) => {
    const felled = foesOf(world, party.id).filter(({ health }) => health === "down").length;
    return { ...withoutFight(world, party.id), ...recorded(world, party.id, { [result]: 1, felled }) };
  }),
  implies(PartyEnded, (world, { party }) => foesGone(world, party)),
  on(PartyEnded, (world, { party }) => withoutFight(world, party)),
];

function changeFight(
  world: FightsWorld,
  party: string | undefined,
  change: (fight: Fight) => Partial<Fight>,
): Change {
  const fight = fightOf(world, party);
  return fight ? { fights: changed(world.fights, fight.id, change) } : {};
}

function noteActed(world: FightsWorld, { party, attacker }: { party?: Ref; attacker: Ref }): Change {
  return changeFight(world, party?.id, ({ acted }) => ({ acted: [...new Set([...acted, attacker.id])] }));
}

function changeHealth(world: FightsWorld, { foe, health }: { foe: Ref; health: Health }): Change {
  return { foes: changed(world.foes, foe.id, () => ({ health })) };
}

function recorded({ fightRecords }: FightsWorld, party: string, more: Partial<FightRecord>): Change {
  const record = Record.map(fightRecords[party] ?? NO_RECORD, (count, key) => count + (more[key] ?? 0));
  return { fightRecords: { ...fightRecords, [party]: record } };
}

function foesGone(world: FightsWorld, party: string): Fact[] {
  return [BearersGone.make({ bearers: foesOf(world, party).map(({ id }) => id) })];
}

function withoutFight(world: FightsWorld, id: string): Change {
  const isTheirs = ({ party }: Fight | Foe): boolean => party === id;
  return { fights: without(world.fights, isTheirs), foes: without(world.foes, isTheirs) };
}
