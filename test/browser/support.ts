import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { terminal } from "../support/programs.ts";
import { CHROMIUM } from "../support/requirements.ts";

export const LAPTOP = { width: 1366, height: 800 };
export const PHONE = { width: 390, height: 800 };
export const VIEWS = ["Play", "Planes", "Timelines", "Audit", "Reference", "Campaign"];

/** Without Chromium these are skipped, and the run ends by saying so. */
export const browserTest = test.skipIf(!CHROMIUM);

let browser: Browser | undefined;

/** The built program, serving a database in which these commands have been given. */
export async function served(...lines: string[]) {
  const cli = terminal();
  await cli.prepare(lines);
  return { cli, server: await cli.serve() };
}

/** Someone's own browser. An error in the page, a breach of its policy or a request to another host fails the test. */
export async function visit(link: string, viewport = LAPTOP, other?: Browser) {
  // A worker keeps one browser for all its files. Playwright ends it when the worker goes.
  if (!other) browser ??= await chromium.launch({ executablePath: CHROMIUM });
  const context = await (other ?? browser).newContext({ viewport, reducedMotion: "reduce" });
  const page = await context.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
  );
  page.on(
    "request",
    (sent) => new URL(sent.url()).origin !== new URL(link).origin && faults.push(sent.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(link);
  return page;
}

export const story = (page: Page) => page.getByRole("region", { name: "Story", exact: true });
export const party = (page: Page, name: string) => page.getByRole("article", { name, exact: true });
export const dialog = (page: Page) => page.getByRole("dialog").last();

export const press = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).click();

export const openView = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();

/** Waits until some part of the page says something. */
export const says = (part: Locator, text: string | RegExp) =>
  expect.poll(() => part.innerText(), { timeout: 30_000 }).toMatch(text);

export async function roll(page: Page, line: string) {
  await page.getByLabel("Dice to roll").fill(line);
  await page.keyboard.press("Enter");
}

/** Types a command into the palette, and waits for its form. */
export async function typeLine(page: Page, line: string) {
  await page.keyboard.press("Control+k");
  await page.getByRole("combobox", { name: "Find a command" }).fill(line);
  await page.keyboard.press("Enter");
  await dialog(page).locator("form").waitFor();
}

/** Answers the dialog that asks for a real roll, from the keyboard. */
export async function typeRoll(page: Page, about: string | RegExp, faces: string) {
  const asking = await page.getByRole("dialog", { name: about }).elementHandle();
  await page.keyboard.type(faces);
  await page.keyboard.press("Enter");
  await asking?.waitForElementState("hidden");
}

/** Opens the latest line of the story that says something, to get at its buttons. */
export async function openLine(page: Page, text: RegExp) {
  const line = story(page).getByRole("listitem").filter({ hasText: text }).last();
  const toggle = line.getByRole("button").first();
  if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
  return line;
}

/** Waits until a view is there, and nothing in it is loading. */
export async function settled(page: Page) {
  await page.locator("main > *").first().waitFor();
  await page.locator(".loading, [aria-busy=true]").first().waitFor({ state: "detached" });
}
