import { expect } from "vitest";
import { HERALDS } from "../support/heralds.ts";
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
  settled,
  story,
  VIEWS,
  visit,
} from "./support.ts";

browserTest("two DMs and a player see each other's actions live, and the player sees no secret", async () => {
  const { cli, server } = await served("init Veil", ...HERALDS);
  const owner = await visit(server.link);
  const invite = async (name: string, role: string) => {
    await press(owner, "Invite");
    await dialog(owner).getByLabel("Name").fill(name);
    await dialog(owner).getByLabel("Role").selectOption(role);
    await press(dialog(owner), "Make their link");
    const link = await owner.getByLabel("Link", { exact: true }).inputValue();
    await press(dialog(owner), "Done");
    return link;
  };
  await openView(owner, "Campaign");
  const second = await visit(await invite("Second DM", "DM"));
  const player = await visit(await invite("Player One", "Player"), PHONE);
  const received: Promise<string>[] = [];
  player.on("requestfinished", (sent) =>
    received.push(
      sent
        .response()
        .then((reply) => reply?.text() ?? "")
        .catch(() => ""),
    ),
  );
  await openView(owner, "Play");
  await says(owner.getByRole("banner"), "3 online");

  await second.getByLabel("Secret").check();
  await roll(second, "d20 for the AMBUSH");
  await says(story(owner), "Second DM rolls for the AMBUSH");
  await cli.run(["encounter", "replace", "Heralds", "--description", "the TRAITOR abbot"]);
  await says(second.getByRole("region", { name: "Encounter for Heralds" }), "TRAITOR");
  await press(owner, "Show players");
  await dialog(owner).getByLabel("Describe it as").fill("a hooded monk");
  await press(dialog(owner), "Show players");
  await says(player.getByRole("region", { name: "Encounter for Heralds" }), "A hooded monk");

  await roll(player, "d6 for initiative");
  for (const page of [owner, second, player]) await says(story(page), "Player One rolls for initiative");

  // Taking out someone else's work is confirmed first, and the others are told who did it.
  await press(await openLine(second, /The Heralds form/), "Rewind to here");
  await press(dialog(second), "Rewind");
  await press(second, "Go ahead");
  await says(player.locator(".toasts"), /Second DM: .*main/);

  for (const view of VIEWS) {
    await openView(player, view);
    await settled(player);
    expect(await player.locator("main").innerText()).not.toMatch(/AMBUSH|TRAITOR/);
  }
  const everything = (await Promise.all(received)).join("");
  expect(everything).toContain("a hooded monk");
  expect(everything).not.toMatch(/AMBUSH|TRAITOR/);

  await cli.run(["revoke", "Player One"]);
  await says(player.locator("main"), "Come in with your link");
  await says(player.getByRole("alert"), "Your link to Veil no longer works");
  await player.reload();
  await says(player.getByRole("alert"), "Your link to Veil no longer works");
});

browserTest(
  "an owner stays signed in on replacing their link, and is asked before becoming a player",
  async () => {
    const { cli, server } = await served("init Veil", ...HERALDS, "note POISON --secret");
    const linkFrom = async (line: string) => `${server.url}/#token=${(await cli.json(line)).token}`;
    const [own, players] = [await linkFrom("link"), await linkFrom("invite Pat --role player")];
    const page = await visit(own, PHONE);
    await openView(page, "Campaign");
    await press(page.getByRole("listitem").filter({ hasText: "(you)" }), "New link");
    await dialog(page).locator("button.primary").click();
    await page.getByLabel("Link", { exact: true }).waitFor();
    await press(dialog(page), "Done");
    await openView(page, "Play");
    await cli.run("note VENOM --secret");
    await says(story(page), "VENOM");

    await page.goto(own);
    await press(page, "Stay signed in as before");
    await says(story(page), "POISON");

    await page.goto(players);
    await says(dialog(page), /you become Pat, a player/);
    await press(dialog(page), "Cancel");
    await says(story(page), "POISON");
    await page.goto(players);
    await press(dialog(page), "Go ahead");
    await says(story(page), /^(?![\s\S]*POISON)[\s\S]*The Heralds form/);

    // Each tab names its own campaign, whichever was opened last.
    await page.goto(server.link);
    await says(story(page), "POISON");
    await cli.run("init Other");
    const other = await page.context().newPage();
    await other.goto(`${server.url}/?campaign=Other`);
    await other.getByRole("banner").waitFor();
    await cli.run("link --operator");
    await Promise.all([page.reload(), other.reload()]);
    for (const [tab, name] of [
      [page, "Veil"],
      [other, "Other"],
    ] as const) {
      await says(tab.getByRole("alert"), `Your link to ${name} no longer works`);
    }
  },
);

browserTest("a connection that falls silent is shown as lost", async () => {
  const { server } = await served("init Veil", ...HERALDS);
  const page = await visit(server.url, PHONE);
  await page.clock.install();
  await page.goto(server.link);
  await says(page.getByRole("banner"), /\b1$/m);
  const history = page.getByRole("region", { name: "History" });
  server.child.kill("SIGSTOP");
  await page.clock.fastForward(40_000);
  await says(history, "Offline");
  server.child.kill("SIGCONT");
  await says(history, "Live");
});

browserTest("seven tabs in one browser all follow the game", async () => {
  const { cli, server } = await served("init Veil", ...HERALDS);
  const tabs = [await visit(server.link)];
  while (tabs.length < 7) {
    await settled(tabs.at(-1));
    tabs.push(await tabs[0].context().newPage());
    await tabs.at(-1).goto(server.url);
  }
  await cli.run("note Thunder");
  for (const tab of tabs) await says(story(tab), "Thunder");
});

browserTest("a DM can look as a player does, and come back", async () => {
  const { server } = await served("init Veil", ...HERALDS, "note POISON --secret");
  const page = await visit(server.link);
  await says(story(page), "POISON");
  await press(page, "See what the players see");
  await says(story(page), /^(?![\s\S]*POISON)[\s\S]*The Heralds form/);
  await press(page, "Back to the DM's view");
  await says(story(page), "POISON");
});

browserTest("the server restarts mid-evening, and the page recovers with nothing typed lost", async () => {
  const { cli, server } = await served("init Veil", ...HERALDS);
  const page = await visit(server.link);
  const notices = page.getByRole("region", { name: "Notices" });
  await page.getByLabel("Dice to roll").fill("2d6 for morale");
  await press(page, "Note");
  await dialog(page).getByLabel("Text").fill("The bell is cracked.");

  await server.stop("SIGKILL");
  await says(notices, "The connection is lost");
  await press(dialog(page), "Add to the log");
  await says(dialog(page).getByRole("alert"), "cannot be reached");
  await cli.run("damage Bram 5");

  await cli.serve(`--port ${new URL(server.url).port}`);
  await says(party(page, "Heralds"), "75/80");
  await notices.getByRole("alert").waitFor({ state: "hidden" });
  await press(dialog(page), "Add to the log");
  await says(story(page), "The bell is cracked.");
  expect(await page.getByLabel("Dice to roll").inputValue()).toBe("2d6 for morale");
});

browserTest("a command whose answer was lost on the way is not played twice", async () => {
  const { cli, server } = await served("init Veil", ...HERALDS);
  const page = await visit(server.link);
  await page.route("**/commands/roll*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await roll(page, "d20 for luck");
  await says(page.getByRole("alert"), "cannot be reached");
  await page.keyboard.press("Enter");
  await expect.poll(() => page.getByLabel("Dice to roll").inputValue(), { timeout: 30_000 }).toBe("");
  expect((await cli.json("rolls")).count).toBe(1);
});

browserTest("without a link, or with a dead one, the page says so and takes a good one", async () => {
  const { server } = await served("init Veil", ...HERALDS);
  const page = await visit(server.url);
  await page.getByLabel("Your link").fill(`${server.url}/#token=stale`);
  await press(page, "Come in");
  await page.getByRole("alert").waitFor();
  await page.getByLabel("Your link").fill(server.link);
  await press(page, "Come in");
  await party(page, "Heralds").waitFor();

  await page.goto(new URL("?campaign=Veil&timeline=nowhere", server.url).href);
  await says(page.locator("main"), "nowhere");
  await press(page, "Go to the present");
  await party(page, "Heralds").waitFor();
});
