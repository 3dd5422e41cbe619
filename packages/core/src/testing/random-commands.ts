import * as Result from "effect/Result";
import { fastFaces } from "../dice/fast-faces.ts";
import type { Entry, Fields } from "../engine/catalogue/entry.ts";
import type { Form, Input, Scalar } from "../engine/catalogue/form.ts";
import { decide } from "../engine/play/decide.ts";
import { type Roller, throwawayRoller } from "../engine/play/rollers.ts";
import type { World } from "../engine/world/world.ts";
import { attempt, refuse } from "../text/refusal.ts";
import { ENGINE } from "./engine.ts";

type Field = Fields<World>[string];

const TRIES = 30;
const TEXTS = ["2d6", "3", "1d4+1", "40", "100", "Greywatch"];

/** Makes commands from the catalogue's own forms, so a new command is generated without being listed anywhere. */
export class RandomCommands {
  #faces;
  /** For each kind of field, the ids that are of some other kind. Refusing a name is slow, since it looks for near ones. */
  readonly #misfits = new Map<string | undefined, Set<Scalar>>();
  readonly #fits = new Map<World, Map<string | undefined, readonly string[]>>();
  #names = 0;

  constructor(seed: number) {
    this.#faces = fastFaces(seed);
  }

  reseed(seed: number): void {
    this.#faces = fastFaces(seed);
  }

  pick<T>(things: readonly T[]): T | undefined {
    return things.length === 0 ? undefined : things[this.#faces(things.length) - 1];
  }

  /** An input that the world accepts within so many rolls, if a few tries find one. Other dice may get it refused. */
  acceptedInputFor(
    command: Entry<World>,
    world: World,
    mostRolls = Number.POSITIVE_INFINITY,
  ): Input | undefined {
    const actor = { name: "DM", role: "owner" } as const;
    const roll = throwawayRoller(this.#faces);
    for (let tries = 0; tries < TRIES; tries++) {
      const order = { name: command.name, input: this.inputFor(command, world), id: 0, actor };
      let rolls = 0;
      const roller: Roller = (request) =>
        ++rolls > mostRolls ? refuse("It takes too many rolls.") : roll(request);
      if (Result.isSuccess(attempt(() => decide(ENGINE, world, order, roller)))) return order.input;
    }
    return undefined;
  }

  inputFor({ fields }: Entry<World>, world: World): Input {
    const given = Object.entries(fields).filter(([, { form }]) => form.required || this.#faces(3) === 1);
    return Object.fromEntries(given.map(([key, field]) => [key, this.#valueFor(field, world)]));
  }

  #valueFor(field: Field, world: World): Scalar {
    const values =
      field.form.kind === "name"
        ? this.#namesFor(field, world)
        : this.#candidatesFor(field.form).filter((value) => accepts(field, value, world));
    return this.pick(values) ?? "nothing";
  }

  #namesFor(field: Field, world: World): readonly string[] {
    const kind = kindOf(field);
    const known = kept(this.#fits, world, () => new Map());
    return kept(known, kind, () => {
      const misfits = kept(this.#misfits, kind, () => new Set(builtInMisfits(field)));
      const names = namesIn(world);
      for (const name of names) if (!misfits.has(name) && !accepts(field, name, world)) misfits.add(name);
      return names.filter((name) => !misfits.has(name));
    });
  }

  #candidatesFor({ kind, choices = [], min = 0, max = 0 }: Form): readonly Scalar[] {
    if (kind === "integer" || kind === "event") return [Math.min(max, min + this.#faces(20))];
    if (kind === "duration") return ["3h", "2d"];
    if (kind === "date") return [`Day ${this.#faces(40)}`];
    if (kind === "flag") return [true];
    return kind === "choice" ? choices : [...TEXTS, `Name ${++this.#names}`];
  }
}

function kindOf({ form }: Field): string {
  return `${form.of} or ${form.or}`;
}

function accepts({ read }: Field, value: Scalar, world: World): boolean {
  return Result.getOrUndefined(attempt(() => read(value, world))) !== undefined;
}

const BUILT_IN_MISFITS = new Map<string | undefined, readonly string[]>();

/** Most ids are built in, and so the same in every campaign. */
function builtInMisfits(field: Field): readonly string[] {
  return kept(BUILT_IN_MISFITS, kindOf(field), () =>
    namesIn(ENGINE.initialWorld).filter((name) => !accepts(field, name, ENGINE.initialWorld)),
  );
}

function kept<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/** The id of everything in the world's slices that has one. */
function namesIn(world: World): string[] {
  return Object.values(world).flatMap((slice) =>
    Array.isArray(slice) ? slice.flatMap((thing) => thing.id ?? []) : [],
  );
}
