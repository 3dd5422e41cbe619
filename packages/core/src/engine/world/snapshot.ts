import * as Schema from "effect/Schema";
import { jsonReader } from "../../text/json.ts";
import type { Engine } from "../engine.ts";
import { onceFor } from "./lists.ts";
import type { World } from "./world.ts";

/** A snapshot is taken at each event whose `seq` is a multiple of this. */
export const SNAPSHOT_INTERVAL = 250;

/** By key of the world, its value as JSON. A key that no event has touched is left out. */
export type Snapshot = Readonly<Record<string, string>>;

/** In a list that starts with built-in entries, such as the tables, one that is untouched stands as its index. */
const Entries = Schema.Array(Schema.Union([Schema.Int, Schema.Struct({ own: Schema.Unknown })]));
const readEntries = jsonReader(Entries);
const readJson = jsonReader(Schema.Unknown);

/** All that decides what world a log gives. A snapshot is good only for an engine with the same. */
export function fingerprintOf({ systems, eventTypes, initialWorld }: Engine): string {
  return JSON.stringify([
    systems.map(({ name, slice }) => [name, slice?.version]),
    eventTypes.map(({ type, version }) => `${type} ${version}`).sort(),
    { ...initialWorld, rules: undefined },
  ]);
}

/** Most of a world is as it was at the last snapshot. */
const textOf = onceFor((value: object) => JSON.stringify(value));
const textBeside = onceFor((builtIn: readonly unknown[]) =>
  onceFor((list: readonly object[]) => {
    const entries = list.map((own) =>
      builtIn.includes(own) ? builtIn.indexOf(own) : `{"own":${textOf(own)}}`,
    );
    return `[${entries.join()}]`;
  }),
);

export function encodeWorld({ initialWorld }: Engine, world: World): Snapshot {
  const initial = keysOf(initialWorld);
  const touched = [...keysOf(world)].filter(([key, value]) => value !== initial.get(key));
  return Object.fromEntries(
    touched.map(([key, value]) => {
      if (!Array.isArray(value)) return [key, JSON.stringify(value)];
      const builtIn = builtInEntries(initial.get(key));
      return [key, builtIn ? textBeside(builtIn)(value) : textOf(value)];
    }),
  );
}

/** Undefined if it does not fit the engine's slices. Whatever it has in common with `like` is taken from there, unread. */
export function decodeWorld(
  engine: Engine,
  snapshot: Snapshot,
  like = engine.initialWorld,
): World | undefined {
  const [initial, schemas] = [keysOf(engine.initialWorld), schemasOf(engine)];
  const [known, knownTexts] = [keysOf(like), encodeWorld(engine, like)];
  const world = { ...engine.initialWorld };
  for (const [key, text] of Object.entries(snapshot)) {
    const isKnown = text === knownTexts[key];
    const value = isKnown ? known.get(key) : readValue(text, builtInEntries(initial.get(key)));
    // Checked and not decoded, which would copy the built-in entries, and the next snapshot would store them.
    if (!isKnown && !Schema.is(schemas.get(key) ?? Schema.Never)(value)) return undefined;
    Object.assign(world, { [key]: value });
  }
  return world;
}

function readValue(text: string, builtIn: readonly unknown[] | undefined): unknown {
  if (!builtIn) return readJson(text);
  return readEntries(text)?.map((entry) => (typeof entry === "number" ? builtIn[entry] : entry.own));
}

export function isSameWorld(engine: Engine, one: World, other: World): boolean {
  const [ours, theirs] = [keysOf(one), keysOf(other)];
  return [...schemasOf(engine)].every(
    ([key, schema]) =>
      ours.get(key) === theirs.get(key) || Schema.toEquivalence(schema)(ours.get(key), theirs.get(key)),
  );
}

function keysOf(world: World): Map<string, unknown> {
  return new Map(Object.entries(world));
}

function schemasOf({ slices }: Engine): Map<string, Schema.Decoder<unknown>> {
  return new Map(slices.flatMap(({ schema }) => Object.entries(schema.fields)));
}

function builtInEntries(initial: unknown): readonly unknown[] | undefined {
  return Array.isArray(initial) && initial.length > 0 ? initial : undefined;
}
