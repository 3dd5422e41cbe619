import { expect, test } from "vitest";
import { heraldsCampaign, rollsIn } from "../support/api.ts";

test("an added spell is played, looked up by a player, and retold with other dice", async () => {
  const api = await heraldsCampaign();
  const { token } = await api.run("invite Pat --role player");
  await api.play(["spell add Hex --like Sleep --for 3r", "party set Heralds --plane Fire"]);
  expect((await api.run("lookup spell Hex --plane Fire", { token })).changes).toEqual([
    { backfirePercent: 40 },
  ]);
  expect((await api.refusal("spell remove Hex", { token })).status).toBe(403);

  const { events } = await api.run("cast Ilsa Hex --target Bram", { dice: ["backfire=41"] });
  const conditions = async (options) => (await api.run("state", options)).characters[1].conditions;
  await api.run(`whatif ${rollsIn(events, "backfire")[0].seq} --faces 40 --as botched`);
  expect([await conditions({ token }), await conditions({ timeline: "botched" })]).toEqual([["asleep"], []]);
});
