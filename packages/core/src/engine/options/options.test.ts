import { expect, test } from "vitest";
import { given } from "../../testing/given.ts";

const stormy = given("option set wind-chance 60");

test("an option that is unset goes back to its default", () => {
  const calmed = stormy.when("option set wind-chance --unset");
  expect(calmed.world.options).toEqual({});
  expect(calmed.story).toEqual(["The option wind-chance is back to its default, 5"]);
});

test.each(["option set wind-chance", "option set wind-chance 9 --unset"])("%s is refused", (line) => {
  expect(stormy.refusalOf(line)).toMatchObject({ kind: "usage", message: "Give either a VALUE or --unset." });
});
