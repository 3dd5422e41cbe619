import { expect } from "vitest";
import { CINDER_NOTES, ON_CINDERFALL } from "../support/hazards.ts";
import { HERALDS } from "../support/heralds.ts";
import { browserTest, dialog, openView, party, press, says, served, story, visit } from "./support.ts";

browserTest("a DM's notes become a plane's hazards, and a week there is forecast and played", async () => {
  const { cli, server } = await served("init Veil --seed cinders", ...HERALDS, ...ON_CINDERFALL);
  const page = await visit(server.link);
  await openView(page, "Reference");
  await press(page, "Tables");
  await press(page, "Import or paste a table");
  await dialog(page).getByLabel("Paste a table").fill(CINDER_NOTES);
  await says(dialog(page).getByRole("region", { name: "Preview" }), "save breath half; damage 2d6");
  await press(dialog(page), "Import table");

  const leaf = page.getByRole("region", { name: "Page" });
  await leaf.getByLabel("Effect for 5").fill("lsot 1 hour");
  await page.keyboard.press("Enter");
  await says(leaf.getByRole("alert"), /Row 5 .* Did you mean .lost/);
  await leaf.getByLabel("Effect for 5").fill("lost 1 hour");
  await page.keyboard.press("Enter");
  await says(leaf.getByRole("status"), "effect: lost 1 hour");

  await press(leaf, "Make it a hazard");
  await dialog(page).getByLabel("Plane").selectOption("Cinderfall");
  await dialog(page).getByLabel("Chance").fill("100");
  await dialog(page).getByLabel("Every").fill("4h");
  await page.keyboard.press("Enter");
  await says(leaf, "A hazard of Cinderfall");

  await openView(page, "Play");
  await press(party(page, "Heralds"), "Advance");
  await press(dialog(page), "1 week");
  await dialog(page).getByText("Encounters to expect").waitFor({ timeout: 120_000 });
  await says(
    dialog(page),
    /Thrown to Elemental Fire[\s\S]*Ilsa is stunned|Ilsa is stunned[\s\S]*Thrown to Elemental Fire/,
  );
  await press(dialog(page), "Advance");
  await says(
    story(page),
    /The ground burns away[\s\S]*Ilsa takes \d+ damage[\s\S]*Ilsa is stunned[\s\S]*now on Elemental Fire/,
  );
  expect((await cli.json("state")).parties).toMatchObject([
    { plane: "Elemental Fire", date: "Day 8, 00:00" },
  ]);
});
