import { DAY } from "@silvercord/core/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openApi, rollsIn, WARDENS } from "../support/api.ts";
import { HERALDS } from "../support/heralds.ts";
import { anySeed, forAll, listOf } from "../support/properties.ts";

const SITES = ["Vent", "Cairn", "Well"];

async function restlessWorld(seed: number) {
  const api = openApi();
  await api.play([
    `init Veil --seed ${seed}`,
    ...HERALDS,
    ...WARDENS,
    ...SITES.map((site) => `site add ${site} --chance 30 --recurring`),
    "ward add Temple --spells 9",
    "ley add Road --km 9 --for 30h --every 3d",
    "site visit Heralds Vent",
    "damage Bram 25",
  ]);
  return api;
}

const eventsOf = async (api) => (await api.run("log --all")).events;

test("ten days at once equal ten single days, and any run of stops", () =>
  forAll(
    anySeed,
    async (seed) => {
      const after = async (advance) => {
        const api = await restlessWorld(seed);
        while ((await api.world()).now < 10 * DAY) await api.run(advance);
        const rolls = rollsIn(await eventsOf(api)).map(({ gameTime, data }) => [gameTime, data]);
        const world = await api.world();
        // A party that a breach splits off takes its id from whichever command was running.
        const named = (text: string, { id, name }) => text.replaceAll(`"${id}"`, `"${name}"`);
        return JSON.parse(world.parties.reduce(named, JSON.stringify({ world, rolls })));
      };
      const atOnce = await after("advance 10d");
      expect(atOnce.world.breaches.length + atOnce.world.holes.length).toBeGreaterThan(0);
      expect(await after("advance 1d")).toEqual(atOnce);
      expect(await after('advance --to "Day 11" --stop')).toEqual(atOnce);
    },
    6,
  ));

test("no site or ward is checked twice for one day, or missed, whichever party moves the clock", () => {
  const anyLine = fc
    .tuple(
      fc.constantFrom("Heralds", "Wardens"),
      fc.constantFrom("5h", "1d", "31h", "4d"),
      fc.constantFrom("Hades", "Limbo"),
    )
    .chain(([party, time, plane]) =>
      fc.constantFrom(
        `advance ${time} --party ${party}`,
        `advance ${time} --stop`,
        `travel astral ${party} --to ${plane} --by astral-spell --auto`,
      ),
    );
  return forAll(
    fc.record({ seed: anySeed, lines: listOf(anyLine, 12) }),
    async ({ seed, lines }) => {
      const api = await restlessWorld(seed);
      await api.run("site add Still --chance 1 --recurring");
      for (const line of lines) {
        const { events = [] } = await (await api.sendLine(line)).json();
        const times = events.map(({ gameTime }) => gameTime);
        expect(times).toEqual(times.toSorted((one, other) => one - other));
      }
      const [events, { now, breaches }] = [await eventsOf(api), await api.run("state")];
      const daysOf = (about) =>
        rollsIn(events).flatMap(({ data, gameTime }) => (data.about === about ? gameTime / DAY : []));
      const midnights = Array.from({ length: Math.floor(now / DAY) }, (_, day) => day + 1);
      expect(daysOf("Rift check at Temple")).toEqual(midnights);
      for (const name of [...SITES, "Still"]) {
        const isBreached = (day) =>
          breaches.some(
            ({ site, startsAt, endsAt }) => site === name && startsAt < day * DAY && day * DAY < endsAt,
          );
        expect(daysOf(`Breach check at ${name}`)).toEqual(midnights.filter((day) => !isBreached(day)));
      }
    },
    8,
  );
});

test("a lagging party sees just the breaches that were open on its own date", async () => {
  let seen = 0;
  const cases = fc.record({ seed: anySeed, times: listOf(fc.constantFrom("13h", "2d", "5d"), 5) });
  await forAll(
    cases,
    async ({ seed, times }) => {
      const api = await restlessWorld(seed);
      const { events } = await api.run("advance 40d --party Heralds");
      const opened = events.filter(({ type }) => type === "BreachOpened");
      for (const time of times) {
        await api.run(`advance ${time} --party Wardens`);
        const { clock, openBreaches } = (await api.run("state")).parties.find(
          ({ name }) => name === "Wardens",
        );
        const open = opened.filter(
          ({ gameTime, data }) =>
            gameTime <= clock && clock < gameTime + data.onsetSeconds + data.durationSeconds,
        );
        expect(openBreaches).toEqual(open.map(({ data }) => data.id));
        for (const site of SITES) {
          const isOpen = open.some(({ data }) => data.site.name === site);
          expect((await api.sendLine(`breach show Wardens ${site}`)).ok).toBe(isOpen);
        }
        seen += open.length;
      }
    },
    6,
  );
  expect(seen).toBeGreaterThan(10);
});
