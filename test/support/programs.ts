import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { wordsOfLine } from "@silvercord/core/text";
import { inject, onTestFinished } from "vitest";
import { HERALDS } from "./heralds.ts";
import { openService } from "./service.ts";

export const BUILT_PROGRAM = fileURLToPath(new URL("../../dist/silvercord.js", import.meta.url));

/** A folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "silvercord-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The built program, in a folder of its own, with a database there unless the environment names another. */
export function terminal(environment: Record<string, string> = {}, program = BUILT_PROGRAM) {
  const folder = scratchFolder();
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    SILVERCORD_DB: join(folder, "campaigns.db"),
    ...inject("compileCache"),
    ...environment,
  };

  /** Starts a command and leaves it running. It is ended with the test. */
  const start = (line: string | string[]) => {
    const child = spawn(process.execPath, [program, ...(Array.isArray(line) ? line : wordsOfLine(line))], {
      cwd: folder,
      env,
    });
    const output = { stdout: "", stderr: "" };
    child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
    const ended = once(child, "close").then(([status]) => ({ status, ...output }));
    const stop = (signal: NodeJS.Signals = "SIGTERM") => {
      child.kill(signal);
      return ended;
    };
    onTestFinished(async () => void (await stop("SIGKILL")));
    return { child, output, ended, stop };
  };

  const attempt = (line: string | string[], input = "") => {
    const { child, ended } = start(line);
    child.stdin.on("error", () => {}).end(input);
    return ended;
  };

  /** Runs a command that must succeed, and returns what it printed. */
  const run = async (line: string | string[], input = "") => {
    const { status, stdout, stderr } = await attempt(line, input);
    if (status !== 0) throw new Error(`"${line}" exited with ${status}: ${stderr}`);
    return stdout;
  };

  /** Serves on a free loopback port, unless the flags name one. */
  const serve = async (flags = "--port 0") => {
    const server = start(`serve --json ${flags}`);
    const failed = server.ended.then(({ stderr }) => Promise.reject(new Error(`serve ended: ${stderr}`)));
    const [line] = await Promise.race([once(createInterface(server.child.stdout), "line"), failed]);
    const { url, link, token } = JSON.parse(line);
    return { ...server, url, link, token };
  };

  /** Sets the scene from this process, which is far quicker than starting the program for each line. */
  const prepare = async (lines: readonly string[]) => {
    const service = openService(env.SILVERCORD_DB);
    for (const line of lines) {
      const [command, ...dice] = line.split(" --dice ");
      await service.send(command, { dice });
    }
    await service.close();
  };

  const json = async (line: string) => JSON.parse(await run(`${line} --json`));
  return { folder, database: env.SILVERCORD_DB, start, attempt, run, json, serve, prepare };
}

/** A terminal on a seeded campaign with the Heralds in it. */
export async function heraldsTerminal(environment: Record<string, string> = {}) {
  const opened = terminal(environment);
  await opened.prepare(["init Veil --seed tests", ...HERALDS]);
  return opened;
}
