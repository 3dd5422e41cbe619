import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { pathOf } from "@silvercord/core/engine";
import { CATALOGUE, readLine } from "../support/service.ts";
import { PROGRAM } from "./processes.ts";

const TELL_CPU = `data:text/javascript,process.on("message", () => process.send(process.cpuUsage()))`;

/** The built program, serving on loopback. */
export async function serve(database: string, program = PROGRAM) {
  const words = ["--import", TELL_CPU, program, "serve", "--json", "--port", "0", "--db", database];
  const server = spawn(process.execPath, words, { stdio: ["ignore", "pipe", "ignore", "ipc"] });
  const { url, token: operators } = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);

  const request = async (path: string, { token = operators, headers = {}, ...init } = {}) => {
    const response = await fetch(url + path, {
      ...init,
      headers: { ...headers, Authorization: `Bearer ${token}` },
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response;
  };
  return {
    request,
    /** Gives a line as it would be typed, and waits for all of the answer. */
    async send(line: string, { campaign = "Bench", ...init } = {}) {
      const { name, input } = readLine(line);
      const operation = CATALOGUE.find((each) => each.name === name);
      const place = operation.scope === "server" ? "/api" : `/api/campaigns/${campaign}/timelines/-`;
      const pairs = Object.entries(input).flatMap(([key, value]) =>
        [value].flat().map((each) => [key, each]),
      );
      const response = await (operation.writes
        ? request(`${place}/${pathOf(operation)}`, {
            ...init,
            method: "POST",
            body: JSON.stringify({ input, yes: true }),
          })
        : request(`${place}/${pathOf(operation)}?${new URLSearchParams(pairs)}`, init));
      return response.blob();
    },
    /** Of all its threads, so far. */
    async cpuMs() {
      server.send("cpu");
      const [{ user, system }] = await once(server, "message");
      return (user + system) / 1000;
    },
    async stop() {
      server.kill("SIGKILL");
      await once(server, "exit");
    },
  };
}
