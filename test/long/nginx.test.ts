import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { LAPTOP, party, roll, says, story, visit } from "../browser/support.ts";
import { HERALDS } from "../support/heralds.ts";
import { scratchFolder, terminal } from "../support/programs.ts";
import { CHROMIUM, required } from "../support/requirements.ts";

const MANUAL = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");
const HOST = "planes.example.org";

test("members sign in and follow the game behind nginx with TLS, set up as the manual says", async () => {
  const cli = terminal();
  await cli.prepare(["init Veil", ...HERALDS]);
  const upstream = await freePort();
  const flags = `${fromManual(/^silvercord serve (--url https:.*)$/m)} --port ${upstream}`;
  const server = await cli.serve(flags);
  const port = await startNginx(`127.0.0.1:${upstream}`);
  // The page has the manual's own address, which this browser finds on loopback. It finds no other.
  const browser = await chromium.launch({
    executablePath: CHROMIUM ?? required("chromium", "chromium"),
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1:${port}, MAP * ~NOTFOUND`,
      "--no-proxy-server",
      "--ignore-certificate-errors",
    ],
  });
  onTestFinished(() => browser.close());

  const owner = await visit((await cli.json("link")).link, LAPTOP, browser);
  const player = await visit((await cli.json("invite Pat --role player")).link, LAPTOP, browser);
  await says(owner.getByRole("banner"), "2 online");
  expect(new URL(player.url()).origin).toBe(`https://${HOST}`);
  expect(await player.context().cookies()).toMatchObject([
    { secure: true, httpOnly: true, sameSite: "Strict" },
  ]);

  await roll(player, "d20 for luck");
  await says(story(owner), "Pat rolls for luck");
  await cli.run("damage Bram 5");
  await says(party(player, "Heralds"), "75/80");

  // nginx hangs up on a stream that is silent for a minute, and the page would quietly open another.
  const reopened: string[] = [];
  player.on("request", (sent) => sent.url().includes("/events") && reopened.push(sent.url()));
  await player.waitForTimeout(65_000);
  await cli.run("damage Bram 5");
  await says(party(player, "Heralds"), "70/80");
  expect(reopened).toEqual([]);

  const notices = player.getByRole("region", { name: "Notices" });
  await server.stop();
  await says(notices, "The connection is lost");
  await cli.run("damage Bram 5");
  await cli.serve(flags);
  await says(party(player, "Heralds"), "65/80");
  await notices.getByRole("alert").waitFor({ state: "hidden" });

  await cli.run("revoke Pat");
  await says(player.getByRole("alert"), "Your link to Veil no longer works");
});

function fromManual(pattern: RegExp) {
  return pattern.exec(MANUAL)?.[1] ?? expect.unreachable(`docs/hosting.md has nothing like ${pattern}`);
}

/** Runs the manual's configuration, with only its ports and the folder of its certificate changed. Returns the port. */
async function startNginx(upstream: string) {
  const [nginx, openssl] = [required("nginx", "nginx-light"), required("openssl", "openssl")];
  const folder = scratchFolder();
  const certificate = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${HOST} -keyout planes.key -out planes.pem`;
  execFileSync(openssl, certificate.split(" "), { cwd: folder, stdio: "pipe" });

  const port = await freePort();
  let site = fromManual(/```nginx\n([^`]+)```/);
  for (const [inManual, here] of [
    ["listen 443", `listen 127.0.0.1:${port}`],
    ["127.0.0.1:4747", upstream],
    ["/etc/ssl", folder],
  ]) {
    expect(site).toContain(inManual);
    site = site.replaceAll(inManual, here);
  }
  expect(site.match(/\blisten /g), "Every port must be moved to loopback").toHaveLength(1);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log off; ${scratch.join(" ")} ${site} }`,
  );

  const child = spawn(nginx, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  const ended = once(child, "close");
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await ended;
  });
  // It writes its process id once it is listening.
  await expect.poll(() => existsSync(join(folder, "nginx.pid")) || errors, { timeout: 30_000 }).toBe(true);
  return port;
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const address = probe.address();
  await once(probe.close(), "close");
  return typeof address === "object" ? address?.port : undefined;
}
