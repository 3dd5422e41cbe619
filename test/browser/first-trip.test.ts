import { EventEmitter, once } from "node:events";
import { expect } from "vitest";
import { HERALDS } from "../support/heralds.ts";
import { browserTest, dialog, party, press, says, served, story, typeRoll, visit } from "./support.ts";

browserTest("a new user makes a campaign and a party, travels, runs an encounter and arrives", async () => {
  const { cli, server } = await served();
  const page = await visit(server.link);
  await page.getByLabel("Name").fill("Sundered Veil");
  await press(page, "Start the campaign");
  expect(page.url()).not.toContain(server.token);

  await page.getByLabel("Party name").fill("Heralds");
  const leader = page.getByRole("group", { name: "Character 1" });
  await leader.getByLabel("Name").fill("Ilsa");
  await leader.getByLabel("Intelligence").fill("17");
  await leader.getByLabel("Save versus magic").fill("8");
  await press(page, "Form the party");

  await dialog(page).getByLabel("To", { exact: true }).selectOption("Elysium");
  await says(page.getByRole("region", { name: "The odds" }), /Arrives\s+9\d(\.\d)?%/);
  await page.keyboard.press("Escape");
  await page.getByLabel("Ask me for real dice").check();
  await press(party(page, "Heralds"), "Travel");
  expect(await dialog(page).getByLabel("To", { exact: true }).inputValue()).toBe("Elysium");
  await press(dialog(page), "Set out");

  await typeRoll(page, /hours|length/i, "");
  await typeRoll(page, /encounter/i, "21");
  await says(dialog(page).getByRole("alert"), "21");
  await typeRoll(page, /encounter/i, "1");
  await press(dialog(page), "Engine rolls the rest");

  const encounter = page.getByRole("region", { name: "Encounter for Heralds" });
  await encounter.waitFor();
  await says(story(page), "d20 → 1,");
  const { rolls } = await cli.json("rolls --source physical");
  expect(rolls).toMatchObject([{ purpose: "encounter-check", faces: [1] }]);

  await press(encounter, "Show players");
  await dialog(page).getByLabel("Describe it as").fill("shapes in the silver");
  await page.keyboard.press("Enter");
  await says(encounter, "The players see: shapes in the silver");

  // Calm checks from here on, so that the party arrives whatever the engine would have rolled.
  await press(encounter, "Continue");
  await typeRoll(page, "Encounter check", "20");
  await typeRoll(page, "Psychic Wind check", "90");
  await typeRoll(page, "Encounter check", "20");
  await says(story(page), "The Heralds arrive on Elysium");
  await says(party(page, "Heralds"), "Elysium");
});

browserTest("the scrubber shows the past, and the address and the back button keep it", async () => {
  const { server } = await served("init Veil", ...HERALDS, "slay Bram");
  const page = await visit(server.link);
  await says(party(page, "Heralds"), "Dead");

  await page.getByLabel("Moment in history").press("ArrowLeft");
  await says(party(page, "Heralds"), "80/80");
  await says(page.getByRole("region", { name: "Notices" }), "This is the past");
  expect(await page.getByLabel("Dice to roll").count()).toBe(0);

  await page.reload();
  await says(party(page, "Heralds"), "80/80");
  await page.goBack();
  await says(party(page, "Heralds"), "Dead");

  await page.getByLabel("Moment in history").fill("2");
  await party(page, "Heralds").waitFor({ state: "hidden" });
  await press(page, "Replay");
  await says(party(page, "Heralds"), "Dead");
  await page.getByLabel("Dice to roll").waitFor();
});

browserTest("the palette opens any command's form, and a refusal keeps what was typed", async () => {
  const { cli, server } = await served("init Veil", ...HERALDS);
  const page = await visit(server.link);
  await party(page, "Heralds").waitFor();
  const searches: string[] = [];
  page.on("request", (sent) => sent.url().includes("/search?") && searches.push(sent.url()));

  // The line is typed and entered before the list of campaigns and the catalogue have come.
  const gate = new EventEmitter();
  const opened = once(gate, "open");
  await page.route(/\/catalogue|\/campaign-list/, (route) => opened.then(() => route.continue()));
  await Promise.all([page.waitForRequest(/\/campaign-list/), page.reload()]);
  await page.keyboard.press("Control+k");
  await page.getByLabel("Find a command").fill("damage Bram lots");
  await page.keyboard.press("Enter");
  await says(dialog(page), "Loading the commands");
  gate.emit("open");
  await press(dialog(page), "Damage");
  await says(dialog(page).getByRole("alert"), "lots");
  expect(await dialog(page).getByLabel("Character").inputValue()).toBe("Bram");
  await dialog(page).getByLabel("Amount").fill("12");
  await page.keyboard.press("Enter");
  await says(party(page, "Heralds"), "68/80");
  expect(searches).toEqual([]);

  // Once it is closed, it asks nothing more after an event.
  await page.keyboard.press("Control+k");
  await page.getByLabel("Find a command").fill("ravens");
  await says(dialog(page), "nothing in the story");
  await page.getByLabel("Find a command").fill("ravens fly");
  await page.keyboard.press("Escape");
  await page.locator("sc-palette").waitFor({ state: "detached" });
  const asked = searches.length;
  await cli.run("heal Bram 2");
  await says(party(page, "Heralds"), "70/80");
  await cli.run("heal Bram 1");
  await says(party(page, "Heralds"), "71/80");
  expect([asked > 0, searches.length]).toEqual([true, asked]);
});

browserTest(
  "what is typed straight after a key for the dice or a note goes into it, from any view",
  async () => {
    const { server } = await served("init Veil", ...HERALDS);
    const page = await visit(server.link);
    await party(page, "Heralds").waitFor();

    await page.keyboard.type("4r2d6+3 for morale\n");
    await says(story(page), /morale.*2d6\+3/s);
    await page.keyboard.press("Escape");
    await page.keyboard.type("n12 ravens at the gate");
    await press(dialog(page), "Add to the log");
    await says(story(page), "12 ravens at the gate");
  },
);
