import puppeteer, { type Browser } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { LAPTOP, PHONE, served, VIEWS } from "../browser/support.ts";
import { required } from "../support/requirements.ts";

// Playwright needs its own build of Firefox. Puppeteer drives Debian's, over WebDriver BiDi.

/** Puppeteer's profile turns off updates and telemetry. With no names and no proxy, nothing else finds a host either. */
const NO_BACKGROUND_NETWORKING = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "dom.push.connection.enabled": false,
};

test("an ordinary evening in Firefox", async () => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: required("firefox-esr", "firefox-esr"),
    extraPrefsFirefox: NO_BACKGROUND_NETWORKING,
  });
  onTestFinished(() => browser.close());
  const { cli, server } = await served("init Veil --seed tests");
  const dm = await visit(browser, server.link, LAPTOP);

  await dm.type("Party name", "Heralds");
  await dm.type("Name", "Ilsa");
  await dm.type("Intelligence", "17");
  await dm.type("Save versus magic", "8");
  await dm.press("Form the party");
  await dm.says("dialog", /The odds/i);
  await (await dm.control("To")).select("Elysium");
  await dm.says("dialog", /Arrives\s+\d/);
  await dm.press("Do not pause");
  await dm.press("Set out");
  await dm.says("main", "The Heralds arrive on Elysium");
  expect(await dm.page.evaluate("location.href")).not.toContain(server.token);

  const player = await visit(browser, (await cli.json("invite Pat --role player")).link, PHONE);
  await player.says("main", "The Heralds arrive on Elysium");
  await player.type("Dice to roll", "2d6+3 for morale\n");
  await player.says("main", "Pat rolls for morale");
  // A hidden window gives up its live stream, and catches up when it is shown.
  await dm.page.bringToFront();
  await dm.says("main", "Pat rolls for morale");
  await cli.run("note Bells");

  for (const { page, says } of [dm, player]) {
    await page.bringToFront();
    await says("main", "Bells");
    for (const view of VIEWS) {
      await page.locator(`xpath///nav//a[normalize-space()="${view}"]`).click();
      await says("nav [aria-current]", view);
      await page.waitForSelector("main > *");
      await page.waitForSelector(".loading, [aria-busy=true]", { hidden: true });
      expect(await page.$$eval("[role=alert]", (all) => all.map(({ textContent }) => textContent))).toEqual(
        [],
      );
      expect(
        await page.evaluate("document.documentElement.scrollWidth - innerWidth"),
        view,
      ).toBeLessThanOrEqual(0);
    }
  }

  await dm.page.bringToFront();
  await dm.page.goto(`${server.url}/?campaign=Veil&view=reference&item=table:psychic-wind`);
  await dm.type("Result for 20", "Black \n");
  await dm.says(".result", /20: .*Black/);
  expect([...dm.faults, ...player.faults]).toEqual([]);
});

/** Someone's own window, with the errors that its page has had. */
async function visit(browser: Browser, link: string, viewport: typeof LAPTOP) {
  const page = await (await browser.createBrowserContext()).newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.evaluateOnNewDocument(
    `addEventListener("securitypolicyviolation", (breach) => console.error("Blocked: " + breach.blockedURI))`,
  );
  await page.setViewport(viewport);
  await page.goto(link);

  /** The first control with this label or these words on it. */
  const control = (name: string) => {
    const saying = `[normalize-space()="${name}"]`;
    const paths = [
      `//*[@aria-label="${name}"]`,
      `//*[@id=//label${saying}/@for]`,
      `//label${saying}//input`,
      `//button${saying}`,
      `//a${saying}`,
    ];
    return page.locator(`xpath/${paths.join("|")}`).waitHandle();
  };
  const textOf = (selector: string) => page.$eval(selector, (part) => part.textContent);
  return {
    page,
    faults,
    control,
    press: async (name: string) => (await control(name)).click(),
    type: async (name: string, text: string) => (await control(name)).type(text),
    says: (selector: string, text: string | RegExp) =>
      expect.poll(() => textOf(selector), { timeout: 30_000 }).toMatch(text),
  };
}
