import { expect } from "vitest";
import { HERALDS } from "../support/heralds.ts";
import { browserTest, dialog, openView, PHONE, party, press, says, served, story, visit } from "./support.ts";

browserTest("a DM awards spoils, and a player on a phone drinks a potion and packs another", async () => {
  const { cli, server } = await served("init Veil", ...HERALDS, "damage Bram 20", "item add Ilsa Staff");
  const { token } = await cli.json("invite Pat --role player");
  await cli.run("character set Bram --player Pat");
  const dm = await visit(server.link);
  const player = await visit(server.link.replace(server.token, token), PHONE);
  const [dmCard, card] = [party(dm, "Heralds"), party(player, "Heralds")];

  await dmCard.getByText("Belongings").click();
  await press(dmCard, "Award");
  await dialog(dm).getByLabel("Experience points").fill("3000");
  await dialog(dm).getByLabel("Coins").fill("1,200 gp, 30 SP");
  await dm.keyboard.press("Enter");
  await press(player.getByRole("group", { name: "Show" }), "Parties");
  await says(card, "Belongings: 1,200 gp and 30 sp");

  await card.getByText("Belongings").click();
  await says(card, /Bram 1,500 xp/);
  expect(await card.getByRole("group", { name: "Staff" }).getByRole("button").count()).toBe(0);
  await press(card, "Add item");
  await dialog(player).getByLabel("Name").fill("Potion of Healing");
  await dialog(player).getByLabel("Quantity").fill("3");
  await player.keyboard.press("Enter");

  const potions = card.getByRole("group", { name: "Potion of Healing" });
  await press(potions, "Use");
  await dialog(player).getByLabel("Amount").fill("7");
  await player.keyboard.press("Enter");
  await says(story(dm), "Potion of Healing is used up. Bram has 2 left");
  await says(card, "67/80");

  await press(potions, "Give");
  await dialog(player).getByLabel("To", { exact: true }).selectOption("Heralds");
  await dialog(player).getByLabel("Quantity").fill("1");
  await player.keyboard.press("Enter");
  await says(dmCard, /Pack\s+Potion of Healing/);
  expect(await player.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);

  await openView(dm, "Campaign");
  await says(
    dm.getByRole("listitem").filter({ hasText: "Fighter 12" }),
    /Experience points\s+1,?500.*Potion of Healing/s,
  );
});
