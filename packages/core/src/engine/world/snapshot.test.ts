import { expect, test } from "vitest";
import { PLANAR_SYSTEMS } from "../../planar/systems.ts";
import { ENGINE } from "../../testing/engine.ts";
import { given, HERALDS } from "../../testing/given.ts";
import { createEngine } from "../create-engine.ts";
import { decodeWorld, encodeWorld, fingerprintOf } from "./snapshot.ts";

const edited = given(
  ...HERALDS,
  "creature set Lich --int 20",
  "plane add Faerie",
  "table edit breach-traits --range 100 --text Echoing",
);

test("built-in data is never stored, also by a world that was itself read from a snapshot", () => {
  const snapshot = encodeWorld(ENGINE, edited.world);
  const text = JSON.stringify(snapshot);
  for (const own of ["Lich", "Faerie", "Echoing"]) expect(text).toContain(own);
  for (const builtIn of ["Night hag", "Elysium", "psychic-wind"]) {
    expect(JSON.stringify(edited.world)).toContain(builtIn);
    expect(text).not.toContain(builtIn);
  }
  expect(encodeWorld(ENGINE, decodeWorld(ENGINE, snapshot))).toEqual(snapshot);
});

test.each([{ now: '"soon"' }, { now: "{" }, { gone: "1" }, { planes: "[9999]" }, { rules: "{}" }])(
  "%o is no snapshot",
  (snapshot) => expect(decodeWorld(ENGINE, snapshot)).toBeUndefined(),
);

test("the fingerprint follows from the slices' versions and the built-in data", () => {
  const fingerprintWith = (change) =>
    fingerprintOf(
      createEngine(
        PLANAR_SYSTEMS.map((system) =>
          system.name === "astral" ? { ...system, ...change(system) } : system,
        ),
      ),
    );
  const fingerprints = [
    fingerprintWith(() => ({})),
    fingerprintWith(({ slice }) => ({ slice: { ...slice, version: slice.version + 1 } })),
    fingerprintWith(({ tables }) => ({ tables: tables.map((table) => ({ ...table, dice: "1d2" })) })),
  ];
  expect(new Set(fingerprints).size).toBe(3);
  expect(fingerprintWith(() => ({ commands: [] }))).toBe(fingerprints[0]);
});
