import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { scratchFolder, terminal } from "../../support/programs.ts";
import { type Observer, until } from "./databases.ts";

type Program = ReturnType<ReturnType<typeof terminal>["start"]>;

/** One piece of work, from the moment when it reaches the database. */
export interface Underway {
  readonly program: Program;
  /** True as soon as its user is told that it is done; false if the program dies first. */
  readonly acknowledged: Promise<boolean>;
}

/** A way to give work to a program that is going to be killed. */
export type Victim = (
  database: string,
  observer: Observer,
) => Promise<{ begin: (line: string) => Promise<Underway>; end: () => Promise<unknown> }>;

/** A process for each line, which acknowledges it by printing. */
export function processes(script?: string, environment = {}): Victim {
  return async (database, observer) => {
    const user = terminal({ SILVERCORD_DB: database, ...environment }, script);
    let program: Program | undefined;
    return {
      async begin(line) {
        await program?.ended;
        await observer.settled(database);
        program = user.start(line);
        const { child, ended } = program;
        const acknowledged = Promise.race([
          once(child.stdout, "data").then(() => true),
          ended.then(({ status, stderr }) => status !== null && Promise.reject(new Error(stderr))),
        ]);
        await until(async () => child.exitCode !== null || observer.isOpen(database));
        return { program, acknowledged };
      },
      end: async () => program?.stop(),
    };
  };
}

/** One server, with each line sent to it as a request. */
export function server(requestFor: (line: string) => { path: string; init: RequestInit }): Victim {
  return async (database) => {
    const program = await terminal({ SILVERCORD_DB: database }).serve();
    const send = async ({ path, init }) => {
      const headers = { Authorization: `Bearer ${program.token}` };
      const response = await fetch(`${program.url}/api/${path}`, { ...init, headers }).catch(() => undefined);
      if (response?.ok === false) throw new Error(await response.text());
      await response?.arrayBuffer().catch(() => {});
      return response !== undefined;
    };
    await send({ path: "queries/campaign-list", init: {} });
    return { begin: async (line) => ({ program, acknowledged: send(requestFor(line)) }), end: program.stop };
  };
}

/** The program in later-version.ts. */
export async function laterVersion(): Promise<Victim> {
  const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
  const outfile = join(scratchFolder(), "later-version.cjs");
  await build({
    stdin: {
      contents: `require("./later-version.ts").upgrade(process.env.SILVERCORD_DB, () => console.log("upgraded"))`,
      resolveDir: here("."),
    },
    outfile,
    bundle: true,
    platform: "node",
    tsconfig: here("../../../tsconfig.json"),
    external: ["better-sqlite3", "pg-native"],
  });
  return processes(outfile, { NODE_PATH: here("../../../node_modules") });
}
