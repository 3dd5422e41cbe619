import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { CALENDAR, ROSTER } from "../support/moving-in.ts";
import { browserTest, dialog, openView, party, press, says, served, visit } from "./support.ts";

browserTest(
  "a new campaign takes a chosen roster and a pasted calendar, and gives the roster back",
  async () => {
    const { server } = await served("init Veil");
    const page = await visit(server.link);
    const preview = dialog(page).getByRole("region", { name: "Preview" });

    await press(page, "Import a roster");
    await dialog(page)
      .getByLabel("Or choose a file")
      .setInputFiles({ name: "roster.csv", mimeType: "text/csv", buffer: Buffer.from(ROSTER) });
    await says(preview, /9 to be added[\s\S]*DM notes[\s\S]*Class levels 7\/9/);
    await press(dialog(page), "Import roster");
    await says(party(page, "Wardens"), /Pell/);

    await openView(page, "Campaign");
    await press(page, "Import calendar");
    await dialog(page).getByLabel("Paste a calendar").fill(CALENDAR);
    await says(preview, /Left out: 1 season/);
    await press(dialog(page), "Import calendar");
    await says(page.locator("header .date"), /Wir, 29 Frost 1492 DR/);
    await page.getByRole("img", { name: "Luna: full" }).waitFor();

    await press(page, "Export roster");
    await press(dialog(page), "Show");
    const [download] = await Promise.all([page.waitForEvent("download"), press(dialog(page), "Download")]);
    expect(readFileSync(await download.path(), "utf8")).toMatch(
      /^\ufeffCharacter,Player,Party,.*\nIlsa,Ann,Heralds,/,
    );
  },
);
