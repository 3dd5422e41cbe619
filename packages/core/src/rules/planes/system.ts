import { grid } from "../../base/display.ts";
import { capitalised } from "../../base/words.ts";
import { defineQuery, type RuleSystem } from "../../play/rule-system.ts";
import { PlanesSlice, type PlanesWorld } from "./planes.ts";

const listPlanes = defineQuery({
  name: "planes",
  summary: "List the planes and their other names",
  role: "observer",
  fields: {},
  answer: PlanesSlice,
  run: ({ planes }: PlanesWorld) => ({ planes }),
  display: ({ planes }) => [
    grid(
      ["Plane", "Family", "Also called"],
      planes.map(({ name, family, aliases }) => [name, capitalised(family), aliases.join(", ")]),
    ),
  ],
});

export const planes: RuleSystem<PlanesWorld> = { queries: [listPlanes] };
