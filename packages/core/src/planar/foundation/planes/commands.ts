import * as Struct from "effect/Struct";
import type { Command } from "../../../engine/catalogue/commands.ts";
import { defineCommand } from "../../../engine/catalogue/commands.ts";
import type { InputOf } from "../../../engine/catalogue/entry.ts";
import {
  choice,
  duration,
  flag,
  integer,
  list,
  newName,
  optional,
  text,
  typedOnly,
} from "../../../engine/catalogue/fields.ts";
import { unsetField, unsetIn } from "../../../engine/catalogue/unset.ts";
import type { Play } from "../../../engine/play/play.ts";
import { HOUR, YEAR } from "../../../engine/time/game-time.ts";
import { without } from "../../../engine/world/lists.ts";
import { refuseIfInUse } from "../../../engine/world/uses.ts";
import { lookUp, type Ref, refTo, sameName } from "../../../text/names.ts";
import { refuse } from "../../../text/refusal.ts";
import { capitalised, listOf } from "../../../text/words.ts";
import type { AtlasWorld } from "./discovery.ts";
import { acquaint } from "./discovery.ts";
import {
  PlaneAdded,
  PlaneChanged,
  PlaneClosed,
  PlaneDetailed,
  PlaneRemoved,
  PlaneRenamed,
} from "./events.ts";
import type { PlanesWorld } from "./planes.ts";
import {
  ASTRAL,
  BUILT_IN_PLANES,
  findPlane,
  isInner,
  lookUpPlane,
  type Plane,
  type PlaneDetails,
  PRIME,
  planeField,
  thePlane,
} from "./planes.ts";

const MAX_PLANES = 1000;

const OWN_FAMILIES = ["outer", "prime", "demiplane"] as const;

const OUTLINE_FIELDS = {
  alias: typedOnly(optional(list(newName("Another name for it")))),
  touches: optional(
    list(planeField("The only planes that it touches; by default those that its family does")),
  ),
};

const DETAIL_FIELDS = {
  about: optional(text("What it is like, told to a party that arrives", 1000)),
  healing: optional(integer("How fast rest heals there, as a percent of the usual rate", 0, 10_000)),
  day: optional(duration("How long one of its days takes outside, such as 7d or 2h")),
};

const secretField = flag("The players know nothing of it until they reach it");

const addPlane = defineCommand({
  name: "plane add",
  summary: "Add another Prime Material, an Outer Plane or layer, or a demiplane",
  role: "dm",
  positionals: ["name"],
  fields: {
    name: newName("Its name"),
    family: optional(choice("What kind of plane; by default outer", OWN_FAMILIES)),
    ...OUTLINE_FIELDS,
    ...DETAIL_FIELDS,
    secret: secretField,
  },
  run(
    play: Play<AtlasWorld>,
    { name, family = "outer", alias: aliases = [], touches, secret = false, ...details },
  ) {
    refuseTakenNames(play.world, [name, ...aliases]);
    if (play.world.planes.length >= MAX_PLANES) refuse("A campaign holds at most 1,000 planes.", "too-large");
    const plane = {
      id: play.newId("plane"),
      name,
      family,
      aliases,
      ...(touches && { touches }),
      ...(secret && { secret }),
    };
    play.emit(PlaneAdded.make(plane, { hidden: secret }));
    if (Object.keys(details).length > 0) detail(play, plane, details);
  },
});

const setPlane = defineCommand({
  name: "plane set",
  summary: "Describe a plane, name it, set its rates of healing and time, or close it to the Astral",
  role: "dm",
  positionals: ["plane"],
  fields: {
    plane: planeField("Which plane"),
    name: optional(newName("The name to show. For a built-in plane, it is one of its other names")),
    family: optional(choice("What kind of plane it really is, if it is one of your own", OWN_FAMILIES)),
    aliases: optional(list(newName("All its other names, besides any that it came with"))),
    ...OUTLINE_FIELDS,
    ...DETAIL_FIELDS,
    secret: secretField,
    closed: flag("A deity bars anyone from looking in or entering from the Astral"),
    open: typedOnly(flag("Lift that bar")),
    unset: unsetField([...Struct.keys(OUTLINE_FIELDS), ...Struct.keys(DETAIL_FIELDS), "aliases"]),
  },
  stored(world: PlanesWorld, id) {
    const plane = findPlane(world, id);
    const aliases = plane.aliases.filter((name) => !builtInAliases(plane).includes(name));
    return { ...plane, ...asGiven(plane), aliases };
  },
  run(play: Play<AtlasWorld>, { plane: id, name, open, closed = open ? false : undefined, ...given }) {
    if (open && closed) refuse("Give --open or --closed, but not both.", "usage");
    if (Object.keys(given).length === 0 && !name && closed === undefined)
      refuse(
        "Say what to change, such as --name, --about, --touches, --healing, --day or --closed.",
        "usage",
      );
    const before = findPlane(play.world, id);
    const unset = unsetIn(given);
    const { family = before.family, secret = before.secret ?? false } = given;
    if (secret) refuseBuiltIn(before, "secret");
    if (family !== before.family) {
      refuseBuiltIn(before, "made another kind of plane");
      refuseIfInUse(play.world, before, "become another kind of plane");
    }
    const isBeyond = ["outer", "demiplane"].includes(family);
    if (!isBeyond && (given.touches || closed))
      refuse(
        `--touches and --closed are for Outer Planes and demiplanes, and ${thePlane(before)} is neither.`,
      );

    const mentioned = [...Object.keys(Struct.omit(given, ["unset"])), ...unset];
    const touches = isBeyond && !unset.includes("touches") && (given.touches ?? before.touches);
    let plane: Plane = {
      ...Struct.pick(before, ["id", "name"]),
      family,
      aliases: aliasesGiven(play.world, before, given, unset.includes("alias") || unset.includes("aliases")),
      ...(touches && { touches }),
      ...(secret && { secret }),
    };
    const isOutlined = mentioned.some((key) => !(key in DETAIL_FIELDS));
    const gone = unset.filter((key) => !(key in DETAIL_FIELDS));
    if (isOutlined)
      play.emit(PlaneChanged.make({ ...plane, ...(gone.length > 0 && { unset: gone }) }, { hidden: secret }));
    if (name && name !== plane.name) plane = rename(play, plane, name);

    const dropped = Struct.keys(DETAIL_FIELDS).filter((key) => unset.includes(key));
    const details = {
      ...Struct.omit(asGiven(before), dropped),
      ...Struct.pick(given, Struct.keys(DETAIL_FIELDS)),
    };
    // A change of outline records the whole plane, and so drops the details unless they follow it.
    if (mentioned.some((key) => key in DETAIL_FIELDS) || (isOutlined && Object.keys(details).length > 0))
      detail(play, plane, details, dropped);
    if (closed !== undefined || (before.closed && !isBeyond))
      play.emit(PlaneClosed.make({ plane: refTo(plane), closed: closed ?? false }));
    for (const party of play.world.parties) if (party.plane === id) acquaint(play, party);
  },
});

const removePlane = defineCommand({
  name: "plane remove",
  summary: "Remove a plane that you added",
  role: "dm",
  positionals: ["plane"],
  fields: { plane: planeField("Which plane") },
  run(play: Play<AtlasWorld>, input) {
    const plane = findPlane(play.world, input.plane);
    refuseBuiltIn(plane, "removed");
    refuseIfInUse(play.world, plane);
    play.emit(PlaneRemoved.make({ plane: refTo(plane) }, { hidden: plane.secret ?? false }));
  },
});

export const planeCommands: readonly Command<AtlasWorld>[] = [addPlane, setPlane, removePlane];

function detail(
  play: Play<AtlasWorld>,
  plane: Plane,
  { about, healing, day }: InputOf<typeof DETAIL_FIELDS>,
  unset: readonly string[] = [],
): void {
  if (healing !== undefined && plane.id === ASTRAL) refuse("Rest heals nothing on the Astral, at any rate.");
  if (day !== undefined && (isInner(plane) || [PRIME, ASTRAL].includes(plane.id)))
    refuse(
      `${capitalised(thePlane(plane))} keeps the campaign's own time. --day is for other worlds, Outer Planes and demiplanes.`,
    );
  if (day !== undefined && (day < HOUR || day > YEAR))
    refuse("--day must be from 1 hour to 1 year.", "usage");
  play.emit(
    PlaneDetailed.make({
      plane: refTo(plane),
      ...(about && { about }),
      ...(healing !== undefined && { healingPercent: healing }),
      ...(day && { daySeconds: day }),
      ...(unset.length > 0 && { unset }),
    }),
  );
}

function asGiven({
  about,
  healingPercent: healing,
  daySeconds: day,
}: PlaneDetails): InputOf<typeof DETAIL_FIELDS> {
  return { ...(about && { about }), ...(healing !== undefined && { healing }), ...(day && { day }) };
}

function aliasesGiven(
  world: PlanesWorld,
  plane: Plane,
  { alias = [], aliases: all }: { readonly alias?: readonly string[]; readonly aliases?: readonly string[] },
  isCleared: boolean,
): string[] {
  const isNew = (name: string): boolean => !plane.aliases.some((own) => sameName(own, name));
  refuseTakenNames(world, [...alias, ...(all ?? []).filter(isNew)]);
  const kept = all || isCleared ? new Set([...builtInAliases(plane), ...(all ?? [])]) : plane.aliases;
  return [...kept, ...alias];
}

function rename(play: Play<AtlasWorld>, plane: Plane, given: string): Plane {
  const alias = plane.aliases.find((each) => sameName(each, given));
  if (!alias) {
    const names =
      plane.aliases.length > 0 ? `It can be shown as ${listOf(plane.aliases, "or")}, or` : "It can be shown";
    refuseBuiltIn(plane, `renamed. ${names} by a name that --alias gives it`);
  }
  const name = alias ?? given;
  refuseTakenNames({ planes: without(play.world.planes, ({ id }) => id === plane.id) }, [name]);
  play.emit(PlaneRenamed.make({ plane: refTo(plane), name }, { hidden: plane.secret ?? false }));
  return findPlane(play.world, plane.id);
}

function refuseBuiltIn(plane: Ref, change: string): void {
  if (lookUp(BUILT_IN_PLANES, plane.id))
    refuse(`${capitalised(thePlane(plane))} is built in, and cannot be ${change}.`);
}

/** A built-in plane keeps the names that it came with, since rules and tables call it by them. */
function builtInAliases({ id, name }: Plane): readonly string[] {
  const builtIn = lookUp(BUILT_IN_PLANES, id);
  return builtIn ? [builtIn.name, ...builtIn.aliases].filter((each) => each !== name) : [];
}

function refuseTakenNames(world: Pick<PlanesWorld, "planes">, names: readonly string[]): void {
  for (const name of names) {
    const holder = lookUpPlane(world, name);
    if (holder) refuse(`"${name}" already names ${thePlane(holder)}. Choose another name.`, "conflict");
  }
}
