import { CAMPAIGN_EVENT_TYPES } from "./campaign/evolve.ts";
import { isAtLeast } from "./campaign/roles.ts";
import type { Engine } from "./engine.ts";
import { gameSessions } from "./game-sessions/system.ts";
import { eventReader } from "./log/event-reader.ts";
import { type Evolver, evolved, projectBy } from "./log/evolve.ts";
import { campaignOptions } from "./options/system.ts";
import { CommandGiven } from "./play/command-given.ts";
import { DiceRolled } from "./play/dice-rolled.ts";
import { OutcomeExplained } from "./play/outcome-explained.ts";
import { upgradeRecorded } from "./play/recorded-input.ts";
import type { RuleSystem } from "./rule-system.ts";
import { randomTables } from "./tables/system.ts";
import { clocks } from "./time/system.ts";
import { groupedBy } from "./world/lists.ts";
import { type Rules, resolved } from "./world/rules.ts";
import type { World } from "./world/world.ts";

const LOG: RuleSystem<World> = { name: "log", events: [CommandGiven, DiceRolled, OutcomeExplained] };

/** The clocks move last, so that a rule system can tell how much time is passing. */
const OWN_SYSTEMS: readonly RuleSystem<World>[] = [LOG, gameSessions, randomTables, campaignOptions, clocks];

/**
 * The order of the systems settles ties: who reacts first, and what happens first of two things that fall due together.
 * `W` is all of their slices. The engine hands worlds on unread, so to it and to its callers a world is just `World`.
 */
export function createEngine<W>(systems: readonly RuleSystem<W>[]): Engine;
export function createEngine(given: readonly RuleSystem<World>[]): Engine {
  const systems = [...given, ...OWN_SYSTEMS];
  const all = <T>(partOf: (system: RuleSystem<World>) => readonly T[] | undefined): T[] =>
    systems.flatMap((system) => partOf(system) ?? []);
  const rules: Rules = {
    tables: all(({ tables }) => tables),
    options: all(({ options }) => options),
    purposes: all(({ purposes }) => purposes),
    contributions: all(({ hooks }) => hooks),
  };
  const slices = systems.flatMap(({ slice }) => slice ?? []);
  const entries = systems.map((system) => ({
    system,
    commands: resolved(system.commands ?? [], rules),
    queries: resolved(system.queries ?? [], rules),
  }));
  const [commands, queries] = [
    entries.flatMap((each) => each.commands),
    entries.flatMap((each) => each.queries),
  ];
  const eventTypes = all(({ events }) => events);
  const storedTypes = [...eventTypes, ...CAMPAIGN_EVENT_TYPES];
  const evolvers = all((system) => system.evolve?.map((evolver) => keptToItsSlice(system, evolver)));

  requireNeeds(systems);
  requireUnique("key of the world", ["rules", ...slices.flatMap(({ schema }) => Object.keys(schema.fields))]);
  requireUnique(
    "type of event",
    storedTypes.map(({ type }) => type),
  );
  requireUnique(
    "command or query",
    [...commands, ...queries].map(({ name }) => name),
  );
  requireUnique(
    "purpose",
    rules.purposes.map(({ name }) => name),
  );

  const initialWorld: World = Object.assign(
    { rules },
    ...slices.map(({ initial }) => resolved(initial, rules)),
  );
  const typesByName = new Map(storedTypes.map((type) => [type.type, type]));
  const commandsByName = new Map(commands.map((command) => [command.name, command]));
  const project = projectBy(evolvers);
  const activeTypes = new Set(evolvers.map(({ type }) => type));
  return {
    ...eventReader(storedTypes, (recorded) => upgradeRecorded(commandsByName.get(recorded.name), recorded)),
    systems,
    rules,
    slices,
    commands,
    queries,
    eventTypes,
    inertTypes: eventTypes.map(({ type }) => type).filter((type) => !activeTypes.has(type)),
    initialWorld,
    project,
    evolve: (world, facts) => evolved(project, world, facts),
    reactors: groupedBy(
      all(({ react }) => react),
      ({ type }) => type,
    ),
    due: systems.flatMap(({ due }) => due ?? []),
    typeOf: ({ type }) => typesByName.get(type),
    systemOf: (name) =>
      entries.find((each) => [...each.commands, ...each.queries].some((entry) => entry.name === name))
        ?.system,
    commandNamed: (name) => commandsByName.get(name),
    worldFor(world, role, scope) {
      if (isAtLeast(role, "dm")) return world;
      const knows = scope?.knowsIn(world) ?? (() => true);
      return Object.assign(
        { ...initialWorld },
        ...slices.map(({ forPlayers }) => forPlayers?.(world, knows)),
      );
    },
  };
}

function keptToItsSlice({ name, slice }: RuleSystem<World>, evolver: Evolver<World>): Evolver<World> {
  if (!("apply" in evolver)) return evolver;
  const own = new Set(Object.keys(slice?.schema.fields ?? {}));
  return {
    type: evolver.type,
    apply(world, fact) {
      const change = evolver.apply(world, fact);
      for (const key in change) {
        if (!own.has(key))
          throw new Error(`On ${fact.type}, ${name} changes "${key}", which is not in its slice`);
      }
      return change;
    },
  };
}

function requireNeeds(systems: readonly RuleSystem<World>[]): void {
  const names = systems.map(({ name }) => name);
  requireUnique("rule system", names);
  for (const { name, needs = [] } of systems) {
    const missing = needs.find((needed) => !names.includes(needed.name));
    if (missing) throw new Error(`The rule system ${name} needs ${missing.name}`);
  }
}

function requireUnique(kind: string, names: readonly string[]): void {
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name)) throw new Error(`There is more than one ${kind} called "${name}"`);
    seen.add(name);
  }
}
