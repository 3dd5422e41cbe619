import { IS_LONG } from "@silvercord/core/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type Api, rollsIn } from "../support/api.ts";
import { copyOf, mergeInto, storyOf } from "../support/copies.ts";
import { onEachDatabase } from "../support/databases.ts";
import { anyChoice, anySeed, chosen, forAll, notePlayed } from "../support/properties.ts";
import { anyCampaign, anyPlay, openCampaign, playOut } from "../support/random-campaign.ts";
import { ENGINE } from "../support/service.ts";

const RUNS = IS_LONG ? 25 : 2;
const COMMANDS = IS_LONG ? 60 : 20;
const OF_A_PARTY = ["party", "character", "item", "foe"];
const MAKING = ["character add", "creature add", "plane add"];
const anyMove = fc.constantFrom("undo", "undo", "rewind");

/** Keeps a side's commands to its own party and what it makes, and its names apart from the other side's. */
async function keptTo(api: Api, party: string, mark: string) {
  const { parties } = await api.world();
  const others = parties.filter(({ name }) => name !== party).flatMap(({ id, members }) => [id, ...members]);
  return (command: string, input) => {
    const { positionals = [], fields } = ENGINE.commandNamed(command);
    const isOwn =
      MAKING.includes(command) ||
      (positionals[0] in input && OF_A_PARTY.includes(fields[positionals[0]].form.of));
    if (!isOwn || Object.values(input).some((value) => others.includes(value))) return undefined;
    // A site is no party's own: it is checked daily, in the story of whoever brings the day.
    if ("site" in input || (command.startsWith("travel") && "from" in input)) return undefined;
    const isName = (key: string) => fields[key].form.expects.startsWith("a name of up to");
    return Object.fromEntries(
      Object.entries(input).map(([key, value]) => [
        key,
        isName(key) && !/:\d/.test(String(value)) ? `${value} ${mark}` : value,
      ]),
    );
  };
}

const facesOf = (events) =>
  rollsIn(events).map(({ data }) => `${data.dice} ${data.faces} ${data.originalSource ?? data.source}`);

onEachDatabase((newDatabase) => {
  test("when two sides play different parties, a merge gives each the story that it had, once, and verifies", () =>
    forAll(
      fc.record({ seed: anySeed, here: anyPlay(COMMANDS), there: anyPlay(COMMANDS) }),
      async ({ seed, here, there }) => {
        const server = await openCampaign({ seed, play: { steps: [] } }, await newDatabase());
        await server.run("party set Wardens --dm Bo");
        const laptop = await copyOf(server);
        await playOut(server, here, { actor: "Bo" }, await keptTo(server, "Wardens", "here"));
        notePlayed("And on the laptop:");
        await playOut(laptop, there, {}, await keptTo(laptop, "Heralds", "there"));
        await laptop.run("dice reveal");
        const partiesOf = async (api: Api, not: string) =>
          (await api.world()).parties.map(({ name }) => name).filter((name) => name !== not);
        const [ours, theirs] = [await partiesOf(server, "Heralds"), await partiesOf(laptop, "Wardens")];
        const stories = async (api: Api, parties: string[]) =>
          Promise.all(parties.map((party) => storyOf(api, party)));
        const before = [await stories(server, ours), await stories(laptop, theirs)];

        await mergeInto(server, laptop);
        expect([await stories(server, ours), await stories(server, theirs)]).toEqual(before);
        const rows = await server.rows();
        await mergeInto(server, laptop);
        expect(await server.rows()).toEqual(rows);
        const { ok, rollsMerged, mergedRollsRecomputed } = await server.run("verify");
        expect([ok, mergedRollsRecomputed]).toEqual([true, rollsMerged]);
        await server.runtime.close();
      },
      RUNS,
    ));

  test("whatever both sides play, undo and rewind, a settled merge verifies, adds nothing twice, and can be taken back", () =>
    forAll(
      fc.record({
        campaign: anyCampaign(10),
        here: anyPlay(12),
        there: anyPlay(12),
        choice: anyChoice,
        undone: anyChoice,
        isFile: fc.boolean(),
        moves: fc.tuple(anyMove, anyMove),
      }),
      async ({ campaign, here, there, choice, undone, isFile, moves }) => {
        const server = await openCampaign(campaign, await newDatabase());
        if (!isFile) await server.play(["branch other", "switch main"]);
        const [other, where] = isFile ? [await copyOf(server), {}] : [server, { timeline: "other" }];
        for (const [api, play, extras, move] of [
          [server, here, {}, moves[0]],
          [other, there, where, moves[1]],
        ] as const) {
          await playOut(api, play, extras);
          const line = `${move} ${chosen((await api.run("log --all", extras)).events.slice(10), undone).seq}`;
          notePlayed(line);
          await api.run(line, { ...extras, yes: true });
        }
        const flags = chosen(["--ours all", "--theirs all --ours all", "--both all --ours all"], choice);
        const merge = (more = "") =>
          isFile
            ? mergeInto(server, other, `${flags} ${more}`, { yes: true })
            : server.run(`merge other ${flags} ${more}`, { yes: true });
        const [world, rows] = [await server.world(), await server.rows()];
        const { conflicts } = await merge("--preview");
        expect(await server.rows()).toEqual(rows);
        const rest = conflicts
          .filter(({ settled }) => !settled)
          .map(({ key }) => `--theirs "${key}"`)
          .join(" ");
        const { events } = await merge(rest);
        const merged = await server.rows();
        await merge();
        expect(await server.rows()).toEqual(merged);
        const refs = (await server.run("log --all")).events.map(({ ref }) => ref);
        expect(new Set(refs).size).toBe(refs.length);
        if (events.length > 0) await server.run("undo --merge", { yes: true });
        expect(await server.world()).toEqual(world);
        await server.run("dice reveal");
        expect(await server.run("verify")).toMatchObject({ ok: true });
        await server.runtime.close();
      },
      RUNS,
    ));
});

test("whatever a copy plays comes home roll for roll, with no new one, to a campaign that has stood still", () =>
  forAll(
    fc.record({ campaign: anyCampaign(5), play: anyPlay(COMMANDS) }),
    async ({ campaign, play }) => {
      const server = await openCampaign(campaign);
      const laptop = await copyOf(server);
      await playOut(laptop, play);
      await mergeInto(server, laptop);
      const told = async (api: Api) => {
        const { story, events } = await api.run("log --all");
        return [story.map(({ date, text }) => `${date} ${text}`), facesOf(events)];
      };
      expect(await told(server)).toEqual(await told(laptop));
    },
    RUNS,
  ));
