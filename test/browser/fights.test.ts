import { expect } from "vitest";
import { ARMS, HERALDS } from "../support/heralds.ts";
import { browserTest, dialog, PHONE, press, roll, says, served, story, typeLine, visit } from "./support.ts";

const panel = (page) => page.getByRole("region", { name: "Fight for Heralds" });

browserTest("a DM and a player on a phone play a fight from its encounter to its spoils", async () => {
  const { cli, server } = await served(
    "init Veil",
    ...HERALDS,
    ...ARMS,
    "character set Bram --player Sam",
    "encounter prepare Raid --creature Githyanki --number 2",
    "encounter use Heralds Raid",
  );
  const { token } = JSON.parse(await cli.run("invite Sam --role player --json"));
  const dm = await visit(server.link);
  const player = await visit(server.link.replace(/=[^=]+$/, `=${token}`), PHONE);

  const encounter = dm.getByRole("region", { name: "Encounter for Heralds" });
  await says(encounter, /The party wins/);
  await press(encounter, "Fight");
  await press(panel(dm), /^Githyanki 1/);
  await press(panel(dm), /^Ilsa/);
  await says(story(dm), /Githyanki 1 (hits|misses) Ilsa/);

  await says(
    panel(player).getByRole("group", { name: "The foes" }),
    /^Githyanki 1\s+Unhurt\s+Githyanki 2\s+Unhurt$/,
  );
  await press(panel(player), /^Bram/);
  await press(panel(player), "bow");
  await press(panel(player), /^Githyanki 2/);
  await says(story(dm), /Bram (hits|misses) Githyanki 2 with bow/);

  for (const [line, told] of [
    ["githyanki 2 bram", /Githyanki 2 (hits|misses) Bram/],
    ["Ilsa attacks Githyanki 1 +2", /Githyanki 1 with dagger, at \+2/],
    ["next", /Round 2/],
    ["save Githyanki 1 Githyanki 2 vs 21 --damage 50", /Githyanki 2 takes 50 damage, and is down/],
  ] as const) {
    await panel(dm).getByRole("textbox").fill(line);
    await dm.keyboard.press("Enter");
    await says(story(dm), told);
  }
  await press(panel(dm), "End fight");
  await press(dm.getByRole("status"), "Award");
  await expect.poll(() => dialog(dm).getByLabel("Experience points").inputValue()).toBe("600");
  await panel(player).waitFor({ state: "detached" });
});

browserTest("the form of a sheet saves its list of attacks as it shows it", async () => {
  const { cli, server } = await served("init Veil", ...HERALDS, ...ARMS);
  const page = await visit(server.link);
  await page.getByLabel("Dice to roll").waitFor();
  await typeLine(page, "character set Bram");
  const attacks = dialog(page).getByLabel("Attacks");
  await expect.poll(() => attacks.inputValue()).toBe("sword 1d8+2\nbow 1d6");
  await attacks.fill("bow 1d6, +1 to hit\naxe 1d8");
  await press(dialog(page), "Save");
  await says(story(page), /axe 1d8/);
  expect(JSON.parse(await cli.run("state --json")).characters[1].sheet.attack).toEqual([
    "bow 1d6, +1 to hit",
    "axe 1d8",
  ]);
});

browserTest(
  "the dice bar keeps a roll secret however the flag is typed, and rolls nothing on one that it cannot read",
  async () => {
    const { cli, server } = await served("init Veil", ...HERALDS);
    const page = await visit(server.link);
    await roll(page, "d20 vs 12 for the assassin —secret");
    await says(story(page), /the roll for the assassin/);
    await roll(page, "d6 for morale --hidden");
    await says(page.getByRole("alert"), /Nothing was rolled/);
    expect(await cli.run("log --as-player")).not.toMatch(/assassin|morale/);
  },
);
