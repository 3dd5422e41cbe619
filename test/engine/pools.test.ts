import { readFileSync } from "node:fs";
import { createEngine } from "@silvercord/core/engine";
import { PLANAR_SYSTEMS } from "@silvercord/core/planar";
import { givenOn } from "@silvercord/core/testing";
import { createGame } from "@silvercord/server/operations/game";
import { expect, test } from "vitest";
import { openApi, rollsIn } from "../support/api.ts";
import { HERALDS } from "../support/heralds.ts";
import { pools } from "./pools.ts";

const engine = createEngine([...PLANAR_SYSTEMS, pools]);

test("a pool clears one time in four", () => {
  const scene = givenOn(engine, ...HERALDS, "party set Heralds --plane Astral").when("pool gaze Heralds", {
    "pool-check": 25,
  });
  expect(scene.story).toEqual(["Heralds: the pool clears"]);
});

test("the rule has all that the manual says it has", async () => {
  const api = openApi(":memory:", createGame(engine));
  await api.play(["init Veil", ...HERALDS, "party set Heralds --plane Astral"]);
  const [roll] = rollsIn((await api.run("pool gaze Heralds", { dice: ["pool-check=70"] })).events);
  expect((await api.run(`why ${roll.seq + 1}`)).rolls).toMatchObject([{ purpose: "pool-check", total: 70 }]);
  await api.run(`whatif ${roll.seq} --faces 7 --as clear`);
  expect((await api.world("clear")).clearPools).toBe(1);
  expect((await api.run("forecast --trials 10 -- pool gaze Heralds")).events.PoolGazed.chance).toBe(1);
});

test("the manual's example is this very code", () => {
  const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
  const blocks = [...read("../../docs/architecture.md").matchAll(/```ts\n(.*?)```/gs)].map(
    ([, code]) => code,
  );
  expect(blocks).toHaveLength(2);
  expect(read("pools.ts")).toContain(blocks[0]);
  expect(read("pools.test.ts")).toContain(blocks[1]);
});
