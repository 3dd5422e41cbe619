import { expect } from "vitest";
import { HERALDS } from "../support/heralds.ts";
import { terminal } from "../support/programs.ts";
import {
  browserTest,
  dialog,
  openLine,
  openView,
  PHONE,
  party,
  press,
  says,
  served,
  story,
  typeRoll,
  visit,
} from "./support.ts";

const SIZES = [
  ["a laptop", { width: 1280, height: 800 }],
  ["a phone", PHONE],
] as const;

/** A phone shows one pane at a time. */
async function showPane(page, name) {
  if (page.viewportSize().width === PHONE.width) await press(page.getByRole("group", { name: "Show" }), name);
}

async function openTyped(page, line) {
  await page.keyboard.press("Control+k");
  await page.getByRole("combobox", { name: "Find a command" }).fill(line);
  await page.keyboard.press("Enter");
  await dialog(page).locator("form").waitFor();
}

/** Whether the point at its head is on the screen, with nothing over it. */
const isInSight = (part) =>
  expect
    .poll(() =>
      part.evaluate((element) => {
        const { left, top, width } = element.getBoundingClientRect();
        return element.contains(element.ownerDocument.elementFromPoint(left + width / 2, top + 15));
      }),
    )
    .toBe(true);

for (const [device, size] of SIZES) {
  browserTest(`on ${device}, a quiet check can be reached, linked to and corrected`, async () => {
    const misses = Array.from({ length: 30 }, (_, day) => ` --dice breach-check=${60 + day}`).join("");
    const { cli, server } = await served(
      "init Veil --seed rolls",
      ...HERALDS,
      "site add Vent --candidate --chance 5",
      `advance 30d${misses}`,
      "roll d20 --dice roll=20",
      "damage Bram 2d6",
    );
    const page = await visit(server.link, size);
    const rowOf = (text) => story(page).getByRole("group").filter({ hasText: text });

    await says(await openLine(page, /d20 → 20/), /d20 → 20 real dice[\s\S]*Correct roll/);
    expect(
      await story(page)
        .getByRole("button", { name: /^Reveal/ })
        .count(),
    ).toBe(0);
    const checks = await openLine(page, /30 quiet checks/);
    await says(checks, /real dice ×30[\s\S]*d100 → 60/);
    await press(checks, "Later checks");
    await press(rowOf("d100 → 72"), "Why this roll?");
    await says(dialog(page), /d100 → 72/);
    await press(dialog(page), "Close");

    await showPane(page, "Parties");
    await openView(page, "Audit");
    await press(page.getByRole("row").filter({ hasText: "d100 → 75" }), "Go there");
    await says(story(page).locator("[aria-current=true]"), "d100 → 75");
    await isInSight(rowOf("d100 → 75"));
    const link = new URL(page.url());
    await press(story(page), "Earlier checks");
    await press(rowOf("d100 → 74"), "Correct roll");
    await dialog(page).getByLabel("Faces").fill("96");
    await isInSight(dialog(page).getByRole("region", { name: "Preview" }));
    await press(dialog(page), "Correct");
    await says(story(page), /real dice ×29\s*real dice, corrected/);

    const player = await visit(
      (await cli.json(`invite Pat --role player`)).link.replace(/^[^#]*/, link.href),
      size,
    );
    await says(player.locator("sc-log"), `The link is to ${link.searchParams.get("at")}, which is no line`);
    expect(await story(player).innerText()).not.toMatch(/check|Vent/);

    await page.goto(link.href.replace(/&at=[^&]*/, ""));
    await press(await openLine(page, /Bram takes/), "Correct");
    await dialog(page).getByLabel("Amount").fill("3");
    await isInSight(dialog(page).getByRole("region", { name: "Preview" }));
    await cli.run(`amend ${(await cli.json("log")).story.at(-1).ref} -- --amount 9`);
    await says(dialog(page), /corrected since you opened this.*Bram 9/);
    await press(dialog(page), "Start again from that");
    await expect.poll(() => dialog(page).getByLabel("Amount").inputValue()).toBe("9");
    await press(dialog(page), "Close");

    await press(await openLine(page, /quiet checks/), "Branch");
    await says(dialog(page), /starts before all of it: Advance/);
    await press(dialog(page), "Branch after it instead");
    await dialog(page).getByLabel("Name").fill("Later");
    await page.keyboard.press("Enter");
    await says(story(page), /moves on[^\n]*\s*$/);
  });

  browserTest(`on ${device}, real dice say whose they are, and what mattered is shown`, async () => {
    const { cli, server } = await served(
      "init Veil --seed rolls",
      ...HERALDS,
      "character set Ilsa --focus 22 --planar-viewing 14",
      "ley add Road --km 9",
      "site add Vent",
      "breach open Vent --severity severe --trait fire-dominant --from Fire --duration 5d",
    );
    const page = await visit(server.link, size);
    const toasts = page.locator(".toasts");
    await showPane(page, "Actions");
    await page.getByLabel("Ask me for real dice").check();

    await openTyped(page, "travel ley Heralds --line Road --km 2");
    await dialog(page).locator("button.primary").click();
    await says(dialog(page), "Ilsa · km 1 of Road");
    await typeRoll(page, /control/i, "19");
    await says(dialog(page), /Ilsa · km 2 of Road[\s\S]*km 1 of Road → 19/);
    await page.mouse.click(2, 2);
    await dialog(page).getByRole("button", { name: "Back" }).dblclick({ delay: 100 });
    await says(dialog(page), /^[^→]*km 1 of Road[^→]*$/);
    await typeRoll(page, /control/i, "18");
    await typeRoll(page, /control/i, "20");
    await page.getByRole("dialog").first().waitFor({ state: "detached" });
    expect((await cli.json("rolls --purpose ley-control")).rolls.flatMap(({ faces }) => faces)).toEqual([
      18, 20,
    ]);
    if (size === PHONE) await says(toasts, "arrive at km 2");
    await page.getByLabel("Ask me for real dice").uncheck();

    await openView(page, "Timelines");
    await openTyped(page, "breach enter Heralds Vent --cross --knowledge -20");
    await dialog(page).locator("button.primary").click();
    await says(toasts, /Bram takes \d+ damage[\s\S]*stays on this side/);

    await openView(page, "Play");
    await showPane(page, "Story");
    await openTyped(page, "damage Bram 200");
    await dialog(page).locator("button.primary").click();
    await says(toasts, /Bram takes 200 damage[\s\S]*If that is a death/);
    const [over, bar] = [await toasts.boundingBox(), await page.locator(".dice-bar").boundingBox()];
    expect(over.y + over.height).toBeLessThan(bar.y);
    await toasts.getByRole("button", { name: /Slay/ }).last().click();
    await dialog(page).locator("button.primary").click();
    await showPane(page, "Parties");
    await says(party(page, "Heralds"), /dead/i);
  });
}

browserTest(
  "on a touch screen a double tap acts once, and a DM's own game session is the marked one",
  async () => {
    const { cli, server } = await served("init Veil --seed taps", ...HERALDS, "session start Ours");
    const { token } = await cli.json("invite Other --role dm");
    await terminal({ SILVERCORD_SERVER: server.url, SILVERCORD_TOKEN: token }).run("session start Theirs");
    const page = await visit(server.link, PHONE);
    const touch = await page.context().newCDPSession(page);
    const tap = async ({ x, y }) => {
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const tapTwice = async (name) => {
      const { x, y } = await page.getByRole("button", { name, exact: true }).boundingBox();
      await Promise.all(
        [0, 250].map((ms) => page.waitForTimeout(ms).then(() => tap({ x: x + 9, y: y + 9 }))),
      );
      await page.waitForTimeout(500);
    };
    const given = async (name) =>
      (await cli.json("log --type CommandGiven")).events.filter(({ data }) => data.name === name);

    await tapTwice("Roll d8");
    expect(await given("roll")).toHaveLength(1);
    await cli.run("travel astral Heralds --to Elysium --by astral-spell --dice encounter-check=1");
    await tapTwice("Continue");
    expect(await given("continue")).toHaveLength(1);

    await showPane(page, "Actions");
    await says(page.locator(".chapters [aria-current=true]"), "Ours");
    await tapTwice("Cast");
    await tap({ x: 2, y: 2 });
    await press(dialog(page), "Close");
    await tapTwice("End game session 1");
    await tap({ x: 2, y: 2 });
    await says(dialog(page), "receipt");
  },
);
