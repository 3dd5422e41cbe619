import { type EventType, evolveBy, type Fact } from "./log/fact.ts";
import { CommandGiven } from "./play/command-given.ts";
import { DiceRolled } from "./play/dice-rolled.ts";
import type { Purpose } from "./play/rolls.ts";
import type { Command, Query, RuleSystem } from "./play/rule-system.ts";
import { evolveTime, TimePassed } from "./play/world.ts";
import { astral } from "./rules/astral/system.ts";
import { encounters } from "./rules/encounters/encounters.ts";
import { BUILT_IN_PLANES } from "./rules/planes/planes.ts";
import { planes } from "./rules/planes/system.ts";
import { roster } from "./rules/roster/system.ts";
import { freeRolls } from "./rules/tabletop/free-rolls.ts";
import { gameSessions } from "./rules/tabletop/game-sessions.ts";
import { notes } from "./rules/tabletop/notes.ts";
import { settings } from "./rules/tabletop/settings.ts";
import { tables } from "./rules/tabletop/tables.ts";
import { trips } from "./rules/trips/system.ts";
import type { World } from "./world.ts";

/** The one list of rule systems. They react to an event in this order. */
const RULES: readonly RuleSystem<World>[] = [
  roster,
  planes,
  encounters,
  trips,
  astral,
  gameSessions,
  notes,
  freeRolls,
  tables,
];

export const PURPOSES: readonly Purpose[] = RULES.flatMap((system) => system.purposes ?? []);

const OPTIONS = RULES.flatMap((system) => system.options ?? []);

export const SYSTEMS: readonly RuleSystem<World>[] = [...RULES, settings(OPTIONS, PURPOSES)];
export const COMMANDS: readonly Command<World>[] = SYSTEMS.flatMap((system) => system.commands ?? []);
export const QUERIES: readonly Query<World>[] = SYSTEMS.flatMap((system) => system.queries ?? []);

export const EVENT_TYPES: readonly EventType[] = [
  CommandGiven,
  DiceRolled,
  TimePassed,
  ...SYSTEMS.flatMap((system) => system.events ?? []),
];

export const INITIAL_WORLD: World = {
  now: 0,
  clocks: {},
  tables: SYSTEMS.flatMap((system) => system.tables ?? []),
  options: {},
  gameSessionsStarted: 0,
  openGameSessions: [],
  planes: BUILT_IN_PLANES,
  characters: [],
  parties: [],
  encounters: [],
  trips: [],
  projections: [],
  comas: [],
  weakened: [],
};

const EVOLVERS = [evolveTime, ...SYSTEMS.flatMap((system) => system.evolve ?? [])];

/** Never rolls and never runs a rule: events state their outcomes. */
export const evolve: (world: World, fact: Fact) => World = evolveBy<World>(EVOLVERS);

/** The types of event that change nothing, which a replay need not read. */
export const INERT_TYPES: readonly string[] = EVENT_TYPES.map(({ type }) => type).filter((type) =>
  EVOLVERS.every((evolver) => evolver.type !== type),
);

const EVENT_TYPES_BY_NAME = new Map(EVENT_TYPES.map((type) => [type.type, type]));

export function typeOf(fact: Fact): EventType | undefined {
  return EVENT_TYPES_BY_NAME.get(fact.type);
}
