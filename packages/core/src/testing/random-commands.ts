import * as Result from "effect/Result";
import { fastFaces } from "../dice/fast-faces.ts";
import type { Entry, Fields } from "../engine/catalogue/entry.ts";
import type { Form, Input, Scalar } from "../engine/catalogue/form.ts";
import { decide } from "../engine/play/decide.ts";
import { throwawayRoller } from "../engine/play/rollers.ts";
import { COMMANDS } from "../planar/systems.ts";
import { attempt } from "../text/refusal.ts";
import type { World } from "../world.ts";

const TRIES = 30;
const TEXTS = ["2d6", "3", "1d4+1", "40", "100", "Greywatch"];

/** Makes commands from the catalogue's own forms, so a new command is generated without being listed anywhere. */
export class RandomCommands {
  readonly #faces;
  /** For each kind of field, the ids that are of some other kind. Refusing a name is slow, since it looks for near ones. */
  readonly #misfits = new Map<string | undefined, Set<Scalar>>();
  #names = 0;

  constructor(seed: number) {
    this.#faces = fastFaces(seed);
  }

  pick<T>(things: readonly T[]): T | undefined {
    return things.length === 0 ? undefined : things[this.#faces(things.length) - 1];
  }

  /** A command that the world seems to accept. Other dice may still get it refused. */
  next(world: World): { name: string; input: Input } {
    // Commands that send a party somewhere are the ones that make history.
    const weighted = COMMANDS.flatMap((command) => Array("auto" in command.fields ? 6 : 1).fill(command));
    for (;;) {
      const command = this.pick(weighted);
      const input = this.acceptedInputFor(command, world);
      if (input) return { name: command.name, input };
    }
  }

  /** Undefined if the world accepts none of several tries. */
  acceptedInputFor(command: Entry<World>, world: World): Input | undefined {
    const actor = { name: "DM", role: "owner" } as const;
    for (let tries = 0; tries < TRIES; tries++) {
      const order = { name: command.name, input: this.inputFor(command, world), id: 0, actor };
      if (Result.isSuccess(attempt(() => decide(world, order, throwawayRoller(this.#faces)))))
        return order.input;
    }
    return undefined;
  }

  inputFor({ fields }: Entry<World>, world: World): Input {
    const given = Object.entries(fields).filter(([, { form }]) => form.required || this.#faces(3) === 1);
    return Object.fromEntries(given.map(([key, field]) => [key, this.#valueFor(field, world)]));
  }

  #valueFor({ form, read }: Fields<World>[string], world: World): Scalar {
    const accepted = (value: Scalar) =>
      Result.getOrUndefined(attempt(() => read(value, world))) !== undefined;
    if (form.kind !== "name") return this.pick(this.#candidatesFor(form).filter(accepted)) ?? "nothing";
    const misfits = this.#misfits.get(form.of) ?? new Set();
    this.#misfits.set(form.of, misfits);
    const names = namesIn(world);
    for (const name of names) if (!misfits.has(name) && !accepted(name)) misfits.add(name);
    return this.pick(names.filter((name) => !misfits.has(name))) ?? "nothing";
  }

  #candidatesFor({ kind, choices = [], min = 0, max = 0 }: Form): readonly Scalar[] {
    if (kind === "integer") return [Math.min(max, min + this.#faces(20))];
    if (kind === "duration") return ["3h", "2d"];
    if (kind === "date") return [`Day ${this.#faces(40)}`];
    if (kind === "flag") return [true];
    return kind === "choice" ? choices : [...TEXTS, `Name ${++this.#names}`];
  }
}

/** The id of everything in the world's slices that has one. */
function namesIn(world: World): string[] {
  return Object.values(world).flatMap((slice) =>
    Array.isArray(slice) ? slice.flatMap((thing) => thing.id ?? []) : [],
  );
}
