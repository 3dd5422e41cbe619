import { describe, expect, test } from "vitest";
import { parseDice } from "../dice/notation.ts";
import { oddsOf } from "../dice/odds.ts";
import { ENGINE } from "../testing/engine.ts";

const { tables, creatures } = ENGINE.initialWorld;

describe.each(tables)("$id", ({ dice, rows, credit }) => {
  test("covers its die exactly once, in order", () => {
    const covered = rows.flatMap(({ min, max }) =>
      Array.from({ length: max - min + 1 }, (_, step) => min + step),
    );
    expect(covered).toEqual(oddsOf(parseDice(dice)).outcomes.map(({ total }) => total));
  });

  test("is credited, and names only tables, creatures and dice that exist", () => {
    expect(credit).toBeTruthy();
    for (const { leadsTo, creature, count, effect } of rows) {
      if (leadsTo) expect(tables.map(({ id }) => id)).toContain(leadsTo);
      if (creature) expect(creatures.map(({ id }) => id)).toContain(creature);
      if (count) expect(oddsOf(parseDice(count)).min).toBeGreaterThan(0);
      if (effect?.dice) expect(() => parseDice(effect.dice)).not.toThrow();
    }
  });
});

test.each([
  ["tables", tables.map(({ id }) => id)],
  ["creatures", creatures.map(({ id }) => id)],
  ["purposes", ENGINE.rules.purposes.map(({ name }) => name)],
])("no two %s share a name", (_, names) => {
  expect(names).toEqual([...new Set(names)]);
});
