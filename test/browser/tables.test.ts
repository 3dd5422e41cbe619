import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { HERALDS } from "../support/heralds.ts";
import { openService } from "../support/service.ts";
import {
  browserTest,
  dialog,
  openLine,
  openView,
  PHONE,
  party,
  press,
  roll,
  says,
  served,
  story,
  typeRoll,
  visit,
} from "./support.ts";

const preview = (page: Page) => dialog(page).getByRole("region", { name: "Preview" });

/** The owner runs the Heralds, in which Pat plays Ilsa, and Sam runs the Wardens. */
async function twoTables(...lines: string[]) {
  const { cli, server } = await served("init Veil --seed tables", ...HERALDS);
  const service = openService(cli.database);
  onTestFinished(() => service.close());
  const give = (line: string, actorName?: string) => service.send(line, { actorName });
  const linkFor = async (name: string, role: string) =>
    `${server.url}/#token=${(await give(`invite ${name} --role ${role}`)).token}`;
  const links = { owner: server.link, sam: await linkFor("Sam", "dm"), pat: await linkFor("Pat", "player") };
  const wardens = ["character add Tam --hp 9", "party add Wardens Tam", "party set Wardens --dm Sam"];
  for (const line of ["character set Ilsa --player Pat", ...wardens, ...lines]) await give(line);
  return { give, links };
}

browserTest("open forms, addresses and quoted refs keep their event when another DM retells", async () => {
  const { give, links } = await twoTables();
  const samsNotes = [];
  for (const text of ["one", "two", "three"]) samsNotes.push((await give(`note ${text}`, "Sam")).story[0]);
  const samUndoes = () => give(`undo ${samsNotes.shift().ref}`, "Sam");
  const [alpha] = (await give("note Alpha")).story;
  for (const line of ["note Beta", `note "See ${alpha.ref}."`, "note Gamma"]) await give(line);
  const page = await visit(links.owner);

  await says(await openLine(page, /Alpha/), alpha.ref);
  await press(await openLine(page, /Alpha/), "Correct");
  await dialog(page).getByLabel("Text").fill("Omega");
  await samUndoes();
  await press(dialog(page), "Correct");
  await says(story(page), /Omega[\s\S]*Beta/);
  await says(dialog(page), "How the story changed");
  await page.keyboard.press("Escape");

  await press(page.getByRole("region", { name: "Actions" }), "Undo");
  await says(preview(page), /Taken out\s+Note Gamma/i);
  await samUndoes();
  await give("note Delta");
  await says(story(page), "Delta");
  await press(dialog(page), "Undo");
  await says(story(page), /^(?![\s\S]*Gamma)[\s\S]*Delta/);

  const current = story(page).locator(".current");
  await (await openLine(page, /See e-/)).getByRole("link", { name: `Go to ${alpha.ref}` }).click();
  await says(current, "Omega");

  // An address with a number is read once, and then holds the ref.
  const numbered = new URL(page.url());
  numbered.searchParams.set("at", String(await current.getAttribute("data-seq")));
  await page.goto(numbered.href);
  await expect.poll(() => page.url(), { timeout: 30_000 }).toContain(`at=${alpha.ref}`);
  await samUndoes();
  await says(story(page), /^(?![\s\S]*three)/);
  await says(current, "Omega");
});

browserTest("a DM inserts, takes away and brings back, and the players are told why", async () => {
  const { links } = await twoTables("note POISON --secret", "advance 2d --party Heralds", "note Dawn");
  const [page, player] = [await visit(links.owner), await visit(links.pat, PHONE)];
  await says(story(player), "Dawn");

  await press(await openLine(page, /POISON/), "Correct");
  await dialog(page).getByLabel("Secret").uncheck();
  await says(preview(page), /POISON\s+The players will now read it/);
  await page.keyboard.press("Escape");

  await page.getByLabel("Ask me for real dice").check();
  await press(await openLine(page, /Dawn/), "Insert before");
  await dialog(page).getByRole("combobox").fill("damage Bram 1d6");
  await page.keyboard.press("Enter");
  await dialog(page).getByLabel("Reason").fill("The trap was forgotten");
  await says(preview(page), /Put in\s+Damage Bram 1d6\s+The rest waits on dice/i);
  await press(dialog(page), "Insert");
  await typeRoll(page, /^Damage/, "4");
  await says(player.locator(".toasts"), "The trap was forgotten");
  await says(story(player), /Bram takes 4[\s\S]*Dawn/);

  await press(await openLine(page, /Bram takes 4/), "Correct");
  await dialog(page).getByLabel("Amount").fill("1d20");
  await press(dialog(page), "Correct");
  await says(dialog(page), /^(?![\s\S]*new:)[\s\S]*Roll d20/);
  await typeRoll(page, /^Damage/, "17");
  await says(dialog(page), "How the story changed");
  await page.keyboard.press("Escape");
  await says(party(page, "Heralds"), "63/80");

  // With no party, the days pass at Sam's table too.
  await press(await openLine(page, /reach Day 3/), "Correct");
  await dialog(page).getByLabel("Party", { exact: true }).selectOption("");
  await says(preview(page), /It reaches the tables? of .*Sam/);
  await dialog(page).getByLabel("As a new timeline").fill("slower");
  await press(dialog(page), "Correct");
  const worlds = page.getByRole("region", { name: "Two worlds" });
  await says(worlds, /Wardens\s+Day 3[\s\S]*Wardens\s+Day 1/);

  await openView(page, "Play");
  await press(await openLine(page, /POISON/), "Rewind to here");
  await press(dialog(page), "Rewind");
  await says(dialog(page), /Are you sure[\s\S]*table of Sam/);
  await press(page, "Go ahead");
  await says(party(page, "Heralds"), "80/80");
  await openView(page, "Timelines");
  await press(page, /^abandoned/);
  await press(worlds, "Bring it back");
  await says(dialog(page), /Bring abandoned\S* back to slower/);
  await press(dialog(page), "Bring it back");
  await press(page, "Go ahead");
  await openView(page, "Play");
  await says(party(page, "Wardens"), "Day 3");
  await press(player, "Parties");
  await says(party(player, "Wardens"), "Day 1");
});

browserTest("each table keeps its own story, and a player can check theirs", async () => {
  const { give, links } = await twoTables("session start Opening", "note HERALDIC", "damage Ilsa 3");
  const { receipt } = await give("session end");
  const page = await visit(links.sam);
  const filter = (by: string, choice: string) => page.getByLabel(`Filter by ${by}`).selectOption(choice);
  await says(page.getByRole("region", { name: "Parties" }), /^Wardens[\s\S]*Run by Sam[\s\S]*Heralds/);
  await press(page.getByRole("region", { name: "Actions" }), "Undo");
  await says(dialog(page).getByRole("alert"), "You have given no command");
  await page.keyboard.press("Escape");

  await give("note LATER");
  await give("damage Tam 2");
  await says(story(page), /^(?![\s\S]*(HERALDIC|LATER))[\s\S]*Tam takes 2/);
  await press(page, "Everything");
  await says(story(page), /HERALDIC[\s\S]*LATER[\s\S]*Tam takes 2/);
  await filter("game session", "1");
  await says(story(page), /^(?![\s\S]*LATER)[\s\S]*HERALDIC/);
  await filter("character", "Ilsa");
  await says(story(page), /^(?![\s\S]*HERALDIC)[\s\S]*Ilsa takes 3/);
  await press(page, "My table");
  await filter("party", "Heralds");
  await page.reload();
  await says(story(page), /^(?![\s\S]*Tam takes)[\s\S]*HERALDIC/);
  await roll(page, "d6 for weather");
  await says(story(page), "Sam rolls for weather");
  expect(JSON.stringify((await give("log --party Wardens")).story)).not.toContain("weather");

  await press(party(page, "Wardens"), "Advance");
  await press(dialog(page), "1 day");
  await dialog(page).getByLabel("Party").selectOption("");
  await page.getByRole("dialog").getByRole("button", { name: "Advance" }).click();
  await says(dialog(page), /other DMs too: Heralds/);
  await press(dialog(page), "Cancel");
  await page.keyboard.press("Escape");

  await openView(page, "Campaign");
  const sheet = page.getByRole("listitem").filter({ has: page.getByRole("heading", { name: "Bram" }) });
  await press(sheet, "Edit");
  await dialog(page).getByLabel("Class", { exact: true }).fill("");
  const players = dialog(page).getByLabel("Player", { exact: true });
  await says(players, /Sam\s+Pat/);
  await players.selectOption("Someone else…");
  await dialog(page).getByLabel("Player's name").fill("Patt");
  await press(dialog(page), "Save");
  await says(dialog(page), "Patt is not a member");
  await press(dialog(page), "Go ahead");
  await says(sheet, /^(?![\s\S]*Fighter)[\s\S]*played by Patt/i);
  await press(page, "All commands");
  await dialog(page).getByRole("combobox").fill("character set Bram");
  await page.keyboard.press("Enter");
  await dialog(page).getByLabel("System shock").fill("");
  await press(dialog(page), "Save");
  await says(sheet, /^(?![\s\S]*System shock)/);

  await give("option set players-see own-parties");
  const player = await visit(links.pat, PHONE);
  await says(story(player), /^(?![\s\S]*Tam)[\s\S]*HERALDIC/);
  await give("timeline rename main canon");
  await expect.poll(() => player.url(), { timeout: 30_000 }).toContain("timeline=canon");
  await roll(player, "d20 for luck");
  await says(story(player), "Pat rolls for luck");
  await press(await openLine(player, /Ilsa takes 3/), "Why?");
  await says(dialog(player), /Ilsa takes 3[\s\S]*Only the DMs see its words/);
  await player.keyboard.press("Escape");
  await openView(player, "Audit");
  await press(player, "Receipts");
  await press(dialog(player), "Show receipt");
  expect(await player.getByRole("textbox", { name: "Receipt" }).inputValue()).toBe(receipt);
  await press(dialog(player), "Done");
  await press(player.getByRole("dialog", { name: "Receipts" }), "Close");
  await press(player, "Check a receipt");
  await dialog(player).getByLabel("Receipt").fill(receipt);
  await press(dialog(player), "Check");
  await says(dialog(player).locator(".answer"), /game session 1/i);
});
