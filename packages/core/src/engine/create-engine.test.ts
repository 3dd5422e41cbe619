import * as Schema from "effect/Schema";
import { expect, test } from "vitest";
import { PLANAR_SYSTEMS } from "../planar/systems.ts";
import { createEngine } from "./create-engine.ts";
import { on } from "./log/evolve.ts";
import { defineEvent } from "./log/fact.ts";
import { TimePassed } from "./time/clocks.ts";
import { defineSlice } from "./world/slice.ts";

const Rang = defineEvent("Rang", Schema.Struct({}));

test("a system that changes another's slice is stopped", () => {
  const engine = createEngine([{ name: "bell", events: [Rang], evolve: [on(Rang, () => ({ now: 5 }))] }]);
  expect(() => engine.evolve(engine.initialWorld, [Rang.make({})])).toThrow(
    'bell changes "now", which is not in its slice',
  );
});

test("a system cannot go without one that it needs", () => {
  expect(() => createEngine(PLANAR_SYSTEMS.filter(({ name }) => name !== "astral"))).toThrow(
    "magic needs astral",
  );
});

test.each([
  ["type of event", { events: [TimePassed] }],
  [
    "key of the world",
    { slice: defineSlice(Schema.Struct({ now: Schema.Int }), { version: 1, initial: { now: 0 } }) },
  ],
])("two systems cannot share a %s", (kind, parts) => {
  expect(() => createEngine([{ name: "bell", ...parts }])).toThrow(`more than one ${kind}`);
});

test("a slice that says nothing of the players is hidden from them", () => {
  const slice = defineSlice(Schema.Struct({ rings: Schema.Int }), { version: 1, initial: { rings: 0 } });
  const engine = createEngine([
    { name: "bell", slice, events: [Rang], evolve: [on(Rang, () => ({ rings: 1 }))] },
  ]);
  const world = engine.evolve(engine.initialWorld, [Rang.make({})]);
  expect(["dm", "player", "observer"].map((role) => engine.worldFor(world, role).rings)).toEqual([1, 0, 0]);
});
