import { expect } from "vitest";
import { openApi, WARDENS } from "../support/api.ts";
import { copyOf, exportOf } from "../support/copies.ts";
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

browserTest("a DM merges a copy's export from Timelines, settles a conflict, and takes it back", async () => {
  const { cli, server } = await served("init Veil --seed merge", ...HERALDS, ...WARDENS);
  const home = openApi(cli.database);
  const laptop = await copyOf(home);
  await laptop.play(["damage Ilsa 10", "damage Odo 6", "note Unwanted"]);
  await home.run("damage Ilsa 1");
  const page = await visit(server.link);
  await openView(page, "Timelines");
  await press(page, "Merge");
  const file = { name: "evening.jsonl", mimeType: "text/plain", buffer: Buffer.from(await exportOf(laptop)) };
  await dialog(page).getByLabel("Or a copy's export").setInputFiles(file);
  await says(dialog(page), /Both sides have played Heralds[\s\S]*1 conflict to settle/);
  expect(await dialog(page).getByRole("button", { name: "Merge", exact: true }).isDisabled()).toBe(true);
  await press(dialog(page), "The other side");
  await says(dialog(page), /Taken out\s+Damage Ilsa 1\b/i);
  await press(dialog(page).getByRole("listitem").filter({ hasText: "Unwanted" }), "Leave out");
  await says(dialog(page), "Put back");
  await press(dialog(page), "Merge");
  await openView(page, "Play");
  await says(party(page, "Heralds"), "31/41");
  expect(JSON.stringify(await home.run("log"))).not.toContain("Unwanted");

  await openView(page, "Timelines");
  await press(page, "Merge");
  await press(dialog(page), "Take back the latest merge");
  await press(dialog(page), "Take it back");
  await openView(page, "Play");
  await says(party(page, "Heralds"), "40/41");
});

browserTest("a merge that is typed into the palette previews what comes in", async () => {
  const { cli, server } = await served("init Veil", ...HERALDS, "branch side");
  await cli.run("note Aside --timeline side");
  const page = await visit(server.link);
  await story(page).waitFor();
  await typeLine(page, "merge side");
  await says(dialog(page).getByRole("region", { name: "Preview" }), "Aside");
});
