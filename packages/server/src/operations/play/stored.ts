import {
  choice,
  type Engine,
  findCommand,
  flagFor,
  optional,
  Stored,
  storedInput,
  text,
  valuesOf,
} from "@silvercord/core/engine";
import { grid } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { tryCore } from "../../failure.ts";
import { requireRole } from "../access.ts";
import { knownWorld, openMoment } from "../open-timeline.ts";
import { defineRead, type Operation } from "../operation.ts";

/** What an edit form opens with. It is of the present, which is what the command would change. */
export function storedOperation(engine: Engine): Operation {
  const names = engine.commands.flatMap(({ name, stored }) => (stored ? [name.replaceAll(" ", "-")] : []));
  return defineRead({
    name: "stored",
    summary: "Show what the fields of a command that edits something hold now",
    role: "player",
    positionals: ["command", "target"],
    fields: {
      command: choice("The command that edits", names),
      target: optional(text("What it would edit, such as a character", 200)),
    },
    answer: Stored,
    run: (call, { command: chosen, target }) =>
      Effect.gen(function* () {
        const name = engine.commands.find((each) => each.name.replaceAll(" ", "-") === chosen)?.name;
        const command = yield* tryCore(() => findCommand(engine, name ?? chosen));
        yield* requireRole(call.actor, command.role, command.name);
        const known = yield* knownWorld(call, (yield* openMoment(call, "stored", {})).world);
        return { input: yield* tryCore(() => storedInput(command, target, known)) };
      }),
    display: ({ input }) => [
      grid(
        ["Field", "Holds"],
        Object.entries(input).map(([key, value]) => [flagFor(key), valuesOf(value).join(", ")]),
      ),
    ],
  });
}
