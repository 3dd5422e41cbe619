import { join } from "node:path";
import { cancelled } from "@silvercord/core/text";
import { connect } from "@silvercord/server/store/open";
import { expect, onTestFinished } from "vitest";
import { HERALDS } from "../support/heralds.ts";
import {
  browserTest,
  dialog,
  openView,
  press,
  roll,
  says,
  served,
  story,
  typeLine,
  visit,
} from "./support.ts";

const CANCELLED = {
  status: 409,
  json: {
    type: "about:blank",
    title: "Conflict",
    status: 409,
    kind: "conflict",
    detail: cancelled().message,
  },
};

const reportQuarterDone = (page) =>
  page.route("**/api/work/*", (route) => route.fulfill({ json: { done: 1, total: 4 } }));

browserTest("a command that waits can be cancelled with Escape, and by no stray key or click", async () => {
  const { cli, server } = await served("init Veil", ...HERALDS);
  const page = await visit(server.link);
  await story(page).waitFor();
  const { db } = await connect(cli.database);
  onTestFinished(() => db.destroy());
  const holder = await db.startTransaction().execute();

  await roll(page, "d6");
  await says(dialog(page), "Other work may be ahead of it");
  await page.keyboard.press("Space");
  await page.mouse.click(5, 400);
  expect(await page.getByRole("progressbar").isVisible()).toBe(true);
  await page.keyboard.press("Escape");
  await says(page.locator("body"), "It was cancelled");
  await holder.commit().execute();
  expect((await cli.json("rolls")).count).toBe(0);
});

browserTest("a preview ends when it is stopped, or its form changes, is closed or is sent", async () => {
  const { server } = await served("init Veil", ...HERALDS, "note First", "note Second");
  const page = await visit(server.link);
  await story(page).waitFor();
  const isPreview = (sent) => sent.postDataJSON()?.input?.preview === true;
  await page.route("**/commands/undo*", (route) => isPreview(route.request()) || route.continue());
  const givesUp = (act: () => Promise<unknown>) =>
    Promise.all([page.waitForEvent("requestfailed", isPreview), act()]);
  const asks = (act: () => Promise<unknown>) => Promise.all([page.waitForRequest(isPreview), act()]);

  const ids: string[] = [];
  page.on("request", (sent) => isPreview(sent) && ids.push(sent.headers()["work-id"]));
  await reportQuarterDone(page);
  await asks(() => typeLine(page, "undo"));
  expect(await dialog(page).getByRole("progressbar").getAttribute("value")).toBe("0.25");
  const stops = (sent) => sent.method() === "DELETE" && sent.url().endsWith(`/api/work/${ids.at(-1)}`);
  await Promise.all([page.waitForRequest(stops), press(dialog(page), "Stop")]);
  await page.unroute("**/api/work/*");
  await asks(() => givesUp(() => dialog(page).getByLabel("Event", { exact: true }).fill("8")));
  await givesUp(() => page.keyboard.press("Escape"));
  await asks(() => typeLine(page, "undo"));
  const sent = [];
  await page.route("**/commands/undo*", (route) => void sent.push(isPreview(route.request())));
  await givesUp(() => press(dialog(page), "Undo"));
  await page.locator("html.is-waiting").waitFor();
  expect(sent.slice(sent.indexOf(false))).toEqual([false]);
});

browserTest("a stopped preview stays stopped while others play, until it is asked for again", async () => {
  const { cli, server } = await served("init Veil", ...HERALDS, "note First");
  const page = await visit(server.link);
  await story(page).waitFor();
  const asked = [];
  await reportQuarterDone(page);
  await page.route("**/commands/undo*", (route) => void asked.push(route));
  await typeLine(page, "undo");
  await press(dialog(page), "Stop");
  await asked.at(-1).fulfill(CANCELLED);
  await says(dialog(page), "“Undo” was stopped");
  await page.unroute("**/commands/undo*");
  await cli.prepare(["note Second"]);
  await says(story(page), "Second");
  expect(await dialog(page).innerText()).toContain("was stopped");
  await press(dialog(page), "Start again");
  await says(dialog(page), "Note Second");
  expect(await dialog(page).innerText()).not.toContain("stopped");
});

browserTest("a long query, download or import shows how far it has come, and can be ended", async () => {
  const { server } = await served("init Veil", ...HERALDS, "roll d6", "branch other");
  const page = await visit(server.link);
  await story(page).waitFor();
  await reportQuarterDone(page);
  /** Leaves the request that an act makes unanswered, and waits for the bar. */
  const held = async (address: RegExp, act: () => Promise<unknown>) => {
    await page.route(address, () => {}, { times: 1 });
    const [sent] = await Promise.all([page.waitForRequest(address), act()]);
    expect(await page.getByRole("progressbar").getAttribute("value")).toBe("0.25");
    const cancels = (other) =>
      other.method() === "DELETE" && other.url().endsWith(`/api/work/${sent.headers()["work-id"]}`);
    return {
      isCancelledBy: (act) => Promise.all([page.waitForRequest(cancels), act()]),
      isGivenUpBy: (act) =>
        Promise.all([page.waitForEvent("requestfailed", (other) => other === sent), act()]),
    };
  };

  const verifying = await held(/queries\/verify/, () => openView(page, "Audit"));
  await verifying.isCancelledBy(() => press(page, "Stop"));
  await verifying.isGivenUpBy(() => openView(page, "Play"));
  const comparing = await held(/queries\/diff/, () => openView(page, "Timelines"));
  await comparing.isGivenUpBy(() => openView(page, "Audit"));
  const downloading = await held(/csv=true/, () => press(page, "Download for a spreadsheet"));
  await downloading.isCancelledBy(() => page.keyboard.press("Escape"));

  await page.keyboard.press("Control+k");
  const searching = await held(/queries\/search/, () => dialog(page).getByRole("combobox").fill("githyanki"));
  await searching.isGivenUpBy(() => page.keyboard.press("Escape"));

  await openView(page, "Campaign");
  await press(page, "Import a campaign");
  await page
    .getByLabel("An exported campaign")
    .setInputFiles({ name: "veil.jsonl", mimeType: "text/plain", buffer: Buffer.from("{}") });
  const importing = await held(/api\/import/, () => press(dialog(page), "Import"));
  await importing.isCancelledBy(() => press(dialog(page), "Cancel"));
});

browserTest(
  "a form's long answer is cut short, and is asked for again by its button but not by others' play",
  async () => {
    const { cli, server } = await served("init Veil", ...HERALDS);
    const page = await visit(server.link);
    await story(page).waitFor();
    const asked = [];
    await reportQuarterDone(page);
    await page.route("**/queries/verify*", (route) => void asked.push(route));
    await typeLine(page, "verify");
    await press(dialog(page), "Show");
    await press(dialog(page), "Stop");
    await asked[0].fulfill(CANCELLED);
    await says(page.locator(":focus"), "Start again");
    await press(dialog(page), "Show");
    await dialog(page).getByRole("progressbar").waitFor();
    const rows = Array.from({ length: 10_002 }, (_, index) => [String(index)]);
    await asked[1].fulfill({ json: { answer: {}, blocks: [{ kind: "table", head: ["Line"], rows }] } });
    await says(page.locator("dialog .answer"), /the last 10,000 of 10,002 lines[^\n]*\s+Line\s+2\n/i);
    await cli.prepare(["note Meanwhile"]);
    await says(page.locator("main"), "Meanwhile");
    expect(asked).toHaveLength(2);
  },
);

browserTest("a query that the server gave up is asked again when somebody plays", async () => {
  const { cli, server } = await served("init Veil", ...HERALDS);
  const page = await visit(server.link);
  await story(page).waitFor();
  await page.route("**/queries/story*", (route) => route.fulfill(CANCELLED), { times: 1 });
  await cli.prepare(["note First"]);
  await says(page.locator("main"), "It was cancelled");
  await cli.prepare(["note Second"]);
  await says(story(page), "Second");
});

browserTest("an import that is cancelled while its file is on the way writes nothing", async () => {
  const { cli, server } = await served("demo");
  const page = await visit(server.link);
  await openView(page, "Campaign");
  await press(page, "Import a campaign");
  await cli.run("export veil.jsonl");
  await page.getByLabel("An exported campaign").setInputFiles(join(cli.folder, "veil.jsonl"));
  await dialog(page).getByLabel("Name").fill("Late");
  const network = await page.context().newCDPSession(page);
  const throttled = (uploadThroughput: number) =>
    network.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    });
  await throttled(20_000);
  await press(dialog(page), "Import");
  await press(page.getByRole("dialog", { name: "Importing" }), "Cancel");
  await says(dialog(page), "It was cancelled");
  await throttled(-1);
  await press(dialog(page), "Import");
  await says(page.getByRole("banner"), "Late");
});
