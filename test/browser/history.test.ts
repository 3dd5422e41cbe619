import { expect } from "vitest";
import { HERALDS } from "../support/heralds.ts";
import {
  browserTest,
  dialog,
  openLine,
  openView,
  party,
  press,
  says,
  served,
  story,
  visit,
} from "./support.ts";

const TRIP = "travel astral Heralds --to Elysium --by astral-spell --auto";
const SEVERED = `${TRIP} --dice wind-check=3 --dice wind-effect=20 --dice cord-save=2`;

browserTest(
  "a DM scrubs back, changes a roll, compares the worlds, rewinds, and brings the old future back",
  async () => {
    const { cli, server } = await served("init Veil --seed history", ...HERALDS, SEVERED);
    const page = await visit(server.link);
    await says(party(page, "Heralds"), "Dead");
    const { events: before } = await cli.json("log --all");

    await press(page, "One line back");
    await says(party(page, "Heralds"), "41/41");
    await press(await openLine(page, /The silver cord snaps/), "What if…");
    await dialog(page).getByLabel("Faces").fill("17");
    await dialog(page).getByLabel("Name").fill("held");
    await says(dialog(page).getByRole("region", { name: "Preview" }), "Ilsa holds the silver cord");
    await press(dialog(page), "Make the timeline");

    const worlds = page.getByRole("region", { name: "Two worlds" });
    await says(worlds, /d20 → 17, needs 8[\s\S]*d20 → 2, needs 8/);
    expect(await worlds.locator("mark").allInnerTexts()).toEqual(
      expect.arrayContaining(["Alive, 41/41", "Dead"]),
    );

    await press(worlds.getByRole("group", { name: "main" }), "Open");
    await openView(page, "Play");
    await press(await openLine(page, /The Heralds form/), "Rewind to here");
    await says(dialog(page), /1 command set aside[\s\S]*Travel astral Heralds to Elysium/i);
    await press(dialog(page), "Rewind");
    await says(party(page, "Heralds"), "41/41");
    await expect.poll(() => story(page).innerText()).not.toContain("silver cord");

    await openView(page, "Timelines");
    await press(page, /^abandoned/);
    await press(worlds, "Bring it back");
    await press(dialog(page), "Bring it back");
    await openView(page, "Play");
    await says(party(page, "Heralds"), "Dead");
    expect((await cli.json("log --all")).events).toEqual(before);
  },
);

browserTest("a past command is corrected in its own form, explained, and undone", async () => {
  const { server } = await served("init Veil", ...HERALDS, "damage Bram 21", "heal Bram 1");
  const page = await visit(server.link);
  await press(await openLine(page, /Bram takes 21/), "Correct");
  expect(await dialog(page).getByLabel("Amount").inputValue()).toBe("21");
  await dialog(page).getByLabel("Amount").fill("12");
  await press(dialog(page), "Correct");
  await says(dialog(page), "How the story changed");
  await page.keyboard.press("Escape");
  await says(party(page, "Heralds"), "69/80");

  await press(await openLine(page, /Bram takes 12/), "Why?");
  await says(dialog(page), "Damage Bram 12");
  await page.keyboard.press("Escape");

  await press(page.getByRole("region", { name: "Actions" }), "Undo");
  await says(dialog(page), /Taken out\s+Heal Bram 1/i);
  await press(dialog(page), "Undo");
  await says(party(page, "Heralds"), "68/80");
});

browserTest("the audit verifies the log, filters its rolls, follows the scrubber and downloads", async () => {
  const { server } = await served(
    "init Veil",
    "roll d20 --for luck --dice roll=7",
    "roll 3d6 --for strength",
  );
  const page = await visit(server.link);
  await openView(page, "Audit");
  await says(page.getByRole("region", { name: "Verification" }), "The log is whole");
  const rolls = page.getByRole("region", { name: "Rolls", exact: true });
  await says(rolls, /2 rolls[\s\S]*strength[\s\S]*luck/);

  await page.getByLabel("Source").selectOption("Engine");
  await says(rolls, /^1 roll(?![\s\S]*luck)[\s\S]*strength/);
  await page.getByLabel("Source").selectOption("Any source");
  await press(page, "One line back");
  await says(rolls, /^1 roll(?![\s\S]*strength)[\s\S]*luck/);
  await page.getByRole("img", { name: /How d20 has fallen.* 7: 1 time,/ }).waitFor();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(rolls, "Download for a spreadsheet"),
  ]);
  expect((await (await download.createReadStream()).toArray()).join("")).toContain(
    "DM rolls for luck,1d20,[7],7",
  );
});
