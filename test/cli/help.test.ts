import { expect, test } from "vitest";
import { terminal } from "../support/programs.ts";
import { CATALOGUE } from "../support/service.ts";

const listedIn = (help: string) =>
  [...help.matchAll(/^ {2}([a-z][\w-]*(?: [\w-]+)*) {2}/gm)].map(([, name]) => name);

test("help keeps to an evening's commands, and has the rest by topic", async () => {
  const { run, attempt } = terminal();
  const overview = await run("--help");
  expect(listedIn(overview)).toHaveLength(25);
  expect(overview).toMatch(/--dice.*session start.*help TOPIC.*astral/s);

  const astral = listedIn(await run("help astral"));
  expect(astral).toEqual(expect.arrayContaining(["travel astral", "astral find-path"]));
  expect(astral).not.toContain("travel ether");
  expect(listedIn(await run("help all"))).toEqual(expect.arrayContaining(CATALOGUE.map(({ name }) => name)));

  expect(await run("help travel astral")).toBe(await run("travel astral --help"));
  expect((await attempt("help astrel")).stderr).toContain('"astral"');
  expect((await attempt("rewnd")).stderr).toContain("rewind");
});
