import { expect, test } from "vitest";
import { heraldsCampaign, rollsIn } from "../support/api.ts";
import { onEachDatabase } from "../support/databases.ts";
import { threeTables } from "../support/tables.ts";

const ATTENDED = { attended: true };
const sessionOf = async (seat, line) => (await seat.run(line)).events[0].gameSession;

/** All that one table can look back on, apart from event numbers. */
async function pastOf({ dm, player, party }) {
  const lines = async (seat) =>
    (await seat.run(`log --all --party ${party}`)).story.map(({ ref, date, text }) => [ref, date, text]);
  const { rolls } = await player.run(`rolls --party ${party}`);
  expect(rolls).not.toEqual([]);
  return {
    lines: [await lines(dm), await lines(player)],
    rolls: rolls.map(({ ref, faces, source, date, gameSession }) => [ref, faces, source, date, gameSession]),
    recap: (await dm.run(`recap --party ${party}`)).markdown,
    // How far a party lags behind the others is no part of its own story.
    party: { ...(await dm.run("state")).parties.find(({ name }) => name === party), behindSeconds: 0 },
  };
}

onEachDatabase((newDatabase) => {
  test("three DMs play overlapping evenings, and each changes their own past alone", async () => {
    const { api, red, green, blue } = await threeTables(await newDatabase());
    const tables = [red, green, blue];
    const inTurn = async (play) => {
      const results = [];
      for (const table of tables) results.push(await play(table));
      return results;
    };
    await inTurn(({ dm }) => dm.run("session start"));
    const notes = await inTurn(({ dm }) => dm.refOf("note Rain"));
    await inTurn(async ({ dm }) => dm.run(`reveal ${await dm.refOf("note Ambush --secret")}`));
    const rolls = await inTurn(({ player }) => player.refOf("roll d20", { dice: ["roll=15"] }));
    const rests = await inTurn(({ dm, party }) => dm.refOf(`advance 2d --party ${party}`));
    await inTurn(({ dm, party }) => dm.run(`travel astral ${party} --to Elysium --by projection --auto`));
    await inTurn(({ player }) => player.run("note Onward"));

    for (const [index, { dm, hero }] of tables.entries()) {
      const others = tables.filter((table) => table.dm !== dm);
      const before = await Promise.all(others.map(pastOf));
      for (const line of [
        `amend ${rolls[index]} --faces 5`,
        `amend ${rests[index]} -- 9d`,
        `insert --before ${notes[index]} -- damage ${hero} 1d6`,
        `undo ${notes[index]}`,
        ...(index === 2 ? ["undo --session 3"] : []),
      ]) {
        await dm.run(line, ATTENDED);
        expect(await Promise.all(others.map(pastOf)), line).toEqual(before);
      }
    }
    expect((await api.run("verify")).ok).toBe(true);
  });
});

test("notes, free rolls and game sessions take their party's date", async () => {
  const { red, green } = await threeTables();
  await green.dm.run("advance 20d --party Greens");
  await red.dm.play(["session start", "note Here", "roll d6", "damage Redfern 1"]);
  await red.player.run("note Ouch");
  const { events } = await red.dm.run("log --session 1");
  expect(new Set(events.map(({ gameTime }) => gameTime))).toEqual(new Set([0]));
  expect((await red.dm.run("recap")).markdown).not.toContain("Day 21");
});

test("a note can be dated in its party's past, and the recap puts it there", async () => {
  const { red, green } = await threeTables();
  await green.dm.run("advance 20d --party Greens");
  await red.dm.play(["advance 5d --party Reds", "note Later", 'note Earlier --date "Day 2"']);
  expect((await red.dm.run("recap --party Reds")).markdown).toMatch(/Day 2.*Earlier.*Day 6.*Later/s);
  expect((await red.dm.refusal('note Soon --date "Day 9"')).detail).toContain("it is Day 6");
});

test("a player's command lands at the table where their party is being played", async () => {
  const { api, red, green } = await threeTables();
  await api.play(["character add Odo --hp 30 --player Red-player", "party add Wardens Odo"]);
  await api.play(["character add Tam --hp 30", "party add Heralds Tam", "session start"]);
  await green.dm.play(["session start --party Wardens"]);
  expect(await sessionOf(red.player, "roll d20")).toBe(2);
  expect(await sessionOf(red.player, "damage Odo 3")).toBe(2);
  await red.dm.run("session start");
  expect(await sessionOf(red.player, "damage Redfern 3")).toBe(3);

  await api.run("damage Tam 1");
  const { report } = await api.run("undo --session 1", ATTENDED);
  expect(report.removed.map(({ said }) => said)).toEqual(["damage Tam 1"]);
});

test("a DM who plays another's party takes it up for the evening, and one who is handed it keeps it", async () => {
  const { api, red, green } = await threeTables();
  await api.play(["session start", "damage Redfern 1"]);
  expect(await sessionOf(red.player, "roll d20")).toBe(1);
  await api.run("party set Reds --dm Green-DM");
  await green.dm.run("session start");
  expect(await sessionOf(red.player, "roll d20")).toBe(2);
  expect((await api.run("state")).parties[0].dm).toBe("Green-DM");
});

test("recap and undo go by the caller's own table", async () => {
  const { invite, red, green } = await threeTables();
  await red.dm.run("session start Ours");
  await green.dm.run("session start Theirs");
  await red.player.run("roll d20");
  for (const seat of [red.dm, red.player]) expect((await seat.run("recap")).markdown).toContain("Ours");
  expect((await red.dm.run("session list")).gameSessions).toMatchObject([
    { number: 1, dm: "Red-DM", party: "Reds", open: true },
    { number: 2, title: "Theirs" },
  ]);
  expect((await (await invite("Newcomer", "dm")).refusal("undo")).detail).toContain(
    "You have given no command",
  );
});

test("the log is filtered by party, character and game session", async () => {
  const { red, green } = await threeTables();
  await red.dm.play([
    "character add Tam --hp 9",
    "party join Reds Tam",
    "session start",
    "damage Tam 1",
    "note Ours",
  ]);
  await green.dm.play(["session start", "note Theirs"]);
  expect((await red.dm.reads("log --party Greens")).slice(-2)).toEqual([
    "Game session 2 begins",
    "Note: Theirs",
  ]);
  expect((await red.dm.reads("log --session 1")).at(-1)).toBe("Note: Ours");
  expect(await red.dm.reads("log --character Tam")).toEqual(Array(3).fill(expect.stringContaining("Tam")));
});

test.each([
  ["character set Redfern --player Red-playr", /not a member.*Red-player/],
  ["party set Reds --dm Red-player", /is a player, so cannot act as a DM/],
  ["advance 6w", /Greens \(Green-DM\) by 42 days and Blues \(Blue-DM\)/],
])("%s is asked about at a terminal, and a script is told", async (line, warning) => {
  const { dm } = (await threeTables()).red;
  expect(await dm.refusal(line, ATTENDED)).toMatchObject({ detail: expect.stringMatching(warning) });
  expect((await dm.run(line)).notices.join()).toMatch(warning);
});

test.each(["revoke Red-DM", "role Red-DM player"])("%s ends their game session", async (line) => {
  const { api, red } = await threeTables();
  await red.dm.run("session start");
  expect((await api.run(line)).notices.join()).toMatch(/party set Reds --dm.*Game session 1/);
  expect((await api.run("state")).gameSessions).toEqual([]);
});

test("a player sees their own secret roll, and no other player does", async () => {
  const { red, green } = await threeTables();
  const [{ ref }] = rollsIn((await red.player.run("roll d20 --secret")).events);
  expect((await red.player.run("rolls")).rolls).toMatchObject([{ ref, hidden: true }]);
  expect((await green.player.run("rolls")).rolls).toEqual([]);
});

test("a party that another DM has taken up is still at its own DM's table", async () => {
  const { red, green } = await threeTables();
  await green.dm.play(["session start", "damage Redfern 1"]);
  await red.player.run("note Ouch");
  expect(await red.dm.reads("log --dm Red-DM")).toContain("Note: Ouch");
  expect((await green.dm.refusal("undo --session 1", ATTENDED)).detail).toContain("Red-DM");
});

test("a player in two parties is asked which, and never takes a third's date", async () => {
  const { red, green, blue } = await threeTables();
  await blue.dm.run("advance 20d --party Blues");
  await green.dm.play([
    "character set Greenfern --player Red-player",
    "advance 1d --party Greens",
    "session start",
  ]);
  await red.dm.run("session start");
  expect((await red.player.refusal("roll d20", ATTENDED)).detail).toContain("Reds and Greens");
  expect((await red.player.run("roll d20")).story).toMatchObject([{ date: "Day 2, 00:00" }]);
});

test("a party's story can be read under a former name, and after it has ended", async () => {
  const { dm } = (await threeTables()).red;
  await dm.play(["note Ours", "party set Reds --name Crimsons", "party retire Crimsons"]);
  for (const name of ["Reds", "crimsons"])
    expect(await dm.reads(`log --party ${name}`)).toContain("Note: Ours");
});

test("what changes the whole campaign reaches players who see only their own parties", async () => {
  const { red, green } = await threeTables();
  await red.dm.play(["option set players-see own-parties", "note Ours"]);
  expect((await green.player.reads()).at(-1)).toContain("players-see");
});

test("a DM is asked before one row's range swallows another row", async () => {
  const api = await heraldsCampaign();
  await api.run('table import --as Road --text "1-5 Goblins\n6-10 Orks\n11-20 Wolves"');
  const { detail } = await api.refusal("table edit road --row 6 --range 6-100", ATTENDED);
  expect(detail).toMatch(/leaves no roll for .?Wolves/);
  await api.run("table edit road --row 6 --range 6-19", ATTENDED);
});
