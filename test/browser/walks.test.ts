// These walk the catalogue, so a new command is covered without being listed.
import { expect } from "vitest";
import { HERALDS } from "../support/heralds.ts";
import { addUser } from "./in-page.ts";
import { browserTest, PHONE, served, settled, visit } from "./support.ts";

/** Nothing here is as it would be by default. */
const FILLED_IN = [
  "init Veil --seed walks",
  ...HERALDS,
  "character set Ilsa --alignment NG --move 120 --focus 10 --planar-viewing 2",
  'calendar set --months "Frost 30, Midwinter 1, Thaw 30" --today "3 Thaw 1492" --era DR --leap-month Thaw --leap-years 5 --leap-except 100 --weekdays Sul --weekdays Mol --festivals Midwinter --before-era BD --moon "Luna 8"',
  "ether demeanour Heralds --spokesman Bram --charisma 15 --wealthy",
  "item add Ilsa Brand --quantity 2 --weight 6 --plus 2 --special-plus 3 --kind Sword --aura 3d",
  "plane add Fen --alias Mire --alias Slough --touches Astral --touches Hades --about Wet --healing 50 --day 2d",
  "plane set Fen --closed",
  "plane encounters Fen --table astral-encounters --chance 20 --every 8h",
  "creature add Wight --size medium --int 9 --speed 90 --alignment LE --plural Wightfolk --traits undead --native Fen --notices 5 --note Cold",
  "spell add Hex --like Sleep --row cause --astral useless --about Grim --does harm --amount 1d6 --condition hexed --for 3h",
  "site add Vent --plane Fire --cause Eruption --chance 50 --recurring",
  "ward add Crypt --spells 3 --area 900 --caster Odo",
  "ley add Road --km 12 --joins Arcadia --joins Limbo --known",
  'portal add Gate --from Vent --to Limbo --one-way --key Brand --date "5 Thaw 1492" --for 1h --every 2d',
  "option set wind-chance 9",
];

/** By the kind of thing that a command names first. */
const TARGETS = {
  character: "Ilsa",
  party: "Heralds",
  item: "Brand",
  plane: "Fen",
  creature: "Wight",
  spell: "Hex",
  site: "Vent",
  ward: "Crypt",
  "ley line": "Road",
  portal: "Gate",
  choice: "wind-chance",
};

async function filledIn(viewport) {
  const { cli, server } = await served(...FILLED_IN);
  const page = await visit(server.link, viewport);
  await settled(page);
  await addUser(page);
  return { cli, page, entries: (await cli.json("catalogue")).entries };
}

browserTest("every edit form opens with what is stored, and saves what it shows", async () => {
  const { page, entries } = await filledIn(PHONE);
  const edits = entries
    .filter(({ edits }) => edits)
    .map(({ name, fields, positionals: [first] }) => ({
      name,
      target: first ? TARGETS[fields[first].of ?? fields[first].kind] : "",
    }));
  const looksLikeEdit = ({ name, plays, fields }) => plays && (name.endsWith(" set") || fields.unset);
  // A table's rows are edited where they stand.
  expect(entries.filter((entry) => looksLikeEdit(entry) && !entry.edits).map(({ name }) => name)).toEqual([
    "table edit",
  ]);

  const walked = await page.evaluate(async (edits) => {
    const found = [];
    for (const { name, target } of edits) {
      const query = new URLSearchParams({ command: name, ...(target && { target }) });
      const stored = async () => (await user.api(`queries/stored?${query}`)).input;
      const controlsOf = (form, key) => [
        ...form
          .querySelector(`[id$="-${key}-hint"]`)
          .parentElement.querySelectorAll("input, select, textarea"),
      ];
      const save = async (form) => {
        const before = user.given.length;
        form.requestSubmit();
        await user.quiet();
        return user.given.length - before;
      };
      const before = await stored();
      const form = await user.open(`${name} ${target}`);
      const shown = Object.keys(before).map((key) => [
        key,
        controlsOf(form, key).flatMap((control) => {
          if (control.type !== "checkbox") return control.value.split("\n");
          if (control.closest(".flag")) return String(control.checked);
          return control.checked ? control.labels[0].textContent.trim() : [];
        }),
      ]);
      const untouched = { sent: await save(form), isOpen: form.closest("dialog").open };

      const emptied = [];
      for (const key of Object.keys(before).filter((each) => before[each] !== false)) {
        const form = await user.open(`${name} ${target}`);
        for (const control of controlsOf(form, key)) {
          if (control.type !== "checkbox") await user.type(control, "");
          else if (control.checked) await user.quiet(control.click());
        }
        const label = form
          .querySelector(`[id$="-${key}-hint"]`)
          .parentElement.firstElementChild.textContent.trim();
        const sent = await save(form);
        const refusal = form.querySelector("[role=alert]")?.textContent.trim();
        emptied.push({ key, label, sent, refusal, after: await stored() });
        if (sent > 0 && !refusal) await user.api("commands/undo", {});
      }
      found.push({ name, before, shown, untouched, emptied });
    }
    return found;
  }, edits);

  const texts = (value) =>
    [value]
      .flat()
      .map((each) => String(each).toLowerCase())
      .sort();
  for (const { name, before, shown, untouched, emptied } of walked) {
    const { fields, positionals } = entries.find((entry) => entry.name === name);
    const isBlank = ([key, { kind, typedOnly }]) =>
      !(key in before || key === positionals[0] || kind === "flag" || typedOnly);
    // These two give their whole record, so no field can be forgotten.
    if (!["character set", "creature set"].includes(name))
      expect(Object.entries(fields).filter(isBlank), name).toEqual([]);
    for (const [key, value] of shown) expect(texts(value), `${name}: ${key}`).toEqual(texts(before[key]));
    expect(untouched, name).toEqual({ sent: 0, isOpen: false });
    for (const { key, label, sent, refusal, after } of emptied) {
      const what = `${name}: ${key}`;
      if (refusal) {
        expect({ sent, refusal }, what).toEqual({ sent: 0, refusal: `“${label}” cannot be left empty.` });
        continue;
      }
      // It is gone, or back to its default, and takes with it only what cannot stand without it.
      const changed = Object.keys(before).filter((each) => String(before[each]) !== String(after[each]));
      expect(changed.sort(), what).toEqual([key, ...(GOES_WITH[what] ?? [])].sort());
    }
  }
});

const GOES_WITH = {
  "calendar set: leapMonth": ["leapExcept", "leapYears"],
  "calendar set: weekdays": ["weekday"],
  "plane encounters: chance": ["every"],
  "plane encounters: every": ["chance"],
  "portal set: date": ["for", "every"],
  "portal set: for": ["every"],
  "site set: candidate": ["cause", "chance", "recurring"],
};

browserTest("a double click on any form's button, or any button in Play, gives one command", async () => {
  const { cli, page, entries } = await filledIn();
  const recorded = async () => (await cli.json("log --all --type CommandGiven")).events.length;
  await cli.prepare([
    "session start",
    "travel astral Heralds --to Elysium --by astral-spell --dice encounter-check=1",
  ]);
  await page.getByRole("region", { name: "Encounter for Heralds" }).waitFor();
  const before = await recorded();

  const { clicked, accepted } = await page.evaluate(
    async (names) => {
      const clicked = {};
      // The second click may come at once, or after the answer and on whatever has taken the button's place.
      const doubleClick = async (name, button) => {
        button.scrollIntoView({ block: "center" });
        const { x, y, width, height } = button.getBoundingClientRect();
        const before = user.given.length;
        user.click(button, 1);
        user.click(button, 2);
        await user.quiet();
        const dialogs = document.querySelectorAll("dialog[open]").length;
        user.click(document.elementFromPoint(x + width / 2, y + height / 2) ?? button, 2);
        await user.quiet();
        const stays = document.querySelectorAll("dialog[open]").length === dialogs;
        clicked[name] = { sent: user.given.length - before, stays };
        await user.closeAll();
      };
      const nameOf = (button) => button.ariaLabel ?? button.textContent.trim();
      const actions = ".parties, .dice-bar, .encounter, .action-grid";
      const next = () =>
        [...document.querySelectorAll(`main :is(${actions}) button:enabled`)].find(
          (button) => button.checkVisibility() && !(`Play: ${nameOf(button)}` in clicked),
        );
      for (let button = next(); button; button = next()) await doubleClick(`Play: ${nameOf(button)}`, button);

      for (const [index, name] of names.entries()) {
        const form = await user.open(name);
        for (const control of form.querySelectorAll(":is(input, select, textarea):invalid")) {
          const text = control.placeholder?.startsWith("10d") ? "1h" : `${index + 1}d4`;
          await user.type(
            control,
            control.options?.[1]?.value ?? (control.type === "number" ? control.min : text),
          );
        }
        await doubleClick(name, form.querySelector("button.primary"));
      }
      return { clicked, accepted: user.given.filter(({ ok }) => ok).length };
    },
    entries
      .filter(({ name, plays, edits }) => plays && !edits && !name.endsWith(" put"))
      .map(({ name }) => name),
  );

  expect(Object.entries(clicked).filter(([, { sent, stays }]) => sent > 1 || !stays)).toEqual([]);
  expect([clicked["Play: Continue"].sent, clicked["Play: Roll d20"].sent, clicked.note.sent]).toEqual([
    1, 1, 1,
  ]);
  expect(accepted).toBeGreaterThan(25);
  expect((await recorded()) - before).toBe(accepted);
});
