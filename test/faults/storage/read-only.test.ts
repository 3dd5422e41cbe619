import { chmodSync, chownSync, cpSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { inject, test } from "vitest";
import { createDatabase, UNPRIVILEGED } from "../../support/postgres.ts";
import { BUILT_PROGRAM, scratchFolder, terminal } from "../../support/programs.ts";
import { connected, expectRefusal, expectServiceWith, served } from "./support.ts";

const READ_ONLY = /read-only, so nothing was written/;

/** Root can write any file, so under root the program runs as nobody, from a copy that nobody can read. */
function ordinaryTerminal() {
  if (!UNPRIVILEGED) return terminal();
  const copy = scratchFolder();
  cpSync(dirname(BUILT_PROGRAM), join(copy, "dist"), { recursive: true });
  cpSync(join(BUILT_PROGRAM, "../../package.json"), join(copy, "package.json"));
  let from = import.meta.url;
  for (const name of ["better-sqlite3", "bindings", "file-uri-to-path"]) {
    from = realpathSync(createRequire(from).resolve(`${name}/package.json`));
    const filter = (path) => !/\/(deps|obj|obj\.target)$/.test(path);
    cpSync(dirname(from), join(copy, "node_modules", name), { recursive: true, filter });
  }
  const { uid, gid } = UNPRIVILEGED;
  // Node gives up root once it has started, since it may be installed where only root can reach it.
  const NODE_OPTIONS = `--import=data:text/javascript,process.setgid(${gid});process.setuid(${uid})`;
  const user = terminal({ NODE_OPTIONS }, join(copy, "dist", basename(BUILT_PROGRAM)));
  for (const folder of [copy, user.folder]) chownSync(folder, uid, gid);
  return user;
}

test("a read-only file can be read, refuses a write, and takes one once it is writable", async () => {
  const user = ordinaryTerminal();
  for (const line of ["init Veil", "note earlier"]) await user.run(line);

  chmodSync(user.database, 0o444);
  await expectRefusal(user, "note meanwhile", READ_ONLY);
  await expectRefusal(user, "serve --port 0", READ_ONLY);
  await user.run("verify --campaign Veil");
  chmodSync(user.database, 0o644);

  await expectServiceWith(user, ["earlier"]);
});

test("a read-only folder is named as the cause", async () => {
  const user = ordinaryTerminal();
  for (const line of ["init Veil", "note earlier"]) await user.run(line);

  chmodSync(user.folder, 0o555);
  await expectRefusal(user, "note meanwhile", /folder is read-only/);
  chmodSync(user.folder, 0o755);

  await expectServiceWith(user, ["earlier"]);
});

test.runIf(inject("clusterUrl"))("a server outlasts a spell when PostgreSQL is read-only", async () => {
  const database = await createDatabase(inject("clusterUrl"));
  const host = terminal({ SILVERCORD_DB: database });
  for (const line of ["init Veil", "note earlier"]) await host.run(line);
  const { remote } = await served(host);
  const admin = await connected(database);
  // A setting reaches only new connections, as when a standby takes over.
  const setReadOnly = async (isOn: boolean) => {
    await admin.query(`alter database ${admin.database} set default_transaction_read_only = ${isOn}`);
    await admin.query(
      `select pg_terminate_backend(pid, 60000) from pg_stat_activity
       where datname = current_database() and pid <> pg_backend_pid()`,
    );
  };

  await setReadOnly(true);
  await expectRefusal(remote, "note meanwhile", READ_ONLY);
  await remote.run("verify");
  await setReadOnly(false);

  await expectServiceWith(remote, ["earlier"]);
});
