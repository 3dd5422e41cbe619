import { expect } from "vitest";
import { HERALDS } from "../support/heralds.ts";
import { browserTest, dialog, openView, press, says, served, story, typeLine, visit } from "./support.ts";

async function submit(page) {
  await dialog(page).locator("button.primary").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

browserTest("the console does what was meant, once", async () => {
  const { cli, server } = await served("init Veil --seed intent", ...HERALDS, "session start");
  const page = await visit(server.link);
  const given = async () =>
    (await cli.json("log --type CommandGiven")).events.slice(4).map(({ data }) => data.said);

  // The second click comes after the first has been answered.
  await page.getByRole("button", { name: "Roll d8" }).click();
  await says(story(page), "d8");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  await typeLine(page, "damage Bram");
  await dialog(page).getByLabel("Character").selectOption("Ilsa");
  await page.mouse.click(2, 2);
  expect(await dialog(page).getByLabel("Character").inputValue()).toBe("Ilsa");
  await press(dialog(page), "Close");
  await typeLine(page, "damage Bram");
  await dialog(page).getByLabel("Amount").fill("7");
  await submit(page);

  for (const line of [
    "note the duke is a devil --secret",
    "roll 2d6+3 for the guards' morale",
    "advance 3 days",
  ]) {
    await typeLine(page, line);
    await submit(page);
  }
  expect(await given()).toEqual([
    "roll d8",
    "damage Bram 7",
    'note "the duke is a devil" --secret',
    `roll 2d6+3 --for "the guards' morale"`,
    'advance "3 days"',
  ]);

  await openView(page, "Timelines");
  await cli.run("site add Vent --candidate --chance 100");
  await typeLine(page, "advance to Day 20 --stop");
  await submit(page);
  await says(page.locator(".toasts"), /breach[\s\S]*The campaign moves on/);

  await press(page, "Undo a game session");
  await says(dialog(page).getByRole("region", { name: "Preview" }), /Taken out[\s\S]*Roll d8/i);
  await dialog(page).getByLabel("Session").fill("");
  expect(await dialog(page).locator("button.primary").isDisabled()).toBe(true);
});
