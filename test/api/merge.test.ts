import { describe, expect, test } from "vitest";
import { type Api, openApi, rollsIn, SEVERED, statuses, TO_ELYSIUM, WARDENS } from "../support/api.ts";
import { copyOf, exportOf, mergeInto, storyOf, tryToMerge } from "../support/copies.ts";
import { ARMS, HERALDS } from "../support/heralds.ts";

const FIGHT = ["fight start Heralds --creature Githyanki --number 2", "fight auto Heralds"];
const ETHER = "travel ether Wardens --miles 300 --speed 120 --auto";

async function campaign(...more: string[]) {
  const api = openApi();
  await api.play(["init Veil --seed merge", ...HERALDS, ...ARMS, ...WARDENS, ...more]);
  return api;
}

async function parted(...more: string[]) {
  const server = await campaign(...more);
  return { server, laptop: await copyOf(server) };
}

const said = (notes) => notes.map((note) => note.said);
const commandsOn = async (api: Api) =>
  (await api.run("log --all --type CommandGiven")).events.map(({ data }) => data.said);
const refOf = async (api: Api, words: string) =>
  (await api.run("log --all --type CommandGiven")).events.findLast(({ data }) => data.said.startsWith(words))
    .ref;
const hitPoints = async (api: Api, name: string) =>
  (await api.run("state")).characters.find((each) => each.name === name).hp;
const expectSound = async (api: Api) => expect(await api.run("verify")).toMatchObject({ ok: true });

/** Moves the main timeline back to before the first command that starts with these words. */
async function setAside(api: Api, move: string, words: string) {
  const { events } = await api.run("log --all --type CommandGiven");
  const { ref } = events.find(({ data }) => data.said.startsWith(words));
  await api.play(move === "rewind" ? [`rewind ${ref}`] : [`branch other --at ${ref}`, "promote other"]);
}

describe("a file", () => {
  test("keeps apart what both sides made at the same positions, and its refs work here", async () => {
    const { server, laptop } = await parted();
    // The import took three positions on the laptop.
    await server.play(["invite A --role player", "invite B --role player", "invite C --role player"]);
    const made = (api: Api, name: string) =>
      api.play([
        `character add ${name} --hp 9`,
        `party add ${name}s ${name}`,
        `item add ${name} Rope`,
        `roll d20 --character ${name}`,
      ]);
    await made(server, "Wren");
    await made(laptop, "Finch");
    const idOf = async (api: Api, name: string) =>
      (await api.world()).characters.find((each) => each.name === name).id;
    expect(await idOf(laptop, "Finch")).toBe(await idOf(server, "Wren"));
    const [wrens, finchs] = [await storyOf(server, "Wrens"), await storyOf(laptop, "Finchs")];

    await mergeInto(server, laptop);
    expect([await storyOf(server, "Wrens"), await storyOf(server, "Finchs")]).toEqual([wrens, finchs]);
    const { events } = await server.run("log --all");
    expect(new Set(events.map(({ ref }) => ref)).size).toBe(events.length);
    const { ref } = rollsIn(events).at(-1);
    expect((await server.run(`why ${ref}`)).command.merged).toEqual({ by: "DM", from: "laptop.jsonl" });
    await server.run(`undo ${await refOf(server, "item add Finch")}`);
    await server.run(`amend ${ref} --faces 1`);
    await expectSound(server);
  });

  test("adds nothing the second time, and a second evening brings its own play, corrections and undos", async () => {
    const { server, laptop } = await parted();
    await laptop.play([
      "character add Finch --hp 20",
      "party join Heralds Finch",
      "damage Ilsa 5",
      "note Oops",
      "note Stays",
    ]);
    const first = await exportOf(laptop);
    await mergeInto(server, first);
    const rows = await server.rows();
    expect(await mergeInto(server, first)).toMatchObject({ events: [], incoming: [] });
    expect(await server.rows()).toEqual(rows);

    await server.play([`undo ${await refOf(server, "note Stays")}`, ETHER]);
    await laptop.play([
      `amend ${await refOf(laptop, "damage")} -- --amount 7`,
      `undo ${await refOf(laptop, "note Oops")}`,
      "damage Finch 2",
    ]);
    const second = await mergeInto(server, laptop);
    expect([said(second.incoming), said(second.corrected), said(second.report.removed)]).toEqual([
      ["damage Finch 2"],
      ["damage Ilsa 7"],
      ["note Oops"],
    ]);
    expect(second.notices.join()).toContain("stays out: 1 command (note Stays)");
    expect([await hitPoints(server, "Ilsa"), await hitPoints(server, "Finch")]).toEqual([34, 18]);
    expect((await mergeInto(server, first)).events).toEqual([]);
    await expectSound(server);
  });

  test("keeps what was corrected here since they parted, and takes what was corrected there", async () => {
    const { server, laptop } = await parted("damage Ilsa 1", "damage Odo 1", "note Prologue");
    await server.play([
      `amend ${await refOf(server, "damage Odo")} -- --amount 6`,
      `undo ${await refOf(server, "note")}`,
    ]);
    await laptop.play([
      `amend ${await refOf(laptop, "damage Ilsa")} -- --amount 11`,
      `insert --before ${await refOf(laptop, "damage Ilsa")} -- note Before`,
    ]);
    await mergeInto(server, laptop);
    expect((await commandsOn(server)).slice(-3)).toEqual(["note Before", "damage Ilsa 11", "damage Odo 6"]);
  });

  test("takes only the flags that it corrected, where both sides have corrected one command", async () => {
    const { server, laptop } = await parted("character add Wren --hp 9 --level 1 --int 9 --ac 5");
    const ref = await refOf(server, "character add Wren");
    await server.run(`amend ${ref} -- --hp 20 --int 10`);
    await laptop.run(`amend ${ref} --unset ac -- --level 3 --int 11`);
    await mergeInto(server, laptop);
    expect((await commandsOn(server)).at(-1)).toBe("character add Wren --level 3 --hp 20 --int 11");
    expect((await mergeInto(server, laptop)).events).toEqual([]);
    await mergeInto(laptop, server);
    expect(await commandsOn(laptop)).toEqual(await commandsOn(server));
  });

  test.each(["rewind", "promote"])("does not bring back what a %s here has set aside", async (move) => {
    const { server, laptop } = await parted("damage Odo 9");
    await setAside(server, move, "damage Odo");
    await laptop.run("damage Ilsa 1");
    const { incoming, notices } = await mergeInto(server, laptop);
    expect([said(incoming), await hitPoints(server, "Odo")]).toEqual([["damage Ilsa 1"], 66]);
    expect(notices.join()).toContain("stays out: 1 command (damage Odo 9)");
    expect((await mergeInto(server, laptop)).events).toEqual([]);
  });

  test.each(["rewind", "promote"])("takes out what a %s there has set aside, once", async (move) => {
    const { server, laptop } = await parted("damage Ilsa 1");
    await laptop.play(["session start", "damage Ilsa 1d4", "session end"]);
    await mergeInto(server, laptop);
    await server.run(ETHER);
    const wardens = await storyOf(server, "Wardens");
    await setAside(laptop, move, "damage Ilsa 1");
    await laptop.play(["session start Again", "damage Bram 2", "session end"]);
    expect((await mergeInto(server, laptop)).undone).toHaveLength(4);
    expect([await storyOf(server, "Heralds"), await storyOf(server, "Wardens")]).toEqual([
      await storyOf(laptop, "Heralds"),
      wardens,
    ]);
    expect((await mergeInto(server, laptop)).events).toEqual([]);
    await expectSound(server);
  });

  test("leaves alone what was brought from a future that it had already abandoned", async () => {
    const { server, laptop } = await parted();
    await laptop.run("damage Odo 9");
    await setAside(laptop, "rewind", "damage Odo");
    await mergeInto(server, laptop, "abandoned");
    await laptop.run("damage Ilsa 1");
    await mergeInto(server, laptop);
    expect([await hitPoints(server, "Ilsa"), await hitPoints(server, "Odo")]).toEqual([40, 57]);
  });

  test("brings all of a branch that was begun here and promoted there", async () => {
    const { server, laptop } = await parted("branch other", "switch other", "damage Odo 9", "switch main");
    await laptop.play(["promote other", "damage Odo 1"]);
    expect(said((await mergeInto(server, laptop)).incoming)).toEqual(["damage Odo 9", "damage Odo 1"]);
  });

  test("can go both ways, and nothing comes back as new", async () => {
    const { server, laptop } = await parted();
    await server.play(["character add Wren --hp 9", ETHER]);
    await laptop.play(FIGHT);
    await mergeInto(laptop, server);
    await laptop.run("damage Wren 1d4");
    expect(said((await mergeInto(server, laptop)).incoming)).toEqual([...FIGHT, "damage Wren 1d4"]);
    expect((await mergeInto(laptop, server)).events).toEqual([]);
    for (const party of ["Heralds", "Wardens"])
      expect(await storyOf(server, party)).toEqual(await storyOf(laptop, party));
    expect(await hitPoints(server, "Wren")).toBe(await hitPoints(laptop, "Wren"));
    expect(
      rollsIn((await server.run("log --all --party Wardens")).events).filter(({ data }) => data.merged),
    ).toEqual([]);
    await Promise.all([server, laptop].map(expectSound));
  });

  test("of each of two laptops comes home, and so does a copy that was made later and has merged one of them", async () => {
    const { server, laptop } = await parted();
    const other = await copyOf(server);
    await laptop.play([...FIGHT, "dice reveal"]);
    await other.play([ETHER, "dice reveal"]);
    await mergeInto(server, laptop);
    const later = await copyOf(server);
    await later.run(`insert --before ${await refOf(later, "fight start")} -- note Before`);
    await mergeInto(later, other);
    await mergeInto(server, later);
    expect((await mergeInto(server, other)).incoming).toEqual([]);
    expect((await commandsOn(server)).slice(-4)).toEqual(["note Before", ...FIGHT, ETHER]);
    const rolls = rollsIn((await server.run("log --all")).events);
    expect(await server.run("verify")).toMatchObject({ ok: true, rollsMerged: rolls.length });
  });

  test("leaves a DM's own words as they are, even where they look like its ids", async () => {
    const { server, laptop } = await parted();
    await server.run(ETHER);
    await laptop.run("character add Finch");
    const { id } = (await laptop.world()).characters.at(-1);
    await laptop.run(`note ${id}`);
    await laptop.send("table import", { text: `d2,Result\n1,Ask ${id} now\n2,Nothing`, as: "Omens" });
    const { story } = await mergeInto(server, laptop);
    expect(story.map(({ text }) => text).join()).toContain(id);
    expect(JSON.stringify(await server.run("table show Omens"))).toContain(`Ask ${id} now`);
  });

  test("can have one of its undos left out, for good", async () => {
    const { server, laptop } = await parted("note Prologue");
    await laptop.run("undo");
    const [{ ref }] = (await mergeInto(server, laptop, "--preview")).undone;
    await mergeInto(server, laptop, `--leave-out ${ref}`);
    expect((await mergeInto(server, laptop)).events).toEqual([]);
    expect(await commandsOn(server)).toContain("note Prologue");
  });

  test("narrowed to a party or a game session brings what that needs, and the rest can follow", async () => {
    const { server, laptop } = await parted();
    await server.play(["session start Here", "session end"]);
    await laptop.play([
      'creature add Rat --hit-dice 1d4 --ac 9 --thac0 20 --attack "bite 1d2"',
      "session start One --party Heralds",
      "fight start Heralds --creature Rat --number 1",
      "fight auto Heralds",
      "session end",
      "session start Two --party Wardens",
      ETHER,
      "session end",
    ]);
    const narrowed = await mergeInto(server, laptop, "--party Heralds");
    expect(said(narrowed.incoming).map((words) => words.split(" ", 2).join(" "))).toEqual([
      "creature add",
      "session start",
      "fight start",
      "fight auto",
      "session end",
    ]);
    expect(narrowed.notices).toContain("Game session 1 there is game session 2 here.");
    expect((await mergeInto(server, laptop, "--session 2")).incoming).toHaveLength(3);
    expect((await mergeInto(server, laptop)).events).toEqual([]);
    expect((await server.run("session list")).gameSessions.map(({ title }) => title)).toEqual([
      "Here",
      "One",
      "Two",
    ]);
    expect((await tryToMerge(server, laptop, "--session 9")).detail).toContain(
      "played nothing in game session 9",
    );
    expect((await tryToMerge(server, laptop, "--party Herolds")).detail).toContain('Did you mean "Heralds"?');
  });

  test("is played in step with the date, or first, where this side has changed what it was played by", async () => {
    const { server, laptop } = await parted("option set wind-chance 0");
    await server.run("option set wind-chance 100");
    await laptop.run(`${TO_ELYSIUM} --auto`);
    expect((await mergeInto(server, laptop)).conflicts).toEqual([]);
    expect((await storyOf(server, "Heralds")).filter((line) => !line.includes("wind-chance"))).toEqual(
      (await storyOf(laptop, "Heralds")).filter((line) => !line.includes("wind-chance")),
    );
  });

  test("that is damaged, another campaign's or a player's view is refused by cause", async () => {
    const { server, laptop } = await parted();
    await laptop.play(["roll d20", "note Evening"]);
    const file = await exportOf(laptop);
    const rows = await server.rows();
    const causes = {
      "That file is empty": "",
      "not a Silvercord export": "Name,HP\n",
      "damaged: the event at position 5 has been changed": file
        .replace("Ilsa", "Elsa")
        .replace(/position\\":5,/, 'position\\": 5,'),
      "has been changed: it does not match its hash": file.replace("Evening", "Morning"),
      "damaged or cut short: it should hold": file.trim().split("\n").slice(0, -1).join("\n"),
      "damaged or cut short: it is not an event": file.slice(0, -40),
      "from another campaign": await exportOf(await campaign()),
      "a player's view": await exportOf(laptop, { asPlayer: true }),
    };
    for (const [cause, text] of Object.entries(causes))
      expect((await tryToMerge(server, text)).detail).toContain(cause);
    expect(await server.rows()).toEqual(rows);
  });

  test("gives nobody more rights than its bringer has, and brings no members", async () => {
    const server = await campaign("character set Ilsa --player Pat");
    const tokens = {};
    for (const [name, role] of [
      ["Ann", "dm"],
      ["Bo", "dm"],
      ["Pat", "player"],
    ])
      tokens[name] = (await server.run(`invite ${name} --role ${role}`)).token;
    await server.run("session start --party Wardens", { token: tokens.Bo });
    const laptop = await copyOf(server, { token: tokens.Ann });
    await laptop.play(["invite Eve --role dm", "role Pat dm", "note Owner", "session end --dm Bo"]);
    await laptop.run("character add Spy", { actor: "Pat" });
    await laptop.run("role Pat player");
    await laptop.run("roll d20 --secret", { actor: "Pat" });

    expect(await tryToMerge(server, laptop, "", { token: tokens.Pat })).toMatchObject({ kind: "forbidden" });
    expect((await tryToMerge(server, laptop, "", { token: tokens.Ann })).detail).toContain(
      "Only the owner can end another DM's game session",
    );
    const { events, notices } = await mergeInto(server, laptop, "--ours all", { token: tokens.Ann });
    const given = events
      .filter(({ type }) => type === "CommandGiven")
      .map(({ actor, data }) => `${actor} ${data.role} ${data.name}`);
    expect(given).toEqual(["Ann dm note", "Ann dm character add", "Pat player roll"]);
    expect(notices.join()).toMatch(/no members or roles.*Eve.*cannot speak for DM and Pat/);
    expect((await server.run("members")).members.map(({ name, role }) => `${name} ${role}`)).toEqual([
      "DM owner",
      "Ann dm",
      "Bo dm",
      "Pat player",
    ]);
  });
});

describe("a file that a second DM brings", () => {
  async function withAnn() {
    const server = await campaign();
    const ann = { token: (await server.run("invite Ann --role dm")).token };
    return { server, ann, laptop: await copyOf(server) };
  }

  test("has its plain rolls told under their name, in no conflict, and previews whose table it reaches", async () => {
    const { server, laptop, ann } = await withAnn();
    await laptop.play(["roll d6", "roll d20 --vs 1 --for luck --secret", "damage Ilsa 1"]);
    const { conflicts, brought, notices } = await mergeInto(server, laptop, "--preview", ann);
    expect([conflicts, brought.changed]).toEqual([[], []]);
    expect(notices).toContain("This changes the story at the table of DM (Heralds).");
    await mergeInto(server, laptop, "", ann);
    const [there, here] = [await storyOf(laptop, "Heralds"), await storyOf(server, "Heralds")];
    expect(here.join()).toContain("Ann rolls");
    expect(here).toEqual(there.map((line) => line.replaceAll("DM", "Ann")));
    await expectSound(server);
  });

  test("goes on with a game session that came home open, and never ends another", async () => {
    const { server, laptop, ann } = await withAnn();
    const bo = { token: (await server.run("invite Bo --role dm")).token };
    await server.run("session start --party Wardens", bo);
    await laptop.play(["session start --party Heralds", "damage Ilsa 1"]);
    expect((await tryToMerge(server, laptop, "", bo)).detail).toContain("end yours and merge again");
    await mergeInto(server, laptop, "", ann);
    await laptop.play(["damage Ilsa 2", "session end"]);
    expect((await tryToMerge(server, laptop, "", bo)).detail).toContain("It would end Bo's game session 1");
    const { brought, notices } = await mergeInto(server, laptop, "", ann);
    expect([brought.changed, brought.moved]).toEqual([[], []]);
    expect(notices).toContain("Game session 1 there is game session 2 here.");
    expect((await server.world()).openGameSessions).toMatchObject([{ dm: "Bo" }]);
  });

  test("says whose game session the copy ended, if that is not the bringer's", async () => {
    const { server, laptop, ann } = await withAnn();
    await laptop.run("session start --party Heralds");
    await mergeInto(server, laptop);
    await laptop.run("session end");
    expect((await tryToMerge(server, laptop, "", ann)).detail).toContain(
      "There it ended DM's game session 1",
    );
  });
});

describe("the audit of a merged file", () => {
  test("says whose rolls they are, recomputes them once the copy reveals its keys, and knows its receipt", async () => {
    const { server, laptop } = await parted();
    await laptop.play(["session start", ...FIGHT]);
    await laptop.run("roll d20", { dice: ["roll=13"] });
    const { receipt } = await laptop.run("session end");
    const { rolls: thrown } = await laptop.run("rolls --all");
    await server.run("roll d6");
    await mergeInto(server, laptop);

    const { rolls, fairness } = await server.run("rolls --all");
    const merged = rolls.filter((roll) => roll.merged?.by === "DM" && roll.merged.from === "laptop.jsonl");
    const gist = ({ faces, total, source }) => ({ faces, total, source });
    expect(merged.map(gist)).toEqual(thrown.map(gist));
    expect(fairness.map(({ die, source }) => `${die} ${source}`).sort()).toEqual([
      "d20 physical",
      "d6 engine",
    ]);
    expect(await server.run(`verify --receipt ${receipt}`)).toMatchObject({
      ok: true,
      rollsMerged: thrown.length,
      mergedRollsRecomputed: 0,
      receiptFor: expect.stringContaining("laptop.jsonl"),
    });
    expect((await server.run("session receipt 1")).receipt).toBe(receipt);

    await laptop.run("dice reveal");
    await mergeInto(server, laptop);
    await server.run("undo 1 --as retold");
    expect(await server.run("verify")).toMatchObject({ ok: true, mergedRollsRecomputed: thrown.length - 1 });
    await expectSound(await copyOf(server));
  });

  test("shows the players no secret of the copy, and what was revealed there stays revealed", async () => {
    const { server, laptop } = await parted("invite Pat --role player");
    await laptop.play([
      "note MARK --secret",
      "roll d20 --secret --for MARK",
      "note Shown --secret",
      "branch MARK",
    ]);
    await laptop.run("roll d20 --for MARK", { timeline: "MARK" });
    await laptop.run("switch main");
    await laptop.run(`reveal ${(await laptop.run("log --all")).events.at(-1).seq}`);
    const { events } = await laptop.run("dice reveal");
    const { secret } = events.findLast(({ type }) => type === "DiceKeyRevealed").data;
    expect((await mergeInto(server, laptop)).notices.join()).toContain("also played on MARK");
    const seen = await exportOf(server, { asPlayer: true });
    expect([seen.includes("MARK"), seen.includes(secret), (await exportOf(server)).includes(secret)]).toEqual(
      [false, false, true],
    );
    expect((await server.run("log", { asPlayer: true })).story.at(-1).text).toContain("Shown");
  });

  test("never publishes a key that this campaign still rolls with", async () => {
    const server = await campaign();
    const laptop = await copyOf(server, {}, openApi(), "?backup=true");
    await laptop.play(["roll d20", "dice reveal"]);
    const { events, notices } = await mergeInto(server, laptop);
    expect(events.filter(({ type }) => type === "CopyKeyRevealed")).toHaveLength(2);
    expect(notices.join()).toContain("a key that this campaign still rolls with");
  });
});

describe("conflicts", () => {
  async function conflicting(before: string[], here: string[], there: string[]) {
    const { server, laptop } = await parted(...before);
    await server.play(here);
    await laptop.play(there);
    const rows = await server.rows();
    const { conflicts } = await mergeInto(server, laptop, "--preview");
    expect(await tryToMerge(server, laptop)).toMatchObject({ kind: "conflict" });
    expect(await server.rows()).toEqual(rows);
    return { server, laptop, conflicts, keys: conflicts.map(({ kind, key }) => `${kind} ${key}`) };
  }

  test.each([
    ["ours", 40],
    ["theirs", 31],
    ["both", 30],
  ])("one party played on both sides is settled with --%s, for good", async (choice, hp) => {
    const { server, laptop, conflicts } = await conflicting(
      [],
      ["damage Ilsa 1"],
      ["damage Ilsa 10", "damage Odo 6"],
    );
    expect(conflicts).toMatchObject([
      { key: "Heralds", ours: [{ said: "damage Ilsa 1" }], theirs: [{ said: "damage Ilsa 10" }] },
    ]);
    expect((await tryToMerge(server, laptop, `--${choice} Herald --ours all`)).detail).toContain(
      'Did you mean "Heralds"?',
    );
    await mergeInto(server, laptop, `--${choice} heralds`);
    expect([await hitPoints(server, "Ilsa"), await hitPoints(server, "Odo")]).toEqual([hp, 60]);
    expect((await mergeInto(server, laptop, `--${choice} heralds`)).events).toEqual([]);
  });

  test("one name on both sides is one conflict, with all that follows from it", async () => {
    const there = ["character add wren --hp 2", "party add Birds wren", "damage wren 1", "note Apart"];
    const { server, laptop, conflicts } = await conflicting([], ["character add Wren --hp 9"], there);
    expect(conflicts).toMatchObject([
      {
        kind: "refused",
        text: expect.stringContaining("already a character"),
        ours: [{}],
        theirs: [{}, {}, {}],
      },
    ]);
    const [{ key }] = conflicts;
    expect(said((await mergeInto(server, laptop, `--ours ${key} --preview`)).incoming)).toEqual([
      "note Apart",
    ]);
    expect(said((await mergeInto(server, laptop, `--theirs ${key} --preview`)).report.removed)).toEqual([
      "character add Wren --hp 9",
    ]);
    await server.run("character set Wren --name Jenny");
    expect((await mergeInto(server, laptop)).incoming).toHaveLength(4);
  });

  test("a name that both sides have imported can be settled for the other side", async () => {
    const { server, laptop } = await parted();
    await server.send("character import", { text: "Name,HP\nWren,3" });
    await laptop.send("character import", { text: "Name,HP\nFinch,5\nWren,9" });
    await mergeInto(server, laptop, "--theirs all");
    expect([await hitPoints(server, "Wren"), await hitPoints(server, "Finch")]).toEqual([9, 5]);
  });

  test("an undo there that is in the way is told as an undo", async () => {
    const { conflicts } = await conflicting(["item add Ilsa Lamp"], ["item give Lamp Bram"], ["undo"]);
    expect(conflicts).toMatchObject([
      {
        theirs: [{ said: "item add Ilsa Lamp", outcomes: ["It was undone there"] }],
        choices: [{ effect: "Leave out 1 undo from there" }, { choice: "theirs" }],
      },
    ]);
  });

  test("a character who is dead here is told of, and the command can be left out", async () => {
    const { server, laptop, conflicts } = await conflicting(
      [],
      ["slay Bram"],
      ["heal Bram 1", "note Evening"],
    );
    expect(conflicts.map(({ text }) => text)).toEqual([
      "Both sides have played Heralds.",
      expect.stringMatching(/heal Bram 1.*Bram is dead/),
    ]);
    const { leftOut, incoming } = await mergeInto(server, laptop, `--leave-out ${conflicts[1].key}`);
    expect([said(leftOut), said(incoming)]).toEqual([["heal Bram 1"], ["note Evening"]]);
  });

  test("an item given twice is a conflict of its own", async () => {
    const { server, laptop, keys } = await conflicting(
      ["item add Ilsa Lamp"],
      ["item give Lamp Bram"],
      ["item give Lamp Odo"],
    );
    expect(keys).toContain("thing Lamp");
    await mergeInto(server, laptop, "--theirs Lamp");
    expect((await commandsOn(server)).filter((words) => words.startsWith("item give"))).toEqual([
      "item give Lamp Odo",
    ]);
  });

  test.each([
    ["ours", 0],
    ["theirs", 1],
  ])("a site that both have checked on one day takes the roll of --%s", async (choice, breaches) => {
    const { server, laptop } = await parted("site add Greywatch --chance 5");
    await server.run("advance 1d --party Wardens", { dice: ["breach-check=90"] });
    await laptop.run("advance 1d --party Heralds", { dice: ["breach-check=1"] });
    expect((await mergeInto(server, laptop, "--preview")).conflicts).toMatchObject([
      { kind: "roll", key: "Greywatch", text: expect.stringContaining("on Day 2, 00:00") },
    ]);
    expect((await mergeInto(server, laptop, `--${choice} Greywatch`)).leftOut).toEqual([]);
    const radii = async (api: Api) => (await api.world()).breaches.map(({ radiusFeet }) => radiusFeet);
    expect(await radii(server)).toEqual((await radii(laptop)).slice(0, breaches));
    expect((await mergeInto(server, laptop)).events).toEqual([]);
    await expectSound(server);
  });
});

describe("a timeline", () => {
  async function whatIf() {
    const api = await campaign();
    await api.run(`${TO_ELYSIUM} --auto`, SEVERED);
    await api.play(["note Mourning --party Heralds", "damage Odo 1d6"]);
    const [save] = rollsIn((await api.run("log --all")).events, "cord-save");
    await api.run(`whatif ${save.seq} --faces 20 --as held`);
    return api;
  }

  test("gives one party its what-if, with the aftermath as it was seen, and keeps the others' play since", async () => {
    const api = await whatIf();
    await api.play(["note Relief --party Heralds", "damage Odo 30"], { timeline: "held" });
    await api.run(ETHER, { actor: "Bo", timeline: "main" });
    const [heralds, wardens] = [
      await storyOf(api, "Heralds", { timeline: "held" }),
      await storyOf(api, "Wardens"),
    ];
    const { report, corrected } = await api.run("merge held --party Heralds --reason Mercy");
    expect([await storyOf(api, "Heralds"), await storyOf(api, "Wardens")]).toEqual([heralds, wardens]);
    expect([said(corrected), said(report.changed)]).toEqual([
      [`${TO_ELYSIUM} --auto`],
      [`${TO_ELYSIUM} --auto`],
    ]);
    expect(rollsIn((await api.run("log --all")).events, "cord-save")[0].data).toMatchObject({
      total: 20,
      originalSource: "what-if",
    });
    expect((await api.run("merge held --party Heralds")).events).toEqual([]);
    const seen = JSON.stringify(await api.run("campaign log", { asPlayer: true }));
    expect([seen.includes("Mercy"), seen.includes("held")]).toEqual([true, false]);
    await expectSound(api);
  });

  test("asks about a command of this side that its what-if leaves with nothing to do", async () => {
    const api = await whatIf();
    await api.run("revive Ilsa", { actor: "Bo" });
    const { conflicts } = await api.run("merge held --preview");
    expect(conflicts).toMatchObject([
      { key: expect.stringMatching(/^here:/), ours: [{ said: "revive Ilsa" }] },
    ]);
    expect(await api.refusal(`merge held --theirs ${conflicts[0].key}`)).toMatchObject({ kind: "confirm" });
    await api.run("merge held --theirs all", { yes: true });
    expect(statuses(await api.run("state"))).toMatchObject({ Ilsa: "alive", Bram: "alive" });
  });

  test("that forked in the past takes nothing out, and one that was abandoned can give a party its evening back", async () => {
    const api = await campaign("note First", "undo", "damage Ilsa 1", "damage Odo 2");
    await api.run(`branch early --at ${await refOf(api, "damage Ilsa")}`);
    await api.run("switch main");
    expect((await api.run("merge early")).events).toEqual([]);
    await api.play([`rewind ${await refOf(api, "damage Ilsa")}`, "merge abandoned --party Wardens"]);
    expect([await hitPoints(api, "Ilsa"), await hitPoints(api, "Odo")]).toEqual([41, 64]);
    expect((await api.refusal("merge main")).detail).toContain("into itself");
    expect((await api.refusal("merge")).detail).toContain("Say what to merge");
    expect((await api.refusal("merge evening.jsonl")).detail).toContain("merge --file evening.jsonl");
  });
});

describe("taking a merge back", () => {
  test("is one undo, after which it can be merged again with the same ids", async () => {
    const { server, laptop } = await parted("damage Ilsa 1");
    await server.run("damage Bram 3");
    await laptop.play([
      `amend ${await refOf(laptop, "damage Ilsa")} -- --amount 9`,
      "character add Finch",
      ...FIGHT,
    ]);
    const before = await server.world();
    await mergeInto(server, laptop, "--theirs Heralds");
    const merged = await server.world();
    expect(await server.world("before-merge")).toEqual(before);
    expect((await server.run("undo")).notices).toContain(
      "What the merge took out comes back: 1 command (damage Bram 3).",
    );
    expect(await server.world()).toEqual(before);
    expect((await server.refusal("undo --merge")).detail).toContain("no merge to take back");
    await mergeInto(server, laptop, "--theirs Heralds");
    expect(await server.world()).toEqual(merged);
    await expectSound(server);
  });

  test("keeps what has been played since", async () => {
    const { server, laptop } = await parted();
    await laptop.play(["character add Finch --hp 9", ...FIGHT]);
    const [heralds, commands] = [await storyOf(server, "Heralds"), await commandsOn(server)];
    await mergeInto(server, laptop);
    await server.play([ETHER, "damage Finch 1"]);
    const wardens = await storyOf(server, "Wardens");
    const { report, notices } = await server.run("undo --merge");
    expect(said(report.removed)).toContain("damage Finch 1");
    expect(notices.join()).toContain('"damage Finch 1" was played here, and would no longer apply');
    expect([await storyOf(server, "Heralds"), await storyOf(server, "Wardens")]).toEqual([heralds, wardens]);
    expect(await commandsOn(server)).toEqual([...commands, ETHER]);
  });
});
