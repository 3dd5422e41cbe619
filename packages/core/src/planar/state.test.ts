import * as Schema from "effect/Schema";
import { expect, test } from "vitest";
import { createEngine } from "../engine/create-engine.ts";
import { stateFieldsOf } from "../engine/views/view.ts";
import { State } from "./state.ts";
import { PLANAR_SYSTEMS } from "./systems.ts";

const asJsonSchema = (schema) => Schema.toJsonSchemaDocument(schema).schema;

test("the schema that clients use is the one that the rule systems declare between them", () => {
  expect(sorted(asJsonSchema(State))).toEqual(
    sorted(asJsonSchema(Schema.Struct(stateFieldsOf(createEngine(PLANAR_SYSTEMS))))),
  );
});

function sorted(schema) {
  return JSON.parse(JSON.stringify(schema, (key, value) => (key === "required" ? value.toSorted() : value)));
}
