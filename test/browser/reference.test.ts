import { expect } from "vitest";
import { browserTest, dialog, openView, party, press, says, served, story, VIEWS, visit } from "./support.ts";

const HTML = "<img src=x onerror=alert(1)><b>Bold</b>";

browserTest("a table is pasted in, previewed, edited in place and rolled", async () => {
  const { cli, server } = await served("init Veil");
  const page = await visit(server.link);
  await openView(page, "Reference");
  await press(page, "Tables");
  await press(page, "Import or paste a table");
  await dialog(page)
    .getByLabel("Paste a table")
    .fill("Astral omens\n1–2 A falling star\n3–4 A distant bell\n5–6 Silence");
  await says(dialog(page).getByRole("region", { name: "Preview" }), /1d6 · 3 rows[\s\S]*A distant bell/i);
  await press(dialog(page), "Import table");

  const leaf = page.getByRole("region", { name: "Page" });
  await leaf.getByLabel("Result for 5-6").fill("A door of pearl");
  await page.keyboard.press("Enter");
  await says(leaf.getByRole("status"), "A door of pearl");
  expect((await cli.json("table show astral-omens")).rows.at(-1)).toEqual({
    min: 5,
    max: 6,
    text: "A door of pearl",
  });

  await press(leaf, "Roll d6");
  await says(leaf.getByRole("status"), /d6 → \d/);
  const [{ row }] = (await cli.json("rolls")).rolls;
  expect(await leaf.getByRole("status").innerText()).toContain(row.text);
});

browserTest(
  "a table comes in from a file, and one in another encoding is refused with the cause",
  async () => {
    const { server } = await served("init Veil");
    const page = await visit(server.link);
    await openView(page, "Reference");
    await press(page, "Tables");
    await press(page, "Import or paste a table");
    const choose = (encoding: BufferEncoding) =>
      page.getByLabel("Or choose a file").setInputFiles({
        name: "omens.csv",
        mimeType: "text/csv",
        buffer: Buffer.from("d4;Omen\r\n1-2;Fée\r\n3-4;Bell\r\n", encoding),
      });
    await choose("latin1");
    await says(page.getByRole("alert"), "CSV UTF-8");
    await page.keyboard.press("Escape");
    await choose("utf8");
    await says(page.getByRole("region", { name: "Preview" }), "Fée");
  },
);

browserTest("the reference finds a spell on every plane, and works out odds as they are typed", async () => {
  const { server } = await served("init Veil");
  const page = await visit(server.link);
  await openView(page, "Reference");
  const leaf = page.getByRole("region", { name: "Page" });
  await leaf.getByLabel("Dice", { exact: true }).fill("2d6");
  await says(leaf, /7\s+16\.7%\s+58\.3%/);

  await page.getByLabel("Search the reference").fill("fireb");
  await page.getByRole("link", { name: /^Fireball/ }).click();
  await says(leaf, /Fireball · Astral\s+Normal/);
  await press(leaf, "Elemental Water No effect");
  await says(leaf, /Fireball · Elemental Water\s+No effect/);
});

browserTest("a name holding HTML shows as text, in every view", async () => {
  const { cli, server } = await served();
  await cli.run(["init", HTML]);
  await cli.run(["character", "add", HTML, "--hp", "9"]);
  await cli.run(["party", "add", `${HTML}s`, HTML]);
  await cli.run(["roll", "d6", "--for", HTML]);
  await cli.run(["plane", "add", HTML]);
  await cli.run(["table", "edit", "psychic-wind", "--title", HTML]);
  const page = await visit(server.link);
  await says(party(page, `${HTML}s`), HTML);
  await says(story(page), `rolls for ${HTML}`);
  await cli.run(["branch", "other"]);

  for (const view of VIEWS) {
    await openView(page, view);
    if (view === "Reference") await press(page, "Tables");
    await says(page.locator("main"), HTML);
    expect(await page.locator("img[src=x], b:text('Bold')").count()).toBe(0);
  }
});
