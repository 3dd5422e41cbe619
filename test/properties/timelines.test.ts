import { askingRoller, commandsIn, retell, saysTheSame } from "@silvercord/core/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rollsIn } from "../support/api.ts";
import { anyChoice, chosen, forAll, listOf, notePlayed } from "../support/properties.ts";
import { anyCampaign, anyPlay, openCampaign, playOut } from "../support/random-campaign.ts";
import { ENGINE } from "../support/service.ts";

const PLAIN_DIE = /^1d(\d+)$/;

/** A what-if that turns one single die to its lowest or highest face. */
function whatIfOn({ seq, data }) {
  return `whatif ${seq} --faces ${data.total === 1 ? PLAIN_DIE.exec(data.dice)?.[1] : 1} --as other`;
}

test("retelling with no change gives the same world and story, and rolls nothing", () =>
  forAll(anyCampaign(50), async (campaign) => {
    const api = await openCampaign(campaign);
    const { events } = await api.run("log --all");
    const plan = {
      engine: ENGINE,
      world: ENGINE.initialWorld,
      commands: commandsIn(events),
      change: {},
      firstPosition: 1_000_000,
    };
    const { world, retold } = retell({ ...plan, fresh: askingRoller });
    expect(world).toEqual(await api.world());
    const drafts = retold.flatMap((each) => each.drafts);
    expect(drafts).toHaveLength(events.length);
    expect(drafts.filter((draft, index) => !saysTheSame(draft, events[index]))).toEqual([]);
  }));

test("a what-if on one party leaves every other party's rolls as they were", async () => {
  let compared = 0;
  const cases = fc.record({ campaign: anyCampaign(40), roll: anyChoice });
  await forAll(
    cases,
    async ({ campaign, roll }) => {
      const api = await openCampaign(campaign);
      const rollsOn = async (timeline) => rollsIn((await api.run("log --all", { timeline })).events);
      const before = await rollsOn("main");
      const changed = chosen(
        before.slice(0, 12).filter(({ data }) => data.party && PLAIN_DIE.test(data.dice)),
        roll,
      );
      if (!changed) return;
      await api.run(whatIfOn(changed));

      const after = new Map((await rollsOn("other")).map(({ data }) => [data.address, data]));
      const others = before.filter(
        ({ seq, data }) => seq > changed.seq && data.party?.id !== changed.data.party.id,
      );
      // Random commands move characters between parties, so a roll may be gone; but none may show other faces.
      for (const { data } of others.filter(({ data }) => after.get(data.address)?.dice === data.dice)) {
        expect(after.get(data.address)).toMatchObject({
          faces: data.faces,
          total: data.total,
          source: "carried",
        });
        compared++;
      }
    },
    20,
  );
  expect(compared).toBeGreaterThan(200);
});

test("rewinding, and then promoting the old future, changes nothing", () =>
  forAll(
    fc.record({ campaign: anyCampaign(30), to: anyChoice, play: anyPlay(5) }),
    async ({ campaign, to, play }) => {
      const api = await openCampaign(campaign);
      const look = async () => [(await api.run("log --all")).events, await api.run("state")];
      const before = await look();
      const { keptAs } = await api.run(`rewind ${chosen(before[0].slice(0, -1), to).seq}`);
      await playOut(api, play);
      await api.run(`promote ${keptAs}`);
      expect(await look()).toEqual(before);
    },
  ));

test("no operation alters an existing event, and the log stays whole", async () => {
  const anyTurn = fc.record({
    operation: anyChoice,
    event: anyChoice,
    timeline: anyChoice,
    play: anyPlay(3),
  });
  const cases = fc.record({ campaign: anyCampaign(20), turns: listOf(anyTurn, 10) });
  const doneInEach: number[] = [];
  await forAll(cases, async ({ campaign, turns }) => {
    const api = await openCampaign(campaign);
    let done = 0;
    for (const [step, { operation, event, timeline, play }] of turns.entries()) {
      const before = await api.rows();
      const { events } = await api.run("log --all");
      const seq = chosen(events, event)?.seq ?? 1;
      const roll = chosen(
        rollsIn(events).filter(({ data }) => PLAIN_DIE.test(data.dice)),
        event,
      );
      const other = chosen((await api.run("timelines --all")).timelines, timeline).name;
      const lines = [
        `undo ${seq}`,
        "undo",
        `rewind ${seq}`,
        `branch b${step} --at ${seq}`,
        `promote ${other}`,
        "dice reveal",
      ];
      const onRolls = roll ? [whatIfOn(roll) + step, `amend ${roll.seq} --faces 1`] : [];
      const line = chosen([...lines, ...onRolls], operation);
      notePlayed(line);
      if ((await api.sendLine(line)).ok) done++;
      await playOut(api, play);
      expect((await api.rows()).slice(0, before.length)).toEqual(before);
    }
    await api.run("dice reveal");
    expect(await api.run("verify")).toMatchObject({ ok: true, rollsUnderSecretKeys: 0 });
    doneInEach.push(done);
  });
  // Inside the property, this would make any failure shrink to a case with no turns.
  expect(Math.min(...doneInEach)).toBeGreaterThan(4);
});
