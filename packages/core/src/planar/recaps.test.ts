import { expect, test } from "vitest";
import { ROUTINE_TYPES } from "./recaps.ts";
import { PLANAR_SYSTEMS } from "./systems.ts";

test("each type of event that a recap leaves out is one of the game's", () => {
  const types = PLANAR_SYSTEMS.flatMap(({ events = [] }) => events.map(({ type }) => type));
  expect(types).toEqual(expect.arrayContaining(ROUTINE_TYPES));
});
