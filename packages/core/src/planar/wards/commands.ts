import * as Struct from "effect/Struct";
import { type Command, defineCommand } from "../../engine/catalogue/commands.ts";
import { choice, integer, newName, optional } from "../../engine/catalogue/fields.ts";
import { unsetField, unsetIn } from "../../engine/catalogue/unset.ts";
import type { Play } from "../../engine/play/play.ts";
import { followParty } from "../../tabletop/roster/roster.ts";
import { refTo, refuseTakenName } from "../../text/names.ts";
import { refuse } from "../../text/refusal.ts";
import { capitalised, listOf } from "../../text/words.ts";
import { findPlane, isInner, type Plane, PRIME, planeField, thePlane } from "../foundation/planes/planes.ts";
import { findSite, siteField } from "../foundation/sites/sites.ts";
import { siteCalled } from "../foundation/sites/visiting.ts";
import { areaField, CHART_SQUARE_FEET, spellsField } from "./chart.ts";
import { WardLaid, WardLifted } from "./events.ts";
import { destinationsOf, openHole } from "./opening.ts";
import { onDateOfField } from "./passing.ts";
import { findWard, HoleKind, type WardsWorld, wardField } from "./wards.ts";

const MAX_WARDS = 500;

const casterField = optional(newName("Who laid the spells"));

const addWard = defineCommand({
  name: "ward add",
  summary: "Record the permanent spells on one floor of a place. Each midnight they may tear a hole",
  role: "dm",
  positionals: ["name"],
  fields: {
    name: newName("What the warded floor is called"),
    spells: spellsField,
    area: areaField,
    site: optional(newName("The site that it is part of; by default one of the same name")),
    plane: optional(planeField("Where that site is, if it is new; by default the Prime Material")),
    caster: casterField,
  },
  run(play: Play<WardsWorld>, { name, area = CHART_SQUARE_FEET, site: place = name, plane: given, ...ward }) {
    refuseTakenName("ward", play.world.wards, name);
    if (play.world.wards.length >= MAX_WARDS) refuse("A campaign holds at most 500 wards.", "too-large");
    const site = siteCalled(play, place, given ?? PRIME);
    const plane = findPlane(play.world, site.plane);
    if (given && given !== plane.id) refuse(`${site.name} is on ${thePlane(plane)}. Name another --site.`);
    refuseUnlessTearable(plane);
    const since = play.world.now;
    play.emit(
      WardLaid.make({ id: play.newId("ward"), name, site: site.id, areaSquareFeet: area, ...ward, since }),
    );
  },
});

const setWard = defineCommand({
  name: "ward set",
  summary: "Change how many spells a ward holds, its area, its caster, its site or its name",
  role: "dm",
  positionals: ["ward"],
  fields: {
    ward: wardField("Which ward"),
    spells: optional(spellsField),
    area: areaField,
    caster: casterField,
    name: optional(newName("A new name")),
    site: optional(siteField("The site that it is really part of")),
    unset: unsetField(["area", "caster"]),
  },
  stored(world: WardsWorld, id) {
    const { name, site, spells, caster, areaSquareFeet: area } = findWard(world, id);
    return { name, site, spells, caster, area };
  },
  run(play: Play<WardsWorld>, { ward: id, ...given }) {
    const ward = findWard(play.world, id);
    const unset = unsetIn(given);
    const { area = unset.includes("area") ? CHART_SQUARE_FEET : ward.areaSquareFeet, ...changes } = given;
    if (Object.keys(given).length === 0) refuse("Say what to change, such as --spells 8.", "usage");
    if (changes.name)
      refuseTakenName(
        "ward",
        play.world.wards.filter((other) => other !== ward),
        changes.name,
      );
    if (changes.site && changes.site !== ward.site)
      refuseUnlessTearable(findPlane(play.world, findSite(play.world, changes.site).plane));
    const kept = unset.includes("caster") ? Struct.omit(ward, ["caster"]) : ward;
    play.emit(WardLaid.make({ ...kept, ...changes, areaSquareFeet: area }));
  },
});

const removeWard = defineCommand({
  name: "ward remove",
  summary: "Lift all of a ward's spells, and forget its holes",
  role: "dm",
  positionals: ["ward"],
  fields: { ward: wardField("Which ward") },
  run: (play: Play<WardsWorld>, { ward }) =>
    play.emit(WardLifted.make({ ward: refTo(findWard(play.world, ward)) })),
});

const forceHole = defineCommand({
  name: "hole open",
  summary: "Open a Rift, a Door or a Warp at a ward at once. Whatever is not given is rolled",
  role: "dm",
  positionals: ["ward", "kind"],
  fields: {
    ward: wardField("Where"),
    kind: choice("What opens", HoleKind.literals),
    to: optional(planeField("Where it leads")),
    rounds: optional(integer("One-minute rounds that it lasts", 1, 20_000)),
    party: onDateOfField,
  },
  run(play: Play<WardsWorld>, { ward: id, party, ...fixed }) {
    if (party) followParty(play, party);
    const ward = findWard(play.world, id);
    const planes = destinationsOf(play.world, ward, fixed.kind);
    if (fixed.to && !planes.includes(fixed.to)) {
      const names = planes.map((plane) => thePlane(findPlane(play.world, plane)));
      refuse(`A ${capitalised(fixed.kind)} there leads to ${listOf(names, "or")}.`);
    }
    openHole(play, ward, { id: play.newId("hole"), opensAt: play.time, ...fixed });
  },
});

export const wardCommands: readonly Command<WardsWorld>[] = [addWard, setWard, removeWard, forceHole];

function refuseUnlessTearable(plane: Plane): void {
  if (plane.family === "prime" || isInner(plane)) return;
  refuse(`Spells tear holes only on a Prime Material or an Inner Plane, not on ${thePlane(plane)}.`);
}
