import type { Page } from "playwright-core";
import { expect } from "vitest";
import { HERALDS } from "../support/heralds.ts";
import {
  browserTest,
  dialog,
  openView,
  PHONE,
  party,
  press,
  says,
  served,
  settled,
  VIEWS,
  visit,
} from "./support.ts";

const ROAD = "The Old Straight Track of the Seven Barrow Kings of Marn";
const MILL = "The Drowned Mill beneath the Weeping Cliffs of Harrowgate";

const LAND = [
  "init Veil --seed places",
  ...HERALDS,
  "character set Ilsa --focus 35 --planar-viewing 10",
  "item add Bram Rope",
  "character add Odo",
  "party add Scouts Odo",
  "invite Observant --role observer",
  `ley add "${ROAD}" --km 40 --joins Limbo --joins Hades`,
  'ley add "The Long Spine of the World and its Lesser Ribs" --km 100',
  `ley cross "${ROAD}" 3 "The Long Spine of the World and its Lesser Ribs" 50`,
  `site add "${MILL}"`,
  `breach open "${MILL}" --severity severe --from Olympus --duration 5d`,
  "advance 1d --party Heralds",
  "advance 9d --party Scouts",
  `breach open "${MILL}" --date "Day 30"`,
  `travel ley Heralds --line "${ROAD}" --km 3 --dice ley-control=1 --dice ley-control=1 --dice ley-control=1 --dice ley-mishap=8 --dice ley-mishap=20 --dice ley-transit=30 --dice ley-plane=1`,
];

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

browserTest("a DM rescues, rides, closes the right breach and removes mistakes", async () => {
  const { cli, server } = await served(...LAND, "branch unrelated", "session start Evening", "roll d6");
  const page = await visit(server.link);

  await press(party(page, "Bram's party"), "Rescue");
  await says(region(page, "The odds"), /Reaches them\s+\d+/);
  await page.keyboard.press("Escape");
  await cli.run("ley rescue Bram --dice ley-control=20");
  await says(party(page, "Heralds"), "Find the way back");
  expect(await page.getByRole("button", { name: "Rescue", exact: true }).count()).toBe(0);

  await openView(page, "Planes");
  await says(page.getByRole("group", { name: "Map of the planes" }), "Breach: The Drowned Mill");
  await press(region(page, "Ley lines").getByRole("listitem").first(), "Ride");
  expect(await dialog(page).getByLabel("Line", { exact: true }).inputValue()).toBe(ROAD);
  await page.keyboard.press("Escape");
  await press(page, `More for ${MILL}`);
  await press(dialog(page), /^Remove site/);
  await press(dialog(page), "Remove site");
  await says(dialog(page), "A breach is arranged at");
  await page.keyboard.press("Escape");
  await press(region(page, "Sites"), "Close breach");
  await press(dialog(page), "Close breach");
  await expect
    .poll(async () => (await cli.json("state")).unfinishedBreaches)
    .toMatchObject([{ planned: true }]);

  await openView(page, "Campaign");
  await press(page, "More for Odo");
  await press(dialog(page), /^Remove character/);
  await press(dialog(page), "Remove character");
  await expect.poll(() => region(page, "Characters").innerText()).not.toContain("Odo");

  await openView(page, "Audit");
  await press(page, "Check a receipt");
  expect(await dialog(page).getByRole("button", { name: "Check", exact: true }).isDisabled()).toBe(true);
  await page.keyboard.press("Escape");
  await page.getByLabel("Session", { exact: true }).selectOption("1");
  await says(region(page, "Rolls"), /^2 rolls/);

  await openView(page, "Timelines");
  await press(page, /^unrelated/);
  await press(page, "Rewind");
  await dialog(page)
    .getByLabel("Event")
    .fill(String((await cli.json("log --type GameSessionStarted")).events[0].seq - 2));
  await press(dialog(page), "Rewind");
  await says(region(page, "Two worlds"), /abandoned[\s\S]*Bring it back[\s\S]*Game session 1 begins/);
  await openView(page, "Audit");
  await says(region(page, "Rolls"), "ley line");
});

/** What a finger cannot hit or an eye cannot read, and what is cut off or lies over something else. */
function crampedParts() {
  const shown = (selector: string) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const box = (element: Element) => element.getBoundingClientRect();
  const named = (fault: string, elements: Element[]) =>
    elements.map(
      (each) =>
        `${fault}: ${each.tagName}.${each.getAttribute("class")} ${each.textContent?.trim().slice(0, 30)}`,
    );
  const hasText = (element: Element) =>
    [...element.childNodes].some((node) => node.nodeType === 3 && node.textContent?.trim());
  const pen = document.createElement("canvas").getContext("2d");
  const isCutOff = (picker: HTMLSelectElement) => {
    const { font, paddingLeft, paddingRight } = getComputedStyle(picker);
    pen.font = font;
    const room = picker.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - 20;
    return pen.measureText(picker.selectedOptions[0]?.text ?? "").width > room;
  };
  return [
    ...named(
      "small type",
      shown("body *").filter((each) => hasText(each) && parseFloat(getComputedStyle(each).fontSize) < 11.5),
    ),
    // Places on the map and marks on a time line are as large as their neighbours leave room for.
    ...named(
      "small target",
      shown("button:not(.place, .mark), select, summary, nav a, .checkbox").filter(
        (each) => box(each).height < 36,
      ),
    ),
    ...named("cut off", shown("main select").filter(isCutOff)),
    ...named(
      "off the map",
      shown(".camp li").filter((each) => box(each).left < 0 || box(each).right > innerWidth),
    ),
    ...named(
      "overflows",
      shown(".ley > ul > li").filter((each) => each.scrollHeight > each.clientHeight + 1),
    ),
  ];
}

browserTest("on a phone, long names fit, and everything can be read and tapped", async () => {
  const page = await visit(
    (await served(...LAND, "session start Evening", "branch other")).server.link,
    PHONE,
  );
  const faults: string[] = [];
  const check = async (place: string) => {
    await settled(page);
    faults.push(...(await page.evaluate(crampedParts)).map((fault) => `${place}: ${fault}`));
  };
  for (const view of VIEWS) {
    await openView(page, view);
    await check(view);
  }
  await openView(page, "Play");
  for (const pane of ["Parties", "Actions"]) {
    await press(page, pane);
    await check(pane);
  }
  await press(region(page, "Actions"), "Travel");
  await check("Travel");
  expect([...new Set(faults)]).toEqual([]);
});

browserTest("a portal is on the DM's map, leads to a secret plane, and is then on the players'", async () => {
  const { cli, server } = await served(
    "init Veil",
    ...HERALDS,
    "plane add Faerie --secret --about Twilight.",
    "portal add Moongate --from Prime --to Faerie",
  );
  const { token } = await cli.json("invite Pat --role player");
  const [dm, player] = [
    await visit(server.link),
    await visit(server.link.replace(/token=.*/, `token=${token}`)),
  ];
  const mapOn = (page: Page) => page.getByRole("group", { name: "Map of the planes" });
  for (const page of [dm, player]) await openView(page, "Planes");
  await says(mapOn(dm), /Faerie[\s\S]*Moongate/);
  await says(mapOn(player), "Limbo");
  expect(await player.locator("main").textContent()).not.toMatch(/Faerie|Moongate/);

  await press(dm.getByRole("region", { name: "Portals" }), "Go through");
  await press(dialog(dm), "Go through");
  await says(mapOn(player), /Faerie[\s\S]*Moongate/);
  await says(player.getByRole("region", { name: "About the plane" }), "Twilight.");
});
