import fc from "fast-check";
import { expect, test } from "vitest";
import { row } from "../../tables/table.ts";
import { SEED } from "../../testing/fault-run.ts";
import { editBetween, edited } from "./row-edit.ts";

const anyRows = fc.array(
  fc.nat(6).map((face) => row(face, face, `Row ${face}`)),
  { maxLength: 12 },
);

test("an edit turns any rows into any others, repeated and reordered ones too", () => {
  fc.assert(
    fc.property(anyRows, anyRows, (before, after) => {
      expect(edited(before, editBetween(before, after))).toEqual(after);
    }),
    { seed: SEED },
  );
});
