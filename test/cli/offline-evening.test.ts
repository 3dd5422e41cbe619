import { join } from "node:path";
import { expect, test } from "vitest";
import { openApi, rollsIn, TO_ELYSIUM, WARDENS } from "../support/api.ts";
import { storyOf } from "../support/copies.ts";
import { ARMS } from "../support/heralds.ts";
import { heraldsTerminal, terminal } from "../support/programs.ts";

test("one DM plays a fight and a trip on a laptop while another plays on the server, and one command brings it home, roll for roll", async () => {
  const host = await heraldsTerminal();
  const home = openApi(host.database);
  const { token } = await home.run("invite Ann --role dm");
  await home.play([...ARMS, ...WARDENS, "party set Heralds --dm Ann"]);
  const server = await host.serve();
  const laptop = terminal();
  const online = `--server ${server.url} --token ${token}`;
  await laptop.run(`export veil.jsonl ${online}`);
  await laptop.run("import veil.jsonl");

  const away = openApi(laptop.database);
  const fight = ["fight start Heralds --creature Githyanki --number 2", "fight auto Heralds"];
  await away.play(["session start", ...fight, `${TO_ELYSIUM} --auto`], {
    actor: "Ann",
    dice: ["wind-check=99"],
  });
  const { receipt } = await away.run("session end", { actor: "Ann" });
  await away.run("dice reveal", { actor: "Ann" });
  await home.play(["session start", "travel ether Wardens --miles 900 --speed 120 --auto", "session end"]);
  const [heralds, wardens] = [await storyOf(away, "Heralds"), await storyOf(home, "Wardens")];

  await laptop.run("export evening.jsonl");
  const preview = await host.run(`merge --file ${join(laptop.folder, "evening.jsonl")} --preview`);
  expect(preview).toMatch(/Comes in.*fight auto Heralds.*Nothing was written/s);
  expect(await laptop.run(`merge --file evening.jsonl ${online}`)).toContain(
    "evening.jsonl is merged into the timeline main",
  );

  expect([await storyOf(home, "Heralds"), await storyOf(home, "Wardens")]).toEqual([heralds, wardens]);
  const rollsOf = async (api) => (await api.run("rolls --all --person Ann")).rolls;
  const gist = ({ purpose, dice, faces, total, source }) => ({ purpose, dice, faces, total, source });
  const [there, here] = [await rollsOf(away), await rollsOf(home)];
  expect(here.map(gist)).toEqual(there.map(gist));
  expect(here.filter(({ merged }) => merged?.by !== "Ann")).toEqual([]);
  const byEngine = rollsIn((await away.run("log --all")).events).filter(
    ({ data }) => data.source === "engine",
  );
  expect(byEngine.length).toBeGreaterThan(10);
  expect(await home.run(`verify --receipt ${receipt}`)).toMatchObject({
    ok: true,
    mergedRollsRecomputed: byEngine.length,
  });
});
