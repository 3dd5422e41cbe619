import { join } from "node:path";
import { expect } from "vitest";
import { heraldsCampaign } from "../support/api.ts";
import { scratchFolder, terminal } from "../support/programs.ts";
import { browserTest, press, says, story, visit } from "./support.ts";

const EVENTS = 100_000;
const MOST_LINES_ON_THE_PAGE = 900;

browserTest(
  "with 100,000 events the page holds one stretch of the log, and keeps the reader's place",
  async () => {
    const database = join(scratchFolder(), "long.db");
    const api = await heraldsCampaign(database);
    await api.play(Array.from({ length: 20 }, (_, index) => `ward add Vault${index} --spells 4`));
    while ((await api.run("state")).lastSeq < EVENTS) await api.run("advance 360d");
    await api.run("note Latest");
    const cli = terminal({ SILVERCORD_DB: database });
    const page = await visit((await cli.serve()).link);
    const log = story(page);
    const firstSeq = async () => Number(await log.locator("[data-seq]").first().getAttribute("data-seq"));
    const offsetOf = (seq) =>
      log.locator(`[data-seq="${seq}"]`).evaluate((line) => line.getBoundingClientRect().top);
    await says(log, "Note: Latest");

    // Scrolling to the top brings in earlier lines, and the line being read does not move.
    for (let stretch = 0; stretch < 5; stretch++) {
      const first = await firstSeq();
      const reading = await log.evaluate((list) => {
        list.scrollTop = 0;
        const line = list.querySelectorAll<HTMLElement>("[data-seq]")[5];
        return { seq: line?.dataset.seq, offset: line?.getBoundingClientRect().top };
      });
      await expect.poll(firstSeq, { timeout: 30_000 }).toBeLessThan(first);
      expect(Math.abs((await offsetOf(reading.seq)) - reading.offset)).toBeLessThan(2);
      expect(await log.locator("[data-seq]").count()).toBeLessThan(MOST_LINES_ON_THE_PAGE);
    }

    await cli.run("note Newer");
    await press(page, "To the latest");
    await says(log, "Note: Newer");

    await page.getByLabel("Moment in history").fill(String(EVENTS / 2));
    const current = async () => Number(await log.locator(".current").getAttribute("data-seq"));
    await expect
      .poll(async () => Math.abs((await current()) - EVENTS / 2), { timeout: 30_000 })
      .toBeLessThan(2000);
    const box = await log.boundingBox();
    expect((await offsetOf(await current())) - box.y).toSatisfy((top) => top > 0 && top < box.height);
  },
);
