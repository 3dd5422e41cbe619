import * as Schema from "effect/Schema";
import * as Struct from "effect/Struct";
import { type Command, defineCommand } from "../../../engine/catalogue/commands.ts";
import { choice, flag, list, newName, optional, text, typedOnly } from "../../../engine/catalogue/fields.ts";
import { Unset, unsetField, unsetIn, withUnset } from "../../../engine/catalogue/unset.ts";
import { defineEvent } from "../../../engine/log/fact.ts";
import type { Play } from "../../../engine/play/play.ts";
import { without } from "../../../engine/world/lists.ts";
import { refuseIfInUse } from "../../../engine/world/uses.ts";
import type { World } from "../../../engine/world/world.ts";
import { lookUp, Ref, refTo, sameName } from "../../../text/names.ts";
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
        aliases: "added names",
        touches: "its own list of planes touched",
        about: "description",
      }),
  },
);

export const PlaneRenamed = defineEvent("PlaneRenamed", Schema.Struct({ plane: Ref, name: Schema.String }), {
  tell: ({ plane, name }) => `${capitalised(thePlane(plane))} is now called ${name}`,
});

export const PlaneRemoved = defineEvent("PlaneRemoved", Schema.Struct({ plane: Ref }), {
  tell: ({ plane }) => `${capitalised(thePlane(plane))} is removed from the planes`,
});

export const PlaneClosed = defineEvent("PlaneClosed", Schema.Struct({ plane: Ref, closed: Schema.Boolean }), {
  hidden: true,
  tell: ({ plane, closed }) =>
    `${capitalised(thePlane(plane))} is ${closed ? "closed against" : "open to"} the Astral`,
  rule: astralRule("A deity can make its realm opaque, so that nobody looks in or enters from the Astral."),
});

const OWN_FAMILIES = ["outer", "prime", "demiplane"] as const;

const PLANE_FIELDS = {
  alias: typedOnly(optional(list(newName("Another name for it")))),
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
    family: optional(choice("What kind of plane; by default outer", OWN_FAMILIES)),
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
    name: optional(newName("A new name, if it is one of your own")),
    family: optional(choice("What kind of plane it really is, if it is one of your own", OWN_FAMILIES)),
    aliases: optional(list(newName("All its other names, besides any that it came with"))),
    ...PLANE_FIELDS,
    closed: flag("A deity bars anyone from looking in or entering from the Astral"),
    open: typedOnly(flag("Lift that bar")),
    unset: unsetField([...Struct.keys(PLANE_FIELDS), "aliases"]),
  },
  stored(world: PlanesWorld, id) {
    const plane = findPlane(world, id);
    return { ...plane, aliases: plane.aliases.filter((name) => !builtInAliases(id).includes(name)) };
  },
  run(
    play: Play<World & PlanesWorld>,
    { plane: id, name, open, closed = open ? false : undefined, ...given },
  ) {
    const { alias = [], aliases: all, ...changes } = given;
    if (open && closed) refuse("Give --open or --closed, but not both.", "usage");
    const { closed: wasClosed, ...plane } = findPlane(play.world, id);
    const isChanged = Object.keys(given).length > 0;
    if (!isChanged && !name && closed === undefined)
      refuse(
        "Say what to change: --name, --family, --about, --alias, --touches, --unset, --closed or --open.",
        "usage",
      );
    const { family = plane.family } = changes;
    if (family !== plane.family) {
      refuseBuiltIn(plane, "made another kind of plane");
      refuseIfInUse(play.world, plane, "become another kind of plane");
    }
    const isBeyond = ["outer", "demiplane"].includes(family);
    if (!isBeyond && (changes.touches || closed)) {
      refuse(
        `--touches and --closed are for Outer Planes and demiplanes, and ${thePlane(plane)} is neither.`,
      );
    }
    const isNew = (name: string): boolean => !plane.aliases.some((own) => sameName(own, name));
    refuseTakenNames(play.world, [...alias, ...(all ?? []).filter(isNew)]);
    const unset = unsetIn(given);
    const kept = Struct.omit(plane, [
      ...unset.filter((key) => key !== "alias" && key !== "aliases"),
      ...(isBeyond ? [] : (["touches"] as const)),
    ]);
    const isReplaced = all !== undefined || unset.includes("alias") || unset.includes("aliases");
    const aliases = isReplaced ? [...new Set([...builtInAliases(id), ...(all ?? [])])] : plane.aliases;
    if (isChanged) play.emit(PlaneChanged.make({ ...kept, ...changes, aliases: [...aliases, ...alias] }));
    if (closed !== undefined) play.emit(PlaneClosed.make({ plane: refTo(plane), closed }));
    else if (wasClosed && !isBeyond) play.emit(PlaneClosed.make({ plane: refTo(plane), closed: false }));
    if (!name || name === plane.name) return;
    refuseBuiltIn(plane, "renamed. It can be given other names");
    refuseTakenNames({ planes: without(play.world.planes, (each) => each.id === id) }, [name]);
    play.emit(PlaneRenamed.make({ plane: refTo(plane), name }));
  },
});

const removePlane = defineCommand({
  name: "plane remove",
  summary: "Remove a plane that you added",
  role: "dm",
  positionals: ["plane"],
  fields: { plane: planeField("Which plane") },
  run(play: Play<World & PlanesWorld>, input) {
    const plane = refTo(findPlane(play.world, input.plane));
    refuseBuiltIn(plane, "removed");
    refuseIfInUse(play.world, plane);
    play.emit(PlaneRemoved.make({ plane }));
  },
});

export const planeCommands: readonly Command<World & PlanesWorld>[] = [addPlane, setPlane, removePlane];

function refuseBuiltIn(plane: Ref, change: string): void {
  if (lookUp(BUILT_IN_PLANES, plane.id))
    refuse(`${capitalised(thePlane(plane))} is built in, and cannot be ${change}.`);
}

/** A built-in plane keeps the names that it came with, since rules and tables call it by them. */
function builtInAliases(id: string): readonly string[] {
  return lookUp(BUILT_IN_PLANES, id)?.aliases ?? [];
}

function refuseTakenNames(world: PlanesWorld, names: readonly string[]): void {
  for (const name of names) {
    const holder = lookUpPlane(world, name);
    if (holder) refuse(`"${name}" already names ${thePlane(holder)}. Choose another name.`, "conflict");
  }
}
