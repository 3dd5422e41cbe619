import { gzipSync } from "node:zlib";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import {
  browserTest,
  LAPTOP,
  openLine,
  openView,
  PHONE,
  press,
  served,
  settled,
  VIEWS,
  visit,
} from "./support.ts";

const MOST_SCRIPT_BYTES = 150_000;

/** What a DM should never have to read: a failed template, JSON, an id, an event's type, a flag. */
const LEAKS =
  /undefined|\bnull\b|NaN|\[object|\{"|\b(party|character|trip):\d|\b[A-Z][a-z]+(Started|Rolled|Given|Met)\b|\s--[a-z]/;

/** Everything wrong with the page as it stands, each with the place where it was found. */
async function faultsOn(page: Page, place: string) {
  await settled(page);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const spills = await page.evaluate(() =>
    [...document.querySelectorAll("html, header, main, .leaf, .log, .dialog-body")]
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
      .map(({ tagName, className }) => `${tagName} ${className} scrolls sideways`),
  );
  return [
    ...serious.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ target }) => `${id} at ${target}`)),
    ...spills,
    ...(LEAKS.exec(await page.locator("body").innerText())?.slice(0, 1) ?? []),
  ].map((fault) => `${place}: ${fault}`);
}

describe.each([
  { screen: "a laptop", viewport: LAPTOP, theme: "night", campaign: "demo" },
  { screen: "a laptop", viewport: LAPTOP, theme: "light", campaign: "demo" },
  { screen: "a phone", viewport: PHONE, theme: "night", campaign: "demo" },
  { screen: "a phone", viewport: PHONE, theme: "light", campaign: "init Empty" },
])("on $screen, in the $theme theme, after $campaign", ({ viewport, theme, campaign }) => {
  browserTest(
    "no view has a serious fault, spills off the screen or shows the program's insides",
    async () => {
      const page = await visit((await served(campaign)).server.link, viewport);
      if (theme === "light") await press(page, "Use the light theme");
      const faults: string[] = [];
      for (const view of VIEWS) {
        await openView(page, view);
        faults.push(...(await faultsOn(page, view)));
      }
      expect(faults).toEqual([]);
    },
  );
});

browserTest.for(["night", "light"])(
  "in the %s theme, the past, the dialogs and the reference's pages are as sound",
  async (theme) => {
    const { server } = await served("demo");
    const page = await visit(server.link);
    if (theme === "light") await press(page, "Use the light theme");
    const faults: string[] = [];
    const check = async (place: string) => {
      faults.push(...(await faultsOn(page, place)));
      await page.keyboard.press("Escape");
    };
    await press(page.getByRole("region", { name: "Actions" }), "Travel");
    await check("travel");
    await press(page, "All commands");
    await check("palette");
    await press(await openLine(page, /The silver cord snaps/), "Why?");
    await check("why");
    await press(page, "Look from here");
    await check("the past");
    for (const item of ["spell:Fireball", "table:astral-encounter-types", "chart:lookup sighting"]) {
      await page.goto(new URL(`?view=reference&item=${item}`, server.url).href);
      await check(item);
    }
    expect(faults).toEqual([]);
  },
);

browserTest("the first page is sound, and its script is under 150 kB compressed", async () => {
  const page = await visit((await served()).server.link);
  await page.getByRole("button", { name: "Start the campaign" }).waitFor();
  expect(await faultsOn(page, "welcome")).toEqual([]);
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const scripts = await Promise.all(
    urls.filter((url) => url.endsWith(".js")).map(async (url) => (await page.request.get(url)).body()),
  );
  expect(scripts.length).toBeGreaterThan(0);
  expect(scripts.reduce((bytes, script) => bytes + gzipSync(script).length, 0)).toBeLessThan(
    MOST_SCRIPT_BYTES,
  );
});
