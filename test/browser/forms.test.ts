import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { HERALDS } from "../support/heralds.ts";
import {
  browserTest,
  dialog,
  LAPTOP,
  openLine,
  openView,
  PHONE,
  party,
  press,
  says,
  served,
  settled,
  typeLine,
  visit,
} from "./support.ts";

const closed = (page) => page.getByRole("dialog").waitFor({ state: "detached" });
const field = (page, label) => dialog(page).getByLabel(label, { exact: true });
const holds = (control, value) => expect.poll(() => control.inputValue(), { timeout: 30_000 }).toEqual(value);
const hasFocus = (control) =>
  expect.poll(() => control.evaluate((each) => each.matches(":focus"))).toBe(true);

async function close(page) {
  await page.keyboard.press("Escape");
  await closed(page);
}

async function submit(page) {
  await dialog(page).locator("button.primary").click();
  await closed(page);
}

// SILVERCORD_PHONE=1 takes the same steps at a phone's size.
const SIZE = process.env.SILVERCORD_PHONE ? PHONE : LAPTOP;
const pane = (page, name) => SIZE === PHONE && press(page.getByRole("group", { name: "Show" }), name);

browserTest("a form shows what it was opened on, and nothing that was abandoned", async () => {
  const { cli, server } = await served(
    "init Other",
    "init Veil",
    ...HERALDS,
    "session start",
    'note "The duke is a devil" --secret',
    "ley add Road --km 12 --joins Arcadia",
    "site add Vent --cause Eruption --chance 50 --recurring",
  );
  const page = await visit(server.link, SIZE);
  const stored = async (line) => (await cli.json(`stored ${line}`)).input;
  await settled(page);

  await typeLine(page, "character set Ilsa");
  await field(page, "Level").fill("3");
  await field(page, "Character").selectOption("Bram");
  await holds(field(page, "Level"), "12");
  await field(page, "Level").fill("4");
  await close(page);
  await typeLine(page, "character set Ilsa");
  await holds(field(page, "Level"), "18");
  await close(page);

  await typeLine(page, "ley set");
  await field(page, "Limbo").check();
  await submit(page);
  expect((await stored("ley-set Road")).joins).toEqual(["Arcadia", "Limbo"]);

  expect(await (await openLine(page, /Limbo/)).innerText()).not.toContain("Rewind");
  const note = await openLine(page, /The duke/);
  await press(note, "Correct");
  await field(page, "Secret").uncheck();
  await close(page);
  await press(note, "Correct");
  expect(await field(page, "Secret").isChecked()).toBe(true);
  await close(page);
  for (const isTicked of [true, false]) {
    await typeLine(page, "note");
    await field(page, "Secret").setChecked(isTicked);
    await close(page);
  }
  await typeLine(page, "note");
  expect(await field(page, "Secret").isChecked()).toBe(true);
  await close(page);

  for (const line of ["rewind", "amend 5"]) {
    await typeLine(page, line);
    await settled(page);
    expect(await dialog(page).getByRole("alert").count()).toBe(0);
    await close(page);
  }

  await pane(page, "Parties");
  await press(party(page, "Heralds"), /^Bram/);
  expect(await dialog(page).innerText()).not.toMatch(/astral|eddy|crystal|revive|hazard|exchange|give item/i);
  await press(dialog(page), /^Heal/);
  await hasFocus(field(page, "Amount"));
  await close(page);
  await press(page, "Add character");
  await close(page);
  await press(party(page, "Heralds"), "Travel");
  await field(page, "To").selectOption("Elemental Fire");
  for (const way of ["A ley line", "The Ethereal"]) await press(dialog(page), way);
  await holds(field(page, "To"), "Elemental Fire");
  await close(page);
  await pane(page, "Actions");
  await press(page, "Undo game session 1");
  await says(dialog(page).getByRole("region", { name: "Preview" }), /Taken out[\s\S]*duke/i);
  await close(page);

  await openView(page, "Planes");
  const terms = await stored("site-set Vent");
  await page.getByLabel("May breach").click();
  await says(page.locator(".toasts"), "no longer a candidate");
  await page.getByLabel("May breach").click();
  await expect.poll(() => stored("site-set Vent"), { timeout: 30_000 }).toEqual(terms);

  await openView(page, "Campaign");
  await page.getByLabel("Wind chance").fill("500");
  await page.keyboard.press("Enter");
  await says(dialog(page).getByRole("alert"), "500");
  await close(page);
  await holds(page.getByLabel("Wind chance"), "5");

  const recap = page.getByRole("region", { name: "Recap" });
  await press(recap, "Write the recap");
  await holds(recap.locator("textarea"), expect.stringContaining("devil"));
  await recap.getByLabel("Players", { exact: true }).check();
  expect(await recap.getByRole("button", { name: "Download" }).count()).toBe(0);
  await press(recap, "Write the recap");
  const [file] = await Promise.all([page.waitForEvent("download"), press(recap, "Download")]);
  expect(file.suggestedFilename()).toBe("recap-for-players.md");
  expect(readFileSync(await file.path(), "utf8")).not.toContain("devil");
  await page.keyboard.press("[");
  await says(recap, "You are looking at the past");

  await page.evaluate(() => {
    history.replaceState(null, "", "?campaign=Other");
    history.pushState(null, "", "?campaign=Veil");
  });
  await typeLine(page, "character add");
  await page.goBack();
  await closed(page);
});

browserTest(
  "a first party lands whole or not at all, and a lost roll does not swallow the next",
  async () => {
    const { cli, server } = await served("init Veil");
    const page = await visit(server.link, SIZE);
    const cell = (row, label) => page.getByRole("group", { name: `Character ${row}` }).getByLabel(label);
    const names = async () => (await cli.json("state")).characters.map(({ name }) => name);
    await page.getByLabel("Party name").fill("Heralds");
    await cell(1, "Name").fill("Isla");
    await cell(1, "Save versus magic").fill("8");
    await cell(2, "Level").fill("500");
    await press(page, "Form the party");
    await hasFocus(cell(2, "Name"));
    await cell(2, "Name").fill(`Bram "the Bold" O'Dell`);
    await press(page, "Form the party");
    await says(page.getByRole("alert"), /Character 2: .*Level/i);
    expect(await names()).toEqual([]);

    await openView(page, "Campaign");
    await cli.prepare(["character add Odo", "party add Wardens Odo"]);
    await says(page.locator("main"), "Wardens");
    await openView(page, "Play");
    await cell(1, "Name").fill("Ilsa");
    await cell(2, "Level").fill("5");
    await press(page, "Form the party");
    await press(dialog(page), "Close");
    expect(await names()).toEqual(["Odo", "Ilsa", `Bram "the Bold" O'Dell`]);

    const loseAnswer = async () => {
      const waits = page.locator("html.is-waiting").waitFor();
      await page.route(
        "**/commands/roll*",
        (route) =>
          route
            .fetch()
            .then(() => waits)
            .then(() => route.abort()),
        { times: 1 },
      );
      await press(page, "Roll d20");
      await says(page.getByRole("alert"), "cannot be reached");
    };
    const rollsAfter = async (button) => {
      await press(page, button);
      await page.getByRole("alert").waitFor({ state: "detached" });
      return (await cli.json("rolls")).count;
    };
    await loseAnswer();
    expect(await rollsAfter("Try that d20 again")).toBe(1);
    await loseAnswer();
    expect(await rollsAfter("Roll d20")).toBe(3);
  },
);
