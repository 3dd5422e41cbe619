import {
  askingRoller,
  decide,
  engineRoller,
  findCommand,
  givenDice,
  inStage,
  isAtLeast,
  type Roller,
  readInput,
  type World,
} from "@silvercord/core/engine";
import { withRemedy } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { hmac } from "../../crypto.ts";
import { fail, tryCore } from "../../failure.ts";
import { currentKeys } from "../../log/dice-keys.ts";
import type { History } from "../../log/history.ts";
import { type Work, withEngine } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import { knownWorld, openTimeline } from "../open-timeline.ts";
import type { WriteCall } from "../operation.ts";
import { askOrTell } from "../write-result.ts";
import { othersPartiesMoved, strangersIn, tableInDoubt } from "./warnings.ts";

interface PlayedCommand {
  readonly timeline: string;
  readonly world: World;
  readonly unusedDice: string[];
  readonly notices: readonly string[];
}

/** Decides a command of play at the head of the call's timeline, and appends it. */
export function playCommand(call: WriteCall, name: string): Work<PlayedCommand> {
  return Effect.gen(function* () {
    const { writer, actor, input } = call;
    const history = yield* openForWriting(call);
    const world = yield* worldAt(history);
    const { purposes } = world.rules;
    const keyed = engineRoller(hmac, yield* currentKeys(writer), history.head.line);
    const dice = yield* tryCore(() => givenDice(call.dice, purposes, call.ask ? askingRoller : keyed, keyed));
    // A player neither supplies the DM's own rolls, nor learns of them by being asked.
    const roller: Roller = (roll) =>
      isAtLeast(actor.role, "dm") || purposes.some((purpose) => purpose.name === roll.purpose && purpose.open)
        ? dice.roller(roll)
        : keyed(roll);
    const command = yield* withEngine((engine) => findCommand(engine, name));
    // A player's names are read in their own world, so that no namesake or refusal tells of anything outside it.
    const meant = isAtLeast(actor.role, "dm")
      ? input
      : yield* Effect.flatMap(knownWorld(call, world), (known) =>
          tryCore(() => readInput(command, input, known)),
        );
    const order = {
      id: writer.nextPosition,
      name,
      input: meant,
      actor,
      ...(call.dice.length > 0 && { dice: call.dice }),
    };
    const decision = yield* withEngine((engine) =>
      decide(engine, world, order, roller, inStage(call.progress, 0, 2)),
    );
    const notices = yield* askOrTell(call, [
      ...(command.doubts?.(world, readInput(command, meant, world), actor) ?? []),
      ...strangersIn(call, command, input),
      ...othersPartiesMoved(call, world, decision),
      ...tableInDoubt(call, decision),
    ]);
    yield* writer.append(history.head, world, decision, inStage(call.progress, 1, 2));
    return { timeline: history.timeline.name, unusedDice: dice.unused(), world: decision.world, notices };
  });
}

export function openForWriting(call: WriteCall): Work<History> {
  return Effect.tap(openTimeline(call), requireUnarchived);
}

export function requireUnarchived({ timeline }: History): Work<void> {
  if (!timeline.archived) return Effect.void;
  return fail(
    withRemedy(
      `The timeline ${timeline.name} is archived.`,
      "To play on it, first run",
      "timeline",
      "restore",
      timeline.name,
    ),
  );
}

export function unusedDiceNotices(unused: readonly string[]): string[] {
  return unused.map((given) => `No roll called for --dice ${given}, so it went unused.`);
}
