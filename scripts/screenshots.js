// Remakes the pictures in docs/images from the sample campaign. Build first. It needs chromium-headless-shell.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const VIEWS = ["Play", "Planes", "Timelines"];

const executablePath = execFileSync("which", ["chromium-headless-shell"], { encoding: "utf8" }).trim();
const folder = mkdtempSync(join(tmpdir(), "silvercord-"));
const serve = ["--db", join(folder, "demo.db"), "serve", "--demo", "--json", "--port", "0"];
const server = spawn(process.execPath, ["dist/silvercord.js", ...serve], {
  stdio: ["ignore", "pipe", "ignore"],
});
const browser = await chromium.launch({ executablePath });

try {
  const [line] = await once(createInterface(server.stdout), "line");
  const page = await browser.newPage({ viewport: { width: 1366, height: 900 }, reducedMotion: "reduce" });
  await page.goto(JSON.parse(line).link);
  await page.getByText("1 online").waitFor();
  for (const view of VIEWS) {
    await page.getByRole("link", { name: view }).click();
    await page.locator(".loading, [aria-busy=true]").first().waitFor({ state: "detached" });
    // The fonts, and the marks on each timeline, come after the view itself.
    await page.waitForTimeout(1500);
    await page.screenshot({ path: `docs/images/${view.toLowerCase()}.png` });
  }
} finally {
  await browser.close();
  server.kill();
  await once(server, "close");
  rmSync(folder, { recursive: true });
}
