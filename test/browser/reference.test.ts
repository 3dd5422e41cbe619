import { expect } from "vitest";
import {
  browserTest,
  dialog,
  openView,
  PHONE,
  party,
  press,
  says,
  served,
  story,
  VIEWS,
  visit,
} from "./support.ts";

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
  "a preview unfolds the field that it asks for, and the dice bar takes a chat's line",
  async () => {
    const { server } = await served("init Veil", "character add Ilsa", "party add Heralds Ilsa");
    const page = await visit(server.link);
    await page.getByLabel("Dice to roll").fill("/r 2#1d20+5 adv # Ilsa's save for half");
    await page.keyboard.press("Enter");
    await says(story(page), /rolls for Ilsa's save for half, 2 of 2[\s\S]*2d20kh1\+5/);

    await openView(page, "Reference");
    await press(page, "Tables");
    await press(page, "Import or paste a table");
    await dialog(page).getByLabel("Paste a table").fill("d6/d12,Foe\n1-6,Rats\n7-12,Ghouls");
    await says(dialog(page).getByRole("alert"), "is a choice of dice");
    await dialog(page)
      .getByLabel(/^(Die|Dice)\b/)
      .fill("d12");
    await says(dialog(page).getByRole("region", { name: "Preview" }), /1d12 · 2 rows/i);
  },
);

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

  const search = page.getByLabel("Search the reference");
  await search.fill("+1 sword");
  await search.press("Enter");
  await says(leaf, /\+1 Sword · Elemental Water/);
  await leaf.getByLabel("Plus").fill("4");
  await leaf.getByRole("button", { name: /^Astral/ }).click();
  await says(leaf, /Its \+4 is \+3 here/);
  expect(await leaf.getByLabel("Plus").inputValue()).toBe("4");
});

browserTest("a row is edited by what it is, and what is not saved says so", async () => {
  const { cli, server } = await served("init Veil");
  const rows = async () =>
    (await cli.json("table show pasted-table-2")).rows.map(({ min, max, text }) => `${min}-${max} ${text}`);
  await cli.run("table import -", "1 Rain\n2 Sun");
  const page = await visit(server.link);
  await openView(page, "Reference");
  await press(page, "Tables");
  await press(page, "Import or paste a table");
  await dialog(page).getByLabel("Paste a table").fill("1-5 Goblins\n5-10 Orks\n11-20 Wolves");
  await dialog(page).getByLabel("Call it").waitFor();
  await press(dialog(page), "Import table");
  const leaf = page.getByRole("region", { name: "Page" });
  const told = leaf.getByRole("status");
  await leaf.getByLabel("Result for 5-10").fill("Ogres");
  await page.keyboard.press("Enter");
  await says(told, "5-10: Ogres");

  // Another DM's edit moves the row while it is being typed in.
  await leaf.getByLabel("Rolls for Wolves").fill("12-20");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("Dire ");
  await cli.run("table edit pasted-table-2 --row-text Wolves --range 0");
  await leaf.getByLabel("Result for 0").waitFor();
  await page.keyboard.type("rats 1\n");
  await says(told, "12-20: Dire rats 1");
  expect(await rows()).toEqual(["1-5 Goblins", "5-10 Ogres", "12-20 Dire rats 1"]);

  await page.setViewportSize(PHONE);
  await leaf.getByLabel("Rolls for Goblins").fill("lots");
  await told.click();
  await says(leaf, /not a range[\s\S]*Not saved/);
  await press(leaf, "Discard");
  expect(await leaf.getByLabel("Rolls for Goblins").inputValue()).toBe("1-5");

  await page.context().setOffline(true);
  await leaf.getByLabel("Result for 1-5").fill("Imps");
  await page.keyboard.press("Enter");
  await says(leaf, /cannot be reached[\s\S]*Not saved/);
  await cli.run("table edit pasted-table-2 --row 1 --text Trolls");
  await page.context().setOffline(false);
  await leaf.getByLabel("Rolls for Trolls").waitFor();
  await press(leaf, "Try again");
  await says(leaf, /has no row 1-5 "Goblins"/);
  await press(leaf, "Discard");

  await press(leaf, "More for 5-10");
  await dialog(page).getByLabel("Drop").check();
  await press(dialog(page), "Change the row");
  await leaf.getByLabel("Rolls for Ogres").waitFor({ state: "detached" });
  expect(await rows()).toEqual(["1-5 Trolls", "12-20 Dire rats 1"]);
});

browserTest("a plane shows its table, and a row is not stripped of its details unasked", async () => {
  const table = "astral-outer-creatures";
  const { cli, server } = await served(
    "init Veil",
    `plane encounters Elysium --table ${table} --chance 10 --every 8h`,
  );
  const rowAt = async (roll) => (await cli.json(`table show ${table}`)).rows.find(({ max }) => max >= roll);
  const before = await rowAt(60);
  const page = await visit(server.link.replace("#", "?campaign=Veil&view=reference&item=plane:Elysium#"));
  const leaf = page.getByRole("region", { name: "Page" });
  await says(leaf, "10% every 8 hours");
  await leaf.getByRole("link").click();
  await says(leaf, "The encounter table of Elysium");

  await leaf.getByLabel("Result for 54-65").fill("Old crone");
  await page.keyboard.press("Enter");
  await says(dialog(page), `its number (${before.count})`);
  await press(dialog(page), "Cancel");
  await press(leaf, "Save and keep its details");
  await leaf.getByLabel("Rolls for Old crone").waitFor();
  await leaf.getByLabel("Result for 54-65").fill("Beldam");
  await press(leaf, "More for 54-65");
  await press(dialog(page), "Change the row");
  await leaf.getByLabel("Rolls for Beldam").waitFor();
  expect(await rowAt(60)).toEqual({ ...before, text: "Beldam", plural: undefined });
  await says(leaf, /^(?![\s\S]*Not saved)/);

  const { notices } = await cli.json(`table edit ${table} --row 60 --text Imp`);
  expect(notices.join()).toContain(`its number (${before.count})`);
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
