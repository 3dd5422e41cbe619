import { expect } from "vitest";
import { discordStandIn, TOKEN } from "../support/discord.ts";
import { HERALDS } from "../support/heralds.ts";
import {
  browserTest,
  dialog,
  openView,
  party,
  press,
  says,
  served,
  story,
  typeLine,
  visit,
} from "./support.ts";

browserTest("Ctrl-K opens the story where words are found, and the console manages Discord", async () => {
  const { server } = await served(
    "init Veil",
    ...HERALDS,
    "session start",
    "note 'We met the Githyanki'",
    "advance 3d",
  );
  const [page, discord] = [await visit(server.link), await discordStandIn()];
  await party(page, "Heralds").waitFor();
  const line = page.getByRole("combobox", { name: "Find a command" });

  await typeLine(page, "damage 7 Bram");
  expect(await dialog(page).getByLabel("Amount").inputValue()).toBe("7");
  await page.keyboard.press("Escape");
  await typeLine(page, "calendar set 4 Thaw");
  expect(await dialog(page).getByLabel("Today", { exact: true }).inputValue()).toBe("4 Thaw");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+k");
  await page.keyboard.type("note Ravens");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+k");
  expect(await line.inputValue()).toBe("note Ravens");

  await page.keyboard.type("gíthy");
  await says(dialog(page), /We met the Githyanki\s+Day 1, 00:00 · Heralds · Game session 1/);
  await page.keyboard.press("Enter");
  await says(page.getByRole("region", { name: "Notices" }), "This is the past: Day 1");
  await says(story(page).locator(".current"), "We met the Githyanki");

  await openView(page, "Campaign");
  const card = page.getByRole("region", { name: "Discord" });
  discord.answers.push({ status: 404 });
  await press(card, "Add a webhook");
  await dialog(page).getByLabel("Webhook address").fill(discord.url);
  await page.keyboard.press("Enter");
  await says(card, /Stopped.*no longer knows this webhook/s);
  expect(await page.content()).not.toContain(TOKEN);
  await openView(page, "Play");
  await press(page, "See the webhooks");
  await press(card, "Remove");
  await press(dialog(page), "Remove");
  await says(card, "With a channel's webhook");
});
