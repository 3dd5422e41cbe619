import {
  decodeWorld,
  type Engine,
  encodeWorld,
  fingerprintOf,
  type Head,
  type Place,
  type World,
} from "@silvercord/core/engine";
import * as Effect from "effect/Effect";
import { sha256 } from "../crypto.ts";
import { insertSnapshot, type Reading, selectSnapshot } from "../store/snapshots.ts";
import { CurrentEngine, type Work } from "./services.ts";

const versions = new WeakMap<Engine, number>();

export function saveSnapshot(campaign: number, head: Head, world: World): Work<void> {
  return CurrentEngine.use((engine) =>
    insertSnapshot({ campaign, version: versionFor(engine) }, head, encodeWorld(engine, world)),
  );
}

/** It is quicker the more it has in common with `like`. */
export function loadSnapshot(
  campaign: number,
  place: Place,
  like: World | undefined,
  reading: Reading,
): Work<World | "missing" | "damaged"> {
  return CurrentEngine.use((engine) =>
    Effect.map(selectSnapshot({ campaign, version: versionFor(engine) }, place, reading), (found) =>
      typeof found === "string" ? found : (decodeWorld(engine, found, like) ?? "damaged"),
    ),
  );
}

/** An engine's fingerprint, cut down to fit a signed 32-bit column. */
export function versionFor(engine: Engine): number {
  const version =
    versions.get(engine) ?? Number.parseInt(sha256(fingerprintOf(engine)).slice(0, 8), 16) >>> 1;
  versions.set(engine, version);
  return version;
}
