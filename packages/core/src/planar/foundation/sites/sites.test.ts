import { expect, test } from "vitest";
import { given, HERALDS } from "../../../testing/given.ts";

test("a trip from a site that is recorded on another plane goes ahead, and the DM is told", () => {
  const { story } = given(...HERALDS, "site add Greywatch --plane Hades").when(
    "travel astral Heralds --to Elysium --by astral-spell --from Greywatch",
  );
  expect(story).toContainEqual(
    expect.stringContaining("Greywatch is recorded on Hades, yet this trip starts from the Prime Material"),
  );
  expect(story).toContain("The Heralds arrive on Elysium");
});
