import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { type Command, defineCommand } from "../../../engine/catalogue/commands.ts";
import { choice, flag, list, newName, optional, text } from "../../../engine/catalogue/fields.ts";
import { Unset, unsetField, unsetIn, withUnset } from "../../../engine/catalogue/unset.ts";
import { defineEvent } from "../../../engine/log/fact.ts";
import type { Play } from "../../../engine/play/play.ts";
import { lookUp, Ref, refTo } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { capitalised } from "../../../text/words.ts";
import { astralRule } from "../credits.ts";
import {
  BUILT_IN_PLANES,
  findPlane,
  lookUpPlane,
  Plane,
  type PlanesWorld,
  planeField,
  thePlane,
} from "./planes.ts";

const MAX_PLANES = 1000;

export const PlaneAdded = defineEvent("PlaneAdded", Plane, {
  tell: ({ name }) => `${name} is added to the planes`,
});

export const PlaneChanged = defineEvent(
  "PlaneChanged",
  Plane.mapFields(({ closed: _, ...open }) => ({ ...open, unset: Unset })),
  {
    tell: ({ unset, ...plane }) =>
      withUnset(`The record of ${thePlane(plane)} is changed`, unset, {
        alias: "added names",
        touches: "its own list of planes touched",
        about: "description",
      }),
  },
);

export const PlaneClosed = defineEvent("PlaneClosed", Schema.Struct({ plane: Ref, closed: Schema.Boolean }), {
  hidden: true,
  tell: ({ plane, closed }) =>
    `${capitalised(thePlane(plane))} is ${closed ? "closed against" : "open to"} the Astral`,
  rule: astralRule("A deity can make its realm opaque, so that nobody looks in or enters from the Astral."),
});

const PLANE_FIELDS = {
  alias: optional(list(newName("Another name for it"))),
  touches: optional(
    list(planeField("The only planes that it touches; by default those that its family does")),
  ),
  about: optional(text("What it is like, told to a party that arrives", 1000)),
};

const addPlane = defineCommand({
  name: "plane add",
  summary: "Add another Prime Material, an Outer Plane or layer, or a demiplane",
  role: "dm",
  positionals: ["name"],
  fields: {
    name: newName("Its name"),
    family: optional(choice("What kind of plane; by default outer", ["outer", "prime", "demiplane"])),
    ...PLANE_FIELDS,
  },
  run(play: Play<PlanesWorld>, { name, family = "outer", alias: aliases = [], ...more }) {
    refuseTakenNames(play.world, [name, ...aliases]);
    if (play.world.planes.length >= MAX_PLANES) refuse("A campaign holds at most 1,000 planes.", "too-large");
    play.emit(PlaneAdded.make({ id: play.newId("plane"), name, family, aliases, ...more }));
  },
});

const setPlane = defineCommand({
  name: "plane set",
  summary: "Describe a plane, give it another name, say what it touches, or close it to the Astral",
  role: "dm",
  positionals: ["plane"],
  fields: {
    plane: planeField("Which plane"),
    ...PLANE_FIELDS,
    closed: flag("A deity bars anyone from looking in or entering from the Astral"),
    open: flag("Lift that bar"),
    unset: unsetField(Struct.keys(PLANE_FIELDS)),
  },
  run(play: Play<PlanesWorld>, { plane: id, open, closed = open ? false : undefined, ...given }) {
    const { alias = [], ...changes } = given;
    if (open && closed) refuse("Give --open or --closed, but not both.", "usage");
    const { closed: _, ...plane } = findPlane(play.world, id);
    const isChanged = Object.keys(given).length > 0;
    if (!isChanged && closed === undefined)
      refuse("Say what to change: --about, --alias, --touches, --unset, --closed or --open.", "usage");
    const isBeyond = ["outer", "demiplane"].includes(plane.family);
    if (!isBeyond && (changes.touches || closed)) {
      refuse(
        `--touches and --closed are for Outer Planes and demiplanes, and ${thePlane(plane)} is neither.`,
      );
    }
    refuseTakenNames(play.world, alias);
    const unset = unsetIn(given);
    const kept = Struct.omit(
      plane,
      unset.filter((key) => key !== "alias"),
    );
    // A built-in plane keeps the names that it came with, since rules and tables call it by them.
    const aliases = unset.includes("alias") ? (lookUp(BUILT_IN_PLANES, id)?.aliases ?? []) : plane.aliases;
    if (isChanged) play.emit(PlaneChanged.make({ ...kept, ...changes, aliases: [...aliases, ...alias] }));
    if (closed !== undefined) play.emit(PlaneClosed.make({ plane: refTo(plane), closed }));
  },
});

export const planeCommands: readonly Command<PlanesWorld>[] = [addPlane, setPlane];

function refuseTakenNames(world: PlanesWorld, names: readonly string[]): void {
  for (const name of names) {
    const holder = lookUpPlane(world, name);
    if (holder) refuse(`"${name}" already names ${thePlane(holder)}. Choose another name.`, "conflict");
  }
}
