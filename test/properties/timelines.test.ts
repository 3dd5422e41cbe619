import { askingRoller } from "@silvercord/core/engine/play/rollers";
import { saysTheSame } from "@silvercord/core/engine/timelines/diff";
import { commandsIn } from "@silvercord/core/engine/timelines/recorded";
import { retell } from "@silvercord/core/engine/timelines/retell";
import { INITIAL_WORLD } from "@silvercord/core/planar/systems";
import { expect, test } from "vitest";
import { rollsIn } from "../support/api.ts";
import { forAllSeeds, playAtRandom, randomCampaign } from "../support/random-campaign.ts";

const PLAIN_DIE = /^1d(\d+)$/;

/** A what-if that turns one single die to its lowest or highest face. */
function whatIfOn({ seq, data }) {
  return `whatif ${seq} --faces ${data.total === 1 ? PLAIN_DIE.exec(data.dice)?.[1] : 1} --as other`;
}

test("retelling with no change gives the same world and story, and rolls nothing", () =>
  forAllSeeds(async (seed) => {
    const { api } = await randomCampaign(seed, 50);
    const { events } = await api.run("log --all");
    const plan = { world: INITIAL_WORLD, commands: commandsIn(events), change: {}, firstPosition: 1_000_000 };
    const { world, retold } = retell({ ...plan, fresh: askingRoller });
    expect(world).toEqual(await api.world());
    const drafts = retold.flatMap((each) => each.drafts);
    expect(drafts).toHaveLength(events.length);
    expect(drafts.filter((draft, index) => !saysTheSame(draft, events[index]))).toEqual([]);
  }, 25));

test("a what-if on one party leaves every other party's rolls as they were", async () => {
  let compared = 0;
  await forAllSeeds(async (seed) => {
    const { api, random } = await randomCampaign(seed, 40);
    const rollsOn = async (timeline) => rollsIn((await api.run("log --all", { timeline })).events);
    const before = await rollsOn("main");
    const changed = random.pick(
      before.slice(0, 12).filter(({ data }) => data.party && PLAIN_DIE.test(data.dice)),
    );
    if (!changed) return;
    await api.run(whatIfOn(changed));

    const after = new Map((await rollsOn("other")).map(({ data }) => [data.address, data]));
    const others = before.filter(
      ({ seq, data }) => seq > changed.seq && data.party?.id !== changed.data.party.id,
    );
    // Random commands move characters between parties, so a roll may be gone; but none may show other faces.
    for (const { data } of others.filter((roll) => after.get(roll.data.address)?.dice === roll.data.dice)) {
      expect(after.get(data.address)).toMatchObject({
        faces: data.faces,
        total: data.total,
        source: "carried",
      });
      compared++;
    }
  }, 20);
  expect(compared).toBeGreaterThan(200);
});

test("rewinding, and then promoting the old future, changes nothing", () =>
  forAllSeeds(async (seed) => {
    const { api, random } = await randomCampaign(seed);
    const look = async () => [(await api.run("log --all")).events, await api.run("state")];
    const before = await look();
    const { keptAs } = await api.run(`rewind ${random.pick(before[0].slice(0, -1)).seq}`);
    await playAtRandom(api, random, 5);
    await api.run(`promote ${keptAs}`);
    expect(await look()).toEqual(before);
  }));

test("no operation alters an existing event, and the log stays whole", () =>
  forAllSeeds(async (seed) => {
    const { api, random } = await randomCampaign(seed, 20);
    let done = 0;
    for (let step = 0; step < 10; step++) {
      const before = await api.rows();
      const { events } = await api.run("log --all");
      const seq = random.pick(events)?.seq ?? 1;
      const roll = random.pick(rollsIn(events).filter(({ data }) => PLAIN_DIE.test(data.dice)));
      const other = random.pick((await api.run("timelines --all")).timelines).name;
      const lines = [
        `undo ${seq}`,
        "undo",
        `rewind ${seq}`,
        `branch b${step} --at ${seq}`,
        `promote ${other}`,
        "dice reveal",
      ];
      const onRolls = roll ? [whatIfOn(roll) + step, `amend ${roll.seq} --faces 1`] : [];
      if ((await api.sendLine(random.pick([...lines, ...onRolls]))).ok) done++;
      await playAtRandom(api, random, 3);
      expect((await api.rows()).slice(0, before.length)).toEqual(before);
    }
    await api.run("dice reveal");
    expect(await api.run("verify")).toMatchObject({ ok: true, rollsUnderSecretKeys: 0 });
    expect(done).toBeGreaterThan(4);
  }));
