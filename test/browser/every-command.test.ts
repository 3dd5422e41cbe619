import { expect } from "vitest";
import { HERALDS } from "../support/heralds.ts";
import { browserTest, dialog, PHONE, party, press, says, served, settled, story, visit } from "./support.ts";

/** A view shows each of these, and `table import` stands in for the last. */
const WITHOUT_A_FORM = [
  "campaign list",
  "catalogue",
  "state",
  "stored",
  "story",
  "timelines",
  "members",
  "table put",
];

browserTest(
  "every command and query of the catalogue opens from the palette, with a name for each field",
  async () => {
    const { cli, server } = await served("init Veil", ...HERALDS);
    const { entries } = await cli.json("catalogue");
    const page = await visit(server.link, PHONE);
    await settled(page);
    // In the page, because a round trip for each key would take minutes.
    const forms = await page.evaluate(
      async (names) => {
        const until = async (selector) => {
          while (!document.querySelector(selector)) await new Promise((resume) => setTimeout(resume));
          return document.querySelector(selector);
        };
        const found = {};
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
            flags: form.textContent.match(/\s--[a-z]+/g),
          };
          form.closest("dialog").close();
        }
        return found;
      },
      entries.map(({ name }) => name).filter((name) => !WITHOUT_A_FORM.includes(name)),
    );

    for (const { name, writes, edits, fields } of entries.filter(
      ({ name }) => !WITHOUT_A_FORM.includes(name),
    )) {
      const asked = Object.keys(fields).filter(
        (key) => key !== "preview" && (writes || key !== "at") && !(edits && fields[key].typedOnly),
      );
      expect(forms[name]).toEqual({ opens: name, fields: asked.length, unnamed: 0, flags: null });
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
