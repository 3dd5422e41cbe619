import type * as Schema from "effect/Schema";
import type { Block } from "../../text/display.ts";
import type { Actor, Role } from "../campaign/roles.ts";
import type { Upgrade } from "../log/upgrade.ts";
import type { Play } from "../play/play.ts";
import { type Entry, type Fields, type InputOf, inputDecoder } from "./entry.ts";
import type { Input } from "./form.ts";

export interface Command<W> extends Entry<W> {
  /** Defaults that depend on the moment. They are stored with the command, so that a retelling keeps them. */
  readonly defaults?: (world: W, actor: Actor, input: Input) => Input;
  /** From each earlier version of its recorded input to the next, oldest first. */
  readonly upgrades?: readonly Upgrade[];
  /** Whether to offer it for the first thing that its positionals name, given by id. Only `run` refuses. */
  readonly applies?: (world: W, id: string) => boolean;
  /** For a command that edits: what its fields hold now, for the thing that its first positional names. */
  readonly stored?: (world: W, id: string) => Readonly<Record<string, Input[string] | undefined>>;
  /** What it would do that may not be meant. A person is asked first, and a script is told. */
  readonly doubts?: (world: W, input: Input, actor: Actor) => readonly string[];
  readonly run: (play: Play<W>, input: Input) => void;
}

/** An answer as data, and the same answer laid out for a person. */
export interface Reply<Answer = unknown> {
  readonly answer: Answer;
  readonly display: () => readonly Block[];
}

/** It is given only as much of the world as its caller may see. */
export interface Query<W> extends Entry<W> {
  readonly answer: Schema.Top;
  readonly run: (world: W, input: Input, role: Role) => Reply;
}

export function defineCommand<const F extends Fields<never>, W = never>(
  entry: Entry<W, F & Fields<NoInfer<W>>> &
    Pick<Command<NoInfer<W>>, "defaults" | "upgrades" | "applies" | "stored"> & {
      readonly doubts?: (world: NoInfer<W>, input: InputOf<F>, actor: Actor) => readonly string[];
      readonly run: (play: Play<W>, input: InputOf<F>) => void;
    },
): Command<W> {
  const decode = inputDecoder<F>(entry.fields);
  const { doubts, ...rest } = entry;
  return {
    ...rest,
    ...(doubts && { doubts: (world, input, actor) => doubts(world, decode(input), actor) }),
    run: (play, input) => entry.run(play, decode(input)),
  };
}

export function defineQuery<const F extends Fields<never>, Answer, W = never>(
  entry: Entry<W, F & Fields<NoInfer<W>>> & {
    readonly answer: Schema.Decoder<Answer>;
    readonly run: (world: W, input: InputOf<F>, role: Role) => NoInfer<Answer>;
    readonly display: (answer: NoInfer<Answer>) => readonly Block[];
  },
): Query<W> {
  const decode = inputDecoder<F>(entry.fields);
  return {
    ...entry,
    run: (world, input, role) => {
      const answer = entry.run(world, decode(input), role);
      return { answer, display: () => entry.display(answer) };
    },
  };
}
