import {
  type Entry,
  type Fields,
  type Input,
  type InputOf,
  inputDecoder,
  readInput,
} from "@silvercord/core/engine";
import type { Settings } from "./settings.ts";

/** Something that can be typed at the command line. Its flags and help come from its fields. */
export interface CliEntry extends Entry<never> {
  readonly takesWords?: boolean;
  readonly run: (settings: Settings, input: Input) => Promise<void>;
}

/** A command that the CLI carries out itself, and so checks itself. */
export function defineOwn<const F extends Fields>(
  entry: Omit<Entry<unknown, F>, "role"> & {
    readonly run: (settings: Settings, input: InputOf<F>) => Promise<void>;
  },
): CliEntry {
  const full = { ...entry, role: "observer" } as const;
  const decode = inputDecoder(entry.fields);
  return {
    ...full,
    run: async (settings, input) => entry.run(settings, decode(readInput(full, input, undefined))),
  };
}
