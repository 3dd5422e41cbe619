import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { terminal } from "./support/programs.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];

const read = (page: string) => readFileSync(join(ROOT, page), "utf8");
const squeezed = (text: string) => text.replace(/ +/g, " ").trim();

test("the first evening goes as its page says", async () => {
  const { run } = terminal();
  const blocks = [...read("docs/first-evening.md").matchAll(/```console\n([^`]+)```/g)].map(
    ([, block]) => block,
  );
  const steps = blocks.join("").split("$ silvercord ").slice(1);
  expect(steps.length).toBeGreaterThan(20);
  for (const step of steps) {
    const [command, ...shown] = step.trim().split("\n");
    const printed = squeezed(await run(command));
    for (const line of shown) expect(printed, command).toContain(squeezed(line));
  }
});

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  const anchorsOf = (text: string) =>
    [...text.matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(read(target)).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README or the index of rules lists every page", () => {
  const indexes = read("README.md") + read("docs/rules/README.md").replaceAll("](", "](docs/rules/");
  expect(PAGES.slice(1).filter((page) => !indexes.includes(`](${page})`))).toEqual([]);
});
