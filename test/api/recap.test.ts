import { expect, test } from "vitest";
import { heraldsCampaign, SEVERED, TO_ELYSIUM, WARDENS } from "../support/api.ts";
import { ARMS } from "../support/heralds.ts";

async function twoEvenings() {
  const api = await heraldsCampaign();
  await api.play(['session start "The storm"', 'note "They pray first."', 'note "The abbot lies." --secret']);
  await api.play(["session start", ...WARDENS, 'note "At another table."'], { actor: "Second DM" });
  await api.run(`${TO_ELYSIUM} --auto`, { dice: ["trip-hours=4", ...SEVERED.dice] });
  await api.play(["session end", "session start", "advance 3d", 'note "A funeral."']);
  const recap = async (flags = "") => (await api.run(`recap ${flags}`)).markdown;
  return { api, recap };
}

test("a recap tells one game session as a story, and says where everyone stands", async () => {
  const { recap } = await twoEvenings();
  const story = await recap("--session 1");
  expect(story).toMatch(
    /^# Veil, game session 1: The storm\n\n## Day 1\n\n- 00:00 \*DM:\* They pray first\./,
  );
  expect(story).toContain("The abbot lies. *(secret)*");
  expect(story).toContain("- 05:00 **The silver cord snaps. Ilsa and Bram are dead.**");
  expect(story).toContain(
    "## Where everyone stands\n\n- **Heralds**: Prime Material; Day 1, 05:00\n  - Ilsa: dead",
  );
  expect(story).not.toMatch(/another table|funeral|d20/);
});

test("the players' version has no secrets, and the rolls come on request", async () => {
  const { recap } = await twoEvenings();
  const story = await recap("--session 1 --players --rolls");
  expect(story).toContain("  - Save versus magic for the silver cord: d20 → 2, needs 8");
  expect(story).not.toMatch(/abbot|d100/);
});

test("by default it tells the latest game session, and it can tell a span of days", async () => {
  const { recap } = await twoEvenings();
  expect(await recap()).toMatch(/game session 3.*A funeral/s);
  expect(await recap('--from "Day 2"')).not.toContain("pray");
  expect(await recap('--to "Day 1"')).toMatch(/pray.*another table.*cord snaps(?!.*funeral)/s);
});

test("users' text stays text", async () => {
  const api = await heraldsCampaign();
  await api.send("note", { text: "<b>x</b> [a](http://b) ![[c]] `d` ||e|| %%f%% @everyone\n# g" });
  expect((await api.run("recap")).markdown).toContain(
    "\\<b\\>x\\</b\\> \\[a\\](http\\://b) !\\[\\[c\\]\\] \\`d\\` \\|\\|e\\|\\| \\%%f\\%% @\u200beveryone \\# g\n",
  );
});

test("an outcome of several lines reads as sentences, and the DM's bookkeeping is left out", async () => {
  const api = await heraldsCampaign();
  await api.play([
    "table edit psychic-wind --row 1 --text Gusts",
    "site add Vent",
    "breach open Vent --severity severe",
  ]);
  const { markdown } = await api.run("recap");
  expect(markdown).toMatch(/\*\*Vent has a severe breach[^*]*\.\*\* It comes with .*[^.]\. \*\(secret\)\*/);
  expect(markdown).not.toMatch(/Gusts|\.\./);
});

test("advice on what to type is left out, and a note that looks like it is not", async () => {
  const api = await heraldsCampaign();
  await api.play(["party set Heralds --plane Elysium", "cast Ilsa Light"]);
  await api.send("note", { text: "Wait\nand then --what?" });
  const { markdown } = await api.run("recap");
  expect(markdown).toMatch(/so the DM decides\.\n/);
  expect(markdown).toContain("Wait and then --what?");
});

test("advice is left out though it names no flag, and stays in the story", async () => {
  const api = await heraldsCampaign();
  await api.play(["party set Heralds --plane Astral", 'cast Ilsa "Stinking Cloud"']);
  const { markdown } = await api.run("recap");
  expect(markdown).toContain("Its victims can still move.\n");
  expect(JSON.stringify(await api.run("story"))).toContain("Roll for what follows");
});

test("what matters only at the table is left out, unless the rolls are asked for", async () => {
  const api = await heraldsCampaign();
  await api.play([...ARMS, "advance 2d", "fight start Heralds --creature Githyanki --number 1"]);
  await api.play(["fight end Heralds", "party set Heralds --plane Astral", "cast Ilsa Fireball"]);
  const routine = [/as usual/, /Round 1/, /moves on by 2 days/];
  for (const line of routine) {
    expect((await api.run("recap")).markdown).not.toMatch(line);
    expect((await api.run("recap --rolls")).markdown).toMatch(line);
  }
  expect((await api.run("recap")).markdown).toContain("Ilsa casts Fireball");
});
