import { expect, test } from "vitest";
import { type Api, type Extras, heraldsCampaign, openApi, WARDENS } from "../support/api.ts";
import { onEachDatabase } from "../support/databases.ts";
import { heraldsTerminal } from "../support/programs.ts";

const texts = async (api: Api, line: string, extras?: Extras) =>
  (await api.run(`search ${line}`, extras)).results.map(({ text }) => text.replace(/^Note: /, ""));

/** Enough events that the next search puts all before them into the index. */
const moveOn = (api: Api) => api.play(Array(26).fill("note onward"));

onEachDatabase((newDatabase) => {
  test("it finds the same before and after the index holds it", async () => {
    const api = await heraldsCampaign(await newDatabase());
    await api.play([
      'session start "The Söldner"',
      'note "We met the Githyanki in Zoë\'s café"',
      "advance 2d",
    ]);
    await api.run('roll d20 --for "bribing the githyanki" --character Bram', { dice: ["roll=7"] });
    await api.play(['note "Antidisestablishment: 赤い竜"', "session end", ...WARDENS]);
    await api.run('note "Antidisestimation, githyanki" --party Wardens');
    const [met, bribe] = ["We met the Githyanki in Zoë's café", expect.stringMatching(/bribing.*d20 → 7/)];
    const later = "Antidisestimation, githyanki";
    const cases = {
      GITH: [met, bribe, later],
      '"cafe ZOE"': [met],
      "'gíth* OR \"met\" & !:'": [],
      "'gíth* \"met\" & !:'": [met],
      yanki: [],
      soldner: ["Game session 1 begins: The Söldner"],
      odo: [expect.stringMatching(/^Odo/), expect.stringContaining("Wardens")],
      '"bram brib"': [bribe],
      antidisestab: ["Antidisestablishment: 赤い竜"],
      竜: ["Antidisestablishment: 赤い竜"],
      "gith --party Wardens": [later],
      "gith --character Bram": [bribe],
      "gith --session 1": [met, bribe],
    };
    for (const isIndexed of [false, true]) {
      if (isIndexed) await moveOn(api);
      for (const [line, found] of Object.entries(cases)) expect(await texts(api, line), line).toEqual(found);
      expect((await api.runSql("select * from search_progress")).length).toBe(Number(isIndexed));
    }

    const { events, results, earlier } = await api.run("search gith --limit 2");
    expect(events.map(({ type }) => type)).toEqual(["DiceRolled", "NoteWritten"]);
    expect(results).toMatchObject([
      { ref: events[0].ref, date: "Day 3, 00:00", parties: ["Heralds"], gameSession: 1 },
      { ref: events[1].ref, parties: ["Wardens"], gameSession: null },
    ]);
    expect(await api.run(`search gith --limit 2 --before ${earlier}`)).toMatchObject({
      results: [{ date: "Day 1, 00:00" }],
      earlier: null,
    });
    expect((await api.refusal("search '* !'")).detail).toBe("Give a word or a number to find.");
    expect((await api.refusal("search gith --session 9")).detail).toContain("no game session 9");
  });

  test("it follows the timeline through undo, what-if and rewind, and keeps to its campaign", async () => {
    const api = await heraldsCampaign(await newDatabase());
    const write = async (line: string) => (await api.run(line)).events.at(-1).ref;
    const refs = [
      await write("note raven1"),
      await write("note raven2"),
      await write("roll d6 --for raven3"),
    ];
    await moveOn(api);
    expect(await texts(api, "raven")).toHaveLength(3);
    await api.play([`undo ${refs[1]}`, `whatif ${refs[2]} --faces 6 --as other`]);
    await api.run("note raven4", { timeline: "other" });
    const found = async (extras?: Extras) =>
      (await api.run("search raven", extras)).results.map(({ ref }) => ref);
    expect(await found({ timeline: "main" })).toEqual([refs[0], refs[2]]);
    expect(await texts(api, "raven", { timeline: "other" })).toEqual([
      "raven1",
      expect.stringMatching(/raven3.*→ 6/),
      "raven4",
    ]);
    await api.run(`rewind ${refs[0]}`, { timeline: "main" });
    await moveOn(api);
    expect(await api.run("search raven --limit 1", { timeline: "main" })).toMatchObject({
      results: [{ ref: refs[0] }],
      earlier: null,
    });

    await api.play(["init Other", "note raven5"]);
    await moveOn(api);
    expect(await texts(api, "raven")).toEqual(["raven5"]);
    await api.run("snapshots rebuild");
    expect(await found({ campaign: "Veil", timeline: "main" })).toEqual([refs[0]]);
  });

  test("a player's pages are the same whether or not there are secrets to find", async () => {
    const api = await heraldsCampaign(await newDatabase());
    const [pat, kim] = [await api.run("invite Pat --role player"), await api.run("invite Kim --role player")];
    const asPat = { token: pat.token };
    await api.play([...WARDENS, "character set Ilsa --player Pat", "option set players-see own-parties"]);
    const secret = (await api.run("note 'wolf hidden' --secret --party Heralds")).events.at(-1).ref;
    await api.play(["note 'wolf elsewhere' --party Wardens", "note 'wolf open' --party Heralds"]);
    await api.run("note 'wolf kept' --secret", { token: kim.token });
    await api.run("note 'wolf own' --secret", asPat);
    await api.play(Array(26).fill("note 'wolf later' --secret --party Heralds"));

    expect(await api.run("search wolf --limit 2", asPat)).toMatchObject({ earlier: null });
    expect(await texts(api, "wolf", asPat)).toEqual(["wolf open", "wolf own"]);
    expect(await texts(api, "wolf --character Ilsa", asPat)).toEqual(["wolf own"]);
    for (const word of ["hidden", "elsewhere", "kept", "wardens"])
      expect(await api.run(`search ${word}`, asPat)).toEqual(await api.run("search zeppelin", asPat));
    expect((await api.refusal("search wolf --party Wardens", asPat)).detail).toContain("no party called");

    await api.play([`reveal ${secret}`, `insert --before ${secret} -- note first`]);
    expect((await api.run("search hidden", asPat)).results).toMatchObject([{ ref: secret, hidden: false }]);
  });

  test("the index is a cache, which another version's search or a rebuild makes again", async () => {
    const database = await newDatabase();
    const api = await heraldsCampaign(database);
    await api.run("note lantern");
    await moveOn(api);
    const both = await Promise.all([api, openApi(database)].map((each) => texts(each, "lantern")));
    expect(both).toEqual([["lantern"], ["lantern"]]);

    for (const remedy of [
      () => api.run("snapshots rebuild"),
      () => api.runSql("update search_progress set version = 'earlier'"),
    ]) {
      await api.runSql("delete from search_index");
      expect(await texts(api, "lantern")).toEqual([]);
      await remedy();
      expect(await texts(api, "lantern")).toEqual(["lantern"]);
    }
  });
});

test("a database that cannot be written is searched without its index", async () => {
  const api = await heraldsCampaign();
  await api.run("note lantern");
  await moveOn(api);
  await api.runSql("pragma query_only = true");
  expect(await texts(api, "lantern")).toEqual(["lantern"]);
});

test("a party that has ended is named as it was", async () => {
  const api = await heraldsCampaign();
  await api.play([...WARDENS, "note lantern --party Wardens", "party merge Heralds Wardens"]);
  expect((await api.run("state")).parties).toHaveLength(1);
  expect((await api.run("search lantern")).results).toMatchObject([{ parties: ["Wardens"] }]);
});

test("the terminal gives the date, party and game session, and the way to earlier results", async () => {
  const cli = await heraldsTerminal();
  await cli.prepare(["session start", "note 'a night hag'", "note 'the night hag again'"]);
  const printed = await cli.run("search 'night hag' --limit 1");
  expect(printed).toMatch(/Day 1, 00:00 +Heralds +1 +Note: the night hag again +e-/);
  expect(printed).toMatch(/silvercord search "night hag" --limit 1 --before \d+/);
});
