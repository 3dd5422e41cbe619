import { COMMANDS, evolve, HOOKS } from "../../planar/systems.ts";
import { dmsOf } from "../../tabletop/roster/players.ts";
import { refuse } from "../../text/refusal.ts";
import { commandLine } from "../../text/words.ts";
import type { World } from "../../world.ts";
import { type Actor, isAtLeast } from "../campaign/roles.ts";
import { readInput } from "../catalogue/entry.ts";
import type { Input } from "../catalogue/form.ts";
import { spellInput } from "../catalogue/spelling.ts";
import { type GameSession, gameSessionOf } from "../game-sessions/system.ts";
import type { Draft } from "../log/event.ts";
import type { Command } from "../rule-system.ts";
import { CommandGiven, type GivenCommand } from "./command-given.ts";
import { CommandRun } from "./command-run.ts";
import { versionOf } from "./recorded-input.ts";
import type { Roller } from "./rollers.ts";

export interface Order extends Pick<GivenCommand, "name" | "dice" | "retelling"> {
  /** The position at which the command was first given. Ids and dice addresses derive from it. */
  readonly id: number;
  readonly input: Input;
  readonly actor: Actor;
}

export interface Decision {
  /** The command itself, and then the events that it caused. */
  readonly drafts: readonly Draft[];
  readonly world: World;
}

/** Plays one command on a world, or throws a `Refusal`. The same world, order and faces give the same decision. */
export function decide(world: World, order: Order, roller: Roller): Decision {
  const { id, actor, input: given, ...record } = order;
  const command = findCommand(order.name);
  const input = readInput(command, given, world);
  const stored = { ...command.defaults?.(world), ...input };
  const play = perform(world, command, stored, { commandId: id, actor, roller });

  const said = commandLine(spellInput(command, input, world));
  const first = CommandGiven.make({
    ...record,
    ...versionOf(command),
    input: stored,
    said,
    role: actor.role,
    caused: play.facts.length,
  });
  const gameSession = (gameSessionHolding(world, actor) ?? gameSessionHolding(play.world, actor))?.number;
  const drafts = [{ fact: first, gameTime: play.facts[0]?.gameTime ?? play.time }, ...play.facts].map(
    ({ fact, gameTime }) => ({
      gameTime,
      actor: actor.name,
      command: id,
      ...fact,
      ...(gameSession && { gameSession }),
    }),
  );
  return { drafts, world: play.world };
}

/** Runs the rule alone, on input that has already been read. */
export function perform(
  world: World,
  command: Command<World>,
  input: Input,
  cast: { readonly commandId: number; readonly actor: Actor; readonly roller: Roller },
): CommandRun<World> {
  const play = new CommandRun({ hooks: HOOKS, evolve, ...cast }, world);
  command.run(play, input);
  return play;
}

export function findCommand(name: string): Command<World> {
  return (
    COMMANDS.find((command) => command.name === name) ?? refuse(`There is no command "${name}".`, "not-found")
  );
}

/** A DM's own game session; for a player, that of a DM who runs one of their parties. */
function gameSessionHolding(world: World, actor: Actor): GameSession | undefined {
  const dms = isAtLeast(actor.role, "dm") ? [actor.name] : dmsOf(world, actor.name);
  return dms.map((dm) => gameSessionOf(world, dm)).find((session) => session !== undefined);
}
