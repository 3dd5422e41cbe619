import * as Option from "effect/Option";
import * as Schema from "effect/Schema";

/** The step from one version of an event or a recorded command to the next. */
export interface Upgrade {
  /** The shape that the older version was stored in. */
  readonly from: Schema.Decoder<unknown>;
  /** Gives nothing for data that does not have that shape. */
  readonly apply: (data: unknown) => Option.Option<unknown>;
}

export function upgradeFrom<Old>(from: Schema.Decoder<Old>, toNext: (old: Old) => unknown): Upgrade {
  return { from, apply: (data) => Option.map(Schema.decodeUnknownOption(from)(data), toNext) };
}

/** Versions count from 1, and each upgrade makes one more. */
export function latestVersion(upgrades: readonly Upgrade[] = []): number {
  return upgrades.length + 1;
}

/** Takes data from the version that it was stored in to the latest, which `schema` describes. */
export function upgraded<Latest>(
  stored: { readonly version: number; readonly data: unknown },
  upgrades: readonly Upgrade[],
  schema: Schema.Decoder<Latest>,
): Option.Option<Latest> {
  return upgrades
    .slice(stored.version - 1)
    .reduce((data, { apply }) => Option.flatMap(data, apply), Option.some(stored.data))
    .pipe(Option.flatMap(Schema.decodeUnknownOption(schema)));
}
