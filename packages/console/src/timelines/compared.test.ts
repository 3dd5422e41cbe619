import { expect, test } from "vitest";
import { comparedWith } from "./compared.ts";

const listed = [
  { name: "main", order: 0, parent: null, formerNames: ["promoted"] },
  { name: "old", order: 1, parent: "main" },
  { name: "abandoned", order: 4, parent: "old", keptFrom: "main" },
  { name: "renamed", order: 2, parent: "main", formerNames: ["misspelt"] },
  { name: "abandoned-2", order: 5, parent: "main", keptFrom: "renamed" },
].map((each) => ({ formerNames: [], keptFrom: null, ...each }));

test.each([
  ["main", "old", "old"],
  ["main", undefined, "abandoned"],
  ["main", "misspelt", "renamed"],
  ["main", "promoted", "abandoned"],
  ["abandoned", undefined, "main"],
  ["renamed", undefined, "abandoned-2"],
  ["old", undefined, "main"],
])("%s, with %s in the address, is compared with %s", (open, named, other) => {
  expect(comparedWith(listed, { open, named, isPast: false })?.name).toBe(other);
});
