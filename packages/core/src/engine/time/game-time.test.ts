import { expect, test } from "vitest";
import { readDuration, spokenDuration } from "./game-time.ts";

test.each([
  ["18d5h11m36s", "about 18 days 5 hours"],
  ["1d23h45m", "about 2 days"],
  ["2h59m40s", "about 3 hours"],
  ["3d4h", "3 days 4 hours"],
  ["1m30s", "1 minute 30 seconds"],
  ["0s", "no time"],
])("%s is said as %s", (span, said) => {
  expect(spokenDuration(readDuration(span))).toBe(said);
});
