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

test("a capital M is refused, unless hours or seconds beside it make it minutes", () => {
  for (const span of ["1M", "1 M", "1Y2M", "2M3d"])
    expect(() => readDuration(span)).toThrow("months or minutes");
  expect(["1m", "1H30M", "2M30S", "1Mo", "1 Month", "1 MIN"].map(readDuration)).toEqual([
    60, 5400, 150, 2_592_000, 2_592_000, 60,
  ]);
});
