import { expect } from "vitest";
import { HERALDS } from "../support/heralds.ts";
import {
  browserTest,
  dialog,
  openLine,
  PHONE,
  party,
  press,
  says,
  served,
  settled,
  story,
  typeLine,
  visit,
} from "./support.ts";

/** A view shows each of these, and an import stands in for each `put`. */
const WITHOUT_A_FORM = [
  "campaign list",
  "catalogue",
  "state",
  "stored",
  "story",
  "timelines",
  "members",
  "table put",
  "character put",
  "creature put",
  "calendar put",
];

browserTest(
  "every command and query of the catalogue opens from the palette, names each field, and points at one that is refused",
  async () => {
    const { cli, server } = await served("init Veil", ...HERALDS);
    const { entries } = await cli.json("catalogue");
    const page = await visit(server.link, PHONE);
    await settled(page);
    // In the page, because a round trip for each key would take minutes.
    const { forms, refused } = await page.evaluate(
      async (names) => {
        const until = async (selector) => {
          while (!document.querySelector(selector)) await new Promise((resume) => setTimeout(resume));
          return document.querySelector(selector);
        };
        const [found, refused] = [{}, {}];
        for (const name of names) {
          (await until("body:not(:has(dialog)) .find")).click();
          const search = await until("sc-palette input");
          search.value = name;
          search.dispatchEvent(new Event("input"));
          await search.closest("sc-palette").updateComplete;
          search.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
          const form = await until("dialog sc-form form");
          const controls = [...form.querySelectorAll("input, select, textarea")];
          found[name] = {
            opens: form.parentElement.plan.name,
            fields: form.querySelectorAll(".field").length,
            unnamed: controls.filter(({ labels }) => !labels[0]?.textContent.trim()).length,
            flags: form.textContent.match(/\s--[a-z]+|silvercord|\b(?!JSON\b)[A-Z]{4,}\b/g),
          };
          // The browser's own check is turned off, so that the server refuses the first field that is missing.
          if (form.querySelector(":invalid") && form.querySelector("button.primary:enabled")) {
            form.noValidate = true;
            form.requestSubmit();
            const refusal = await until("dialog sc-form .refusal");
            const field = document.activeElement.closest(".field:has([aria-invalid=true])");
            refused[name] = { said: refusal.textContent, label: field?.firstElementChild.textContent.trim() };
          }
          form.closest("dialog").close();
        }
        return { forms: found, refused };
      },
      entries.map(({ name }) => name).filter((name) => !WITHOUT_A_FORM.includes(name)),
    );

    for (const { name, writes, edits, fields } of entries.filter(
      ({ name }) => !WITHOUT_A_FORM.includes(name),
    )) {
      const asked = Object.keys(fields).filter(
        (key) => key !== "preview" && (writes || key !== "at") && !(edits && fields[key].typedOnly),
      );
      expect.soft(forms[name]).toEqual({ opens: name, fields: asked.length, unnamed: 0, flags: null });
    }
    expect(Object.keys(refused).length).toBeGreaterThan(60);
    for (const [name, { said, label }] of Object.entries(refused)) {
      // A forecast's refusals are mostly about the command that it plays, which has no fields here.
      if (name !== "forecast") expect.soft(said, name).toContain(`needs “${label}”`);
      expect.soft(said, name).not.toMatch(/\s--[a-z]|silvercord|\b[A-Z]{4,}\b/);
    }
  },
);

browserTest(
  "a ley ride shows its exact odds first, and a breach appears on the table and the map",
  async () => {
    const { cli, server } = await served(
      "init Veil --seed ley",
      ...HERALDS,
      "character set Ilsa --focus 10 --planar-viewing 2",
      'ley add "Old Road" --km 12',
      "site add Vent",
    );
    const page = await visit(server.link);
    await press(party(page, "Heralds"), "Travel");
    await press(dialog(page), "A ley line");
    await dialog(page).getByLabel("Kilometres").fill("1");
    const { chance } = await cli.json('ley odds Heralds --line "Old Road" --km 1');
    await says(
      page.getByRole("region", { name: "The odds" }),
      new RegExp(`km 1 of Old Road\\s+${Math.round(chance * 100)}%`),
    );
    await press(dialog(page), "Set out");
    await says(story(page), /Km 1 of Old Road|loses/i);

    await cli.run("breach open Vent --severity severe --from Fire --duration 9d");
    await says(party(page, "Breach: Vent"), "from Elemental Fire");
    await page.keyboard.press("2");
    await says(page.getByRole("group", { name: "Map of the planes" }), "Breach: Vent");
    await says(page.getByRole("region", { name: "Calendar" }), /Heralds[\s\S]*Vent/);
    await says(page.getByRole("region", { name: "Ley lines" }), "Old Road");
  },
);

browserTest("a refusal that names a missing figure offers the form that supplies it", async () => {
  const { server } = await served(
    "init Veil",
    "character add Tam",
    "party add Riders Tam",
    "character set Tam --planar-viewing 2",
    "ley add Road --km 5",
  );
  const page = await visit(server.link);
  await press(party(page, "Riders"), "Travel");
  await press(dialog(page), "A ley line");
  await dialog(page).getByLabel("Kilometres").fill("1");
  await says(dialog(page).getByRole("alert"), /^Tam's sheet has no Focus\.\s+Edit character$/);
  await press(dialog(page), "Edit character");
  await dialog(page).getByLabel("Focus").fill("30");
  await page.keyboard.press("Enter");
  await says(page.getByRole("region", { name: "The odds" }), "Tam rolls");
});

browserTest("a refusal unfolds its field, and what the story suggests is a button", async () => {
  const { cli, server } = await served("init Veil --seed words", ...HERALDS, "site add Vent");
  const page = await visit(server.link, PHONE);
  await settled(page);
  await typeLine(page, "character add Tam");
  const more = dialog(page).getByText(/more fields/);
  const move = dialog(page).getByLabel("Move", { exact: true });
  await more.click();
  await move.evaluate((input) => {
    input.form.noValidate = true;
  });
  await move.fill("-5");
  await more.click();
  await press(dialog(page), "Add character");
  await says(dialog(page).getByRole("alert"), /^“Move” must be/);
  await says(dialog(page).locator("details[open] .field:has([aria-invalid=true]:focus)"), /^Move/);
  await move.fill("90");
  await dialog(page).locator("[aria-invalid]").waitFor({ state: "detached" });
  await press(dialog(page), "Close");

  await cli.prepare(["site visit Heralds Vent", 'breach open Vent --severity severe --date "Day 2"']);
  expect(await cli.run("advance 2d")).toContain("To go in again: silvercord breach enter Heralds Vent");
  await press(await openLine(page, /at Vent as it opens/), "Enter breach");
  expect(await dialog(page).getByLabel("Party").inputValue()).toBe("Heralds");
  await press(dialog(page), "Close");

  // An event stores this remedy as text.
  await cli.prepare(["party set Heralds --plane Ethereal", "encounter replace Heralds --creature lich"]);
  await press(page.getByRole("group", { name: "Show" }), "Actions");
  await press(page.locator(".encounter li").filter({ hasText: "no alignment" }), "Edit character");
  await says(dialog(page).locator(".field:has(:focus)"), /^Alignment/);
  expect(await page.locator("main").textContent()).not.toContain("silvercord");
});
