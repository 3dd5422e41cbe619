import type * as Schema from "effect/Schema";
import type { Table } from "../tables/table.ts";
import type { Block } from "../text/display.ts";
import type { Ref } from "../text/names.ts";
import type { Actor } from "./campaign/roles.ts";
import { type Entry, type Fields, type InputOf, inputDecoder } from "./catalogue/entry.ts";
import type { Input } from "./catalogue/form.ts";
import type { EventType, Evolver, Fact } from "./log/fact.ts";
import type { Upgrade } from "./log/upgrade.ts";
import type { CampaignOption } from "./options/options.ts";
import type { Play } from "./play/play.ts";
import type { Purpose } from "./play/rolls.ts";

/** What one folder under `rules/` adds to the engine. `W` is the part of the world that it knows about. */
export interface RuleSystem<W> {
  readonly commands?: readonly Command<W>[];
  readonly queries?: readonly Query<W>[];
  readonly events?: readonly EventType[];
  readonly evolve?: readonly Evolver<W>[];
  readonly purposes?: readonly Purpose[];
  readonly tables?: readonly Table[];
  readonly options?: readonly CampaignOption[];
  /** Answers another system's event as soon as it is emitted. It may refuse the whole command. */
  readonly react?: (play: Play<W>, fact: Fact) => void;
  /** What is waiting for game time to reach it. */
  readonly due?: (world: W) => readonly Due<W>[];
  /** How things stand, in a DM's words. Two worlds are compared by these. */
  readonly attributes?: (world: W) => readonly Attribute[];
}

/** The hooks of all the rule systems that have them, in order. */
export type Hooks<W> = { readonly [Hook in "react" | "due"]: readonly NonNullable<RuleSystem<W>[Hook]>[] };

export interface Due<W> {
  readonly at: number;
  /** The party whose clock it waits on. Without one, it waits on the campaign's now. */
  readonly party: string | undefined;
  /** Must emit something that takes it off the list. */
  readonly happen: (play: Play<W>) => void;
}

/** One thing that is true of one subject: Ilsa's "life" is "dead". */
export interface Attribute {
  readonly id: string;
  readonly subject: string;
  readonly aspect: string;
  readonly text: string;
}

export interface Command<W> extends Entry<W> {
  /** Defaults that depend on the moment. They are stored with the command, so that a retelling keeps them. */
  readonly defaults?: (world: W) => Input;
  /** From each earlier version of its recorded input to the next, oldest first. */
  readonly upgrades?: readonly Upgrade[];
  readonly run: (play: Play<W>, input: Input) => void;
}

/** An answer as data, and the same answer laid out for a person. */
export interface Reply<Answer = unknown> {
  readonly answer: Answer;
  readonly display: () => readonly Block[];
}

export interface Query<W> extends Entry<W> {
  readonly answer: Schema.Top;
  readonly run: (world: W, input: Input, actor: Actor) => Reply;
}

export function defineCommand<const F extends Fields<never>, W = never>(
  entry: Entry<W, F & Fields<NoInfer<W>>> &
    Pick<Command<NoInfer<W>>, "defaults" | "upgrades"> & {
      readonly run: (play: Play<W>, input: InputOf<F>) => void;
    },
): Command<W> {
  const decode = inputDecoder<F>(entry.fields);
  return { ...entry, run: (play, input) => entry.run(play, decode(input)) };
}

export function defineQuery<const F extends Fields<never>, Answer, W = never>(
  entry: Entry<W, F & Fields<NoInfer<W>>> & {
    readonly answer: Schema.Decoder<Answer>;
    readonly run: (world: W, input: InputOf<F>, actor: Actor) => NoInfer<Answer>;
    readonly display: (answer: NoInfer<Answer>) => readonly Block[];
  },
): Query<W> {
  const decode = inputDecoder<F>(entry.fields);
  return {
    ...entry,
    run: (world, input, actor) => {
      const answer = entry.run(world, decode(input), actor);
      return { answer, display: () => entry.display(answer) };
    },
  };
}

/** An aspect with no text is left out. */
export function attributesOf(thing: Ref, aspects: Readonly<Record<string, string | undefined>>): Attribute[] {
  return Object.entries(aspects).flatMap(([aspect, text]) =>
    text ? [{ id: thing.id, subject: thing.name, aspect, text }] : [],
  );
}
