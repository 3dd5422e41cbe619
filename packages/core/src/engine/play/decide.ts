import { refuse } from "../../text/refusal.ts";
import { commandLine } from "../../text/words.ts";
import type { Actor } from "../campaign/roles.ts";
import type { Command } from "../catalogue/commands.ts";
import { readInput } from "../catalogue/entry.ts";
import type { Input } from "../catalogue/form.ts";
import { spellInput } from "../catalogue/spelling.ts";
import type { Engine } from "../engine.ts";
import { partiesAmong, partiesIn } from "../game-sessions/parties.ts";
import { ownPartiesOf } from "../game-sessions/whose-table.ts";
import type { Draft } from "../log/event.ts";
import type { World } from "../world/world.ts";
import { CommandGiven, type GivenCommand } from "./command-given.ts";
import { CommandRun, type OnProgress, type RunContext } from "./command-run.ts";
import { filed } from "./filing.ts";
import { versionOf } from "./recorded-input.ts";
import type { Roller } from "./rollers.ts";

export interface Order extends Pick<GivenCommand, "name" | "dice" | "retelling" | "merged"> {
  /** The position at which the command was first given. Ids and dice addresses derive from it. */
  readonly id: number;
  readonly input: Input;
  readonly actor: Actor;
  /** For a command that is being retold, whose defaults were settled when it was first given. */
  readonly recorded?: Pick<GivenCommand, "ownParties">;
}

export interface Decision {
  /** The command itself, and then the events that it caused. */
  readonly drafts: readonly Draft[];
  readonly world: World;
}

/** Plays one command on a world, or throws a `Refusal`. The same world, order and faces give the same decision. */
export function decide(
  engine: Engine,
  world: World,
  order: Order,
  roller: Roller,
  progress?: OnProgress,
): Decision {
  const { id, actor, input: given, recorded, ...record } = order;
  const command = findCommand(engine, order.name);
  const input = readInput(command, given, world);
  const stored = recorded ? input : { ...command.defaults?.(world, actor, input), ...input };
  const ownParties = recorded
    ? partiesAmong(partiesIn(world), recorded.ownParties ?? [])
    : ownPartiesOf(world, actor);
  const play = perform(
    { engine, commandId: id, actor, roller, ownParties, progress },
    world,
    command,
    stored,
  );
  const { first, facts, gameSession } = filed(world, play, stored);
  const said = commandLine(spellInput(command, input, world));
  const commandGiven = CommandGiven.make({
    ...record,
    ...versionOf(command),
    input: stored,
    said,
    role: actor.role,
    caused: facts.length,
    ...(ownParties.length > 0 && { ownParties }),
  });
  const drafts = [{ ...first, fact: commandGiven }, ...facts].map(({ fact, gameTime, parties }) => ({
    gameTime,
    actor: actor.name,
    command: id,
    ...fact,
    ...(gameSession && { gameSession }),
    ...(parties.length > 0 && { parties }),
  }));
  return { drafts, world: play.world };
}

/** Runs the rule alone, on input that has already been read. */
export function perform(
  context: RunContext,
  world: World,
  command: Command<World>,
  input: Input,
): CommandRun {
  const play = new CommandRun(context, world);
  play.step(() => command.run(play, input));
  return play;
}

export function findCommand(engine: Engine, name: string): Command<World> {
  return engine.commandNamed(name) ?? refuse(`There is no command "${name}".`, "not-found");
}
