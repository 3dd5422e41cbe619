import type { Role } from "./campaign/roles.ts";
import type { Command, Query } from "./catalogue/commands.ts";
import type { Scope } from "./game-sessions/scope.ts";
import type { EventReader } from "./log/event-reader.ts";
import type { Project } from "./log/evolve.ts";
import type { EventType, Fact } from "./log/fact.ts";
import type { Reactor } from "./play/play.ts";
import type { RuleSystem } from "./rule-system.ts";
import type { Rules } from "./world/rules.ts";
import type { Slice } from "./world/slice.ts";
import type { World } from "./world/world.ts";

/** Rule systems, joined into all that it takes to play, replay and tell a campaign. */
export interface Engine extends EventReader {
  readonly systems: readonly RuleSystem<World>[];
  readonly rules: Rules;
  readonly slices: readonly Slice<World>[];
  readonly commands: readonly Command<World>[];
  readonly queries: readonly Query<World>[];
  /** Those of play, without the campaign's own. */
  readonly eventTypes: readonly EventType[];
  /** The types of event that change nothing, which a replay need not read. */
  readonly inertTypes: readonly string[];
  readonly initialWorld: World;
  /** Runs evolvers alone: no dice, command or reaction. */
  readonly project: Project<World>;
  /** The world after some more facts. */
  readonly evolve: (world: World, facts: Iterable<Fact>) => World;
  /** By the type of fact that they answer. */
  readonly reactors: ReadonlyMap<string, readonly Reactor<World>[]>;
  readonly due: readonly NonNullable<RuleSystem<World>["due"]>[];
  readonly typeOf: (fact: Fact) => EventType | undefined;
  /** The system that a command or query comes from. */
  readonly systemOf: (name: string) => RuleSystem<World> | undefined;
  readonly commandNamed: (name: string) => Command<World> | undefined;
  /** The world as a role may know it. Every view and query is answered from this. */
  readonly worldFor: (world: World, role: Role, scope?: Scope) => World;
}
