import { percentOption } from "../../../engine/options/options.ts";
import type { World } from "../../../engine/world/world.ts";
import type { Table } from "../../../tables/table.ts";
import type { Setting } from "../../../tabletop/encounters/encounters.ts";
import { encountersOn } from "../../../tabletop/encounters/realm.ts";
import type { Party } from "../../../tabletop/roster/roster.ts";
import {
  AIR,
  EARTH,
  ETHEREAL,
  FIRE,
  NEGATIVE,
  POSITIVE,
  planeOf,
  WATER,
} from "../../foundation/planes/planes.ts";
import { type EtherWorld, isInSpace, passageOf } from "../ether.ts";
import type { Medium } from "../travel/modes.ts";
import { AIR_ENCOUNTERS, EARTH_ENCOUNTERS, FIRE_ENCOUNTERS, WATER_ENCOUNTERS } from "./chart-b.ts";
import { ETHEREAL_ENCOUNTERS, NEGATIVE_ENCOUNTERS, POSITIVE_ENCOUNTERS } from "./tables.ts";

export const ELEMENTAL_CHANCE = percentOption(
  "elemental-encounter-chance",
  30,
  "Percent chance of an encounter for each ten miles travelled bodily inside an element",
);

export const TABLES_BY_PLANE: Readonly<Record<string, Table>> = {
  [ETHEREAL]: ETHEREAL_ENCOUNTERS,
  [AIR]: AIR_ENCOUNTERS,
  [EARTH]: EARTH_ENCOUNTERS,
  [WATER]: WATER_ENCOUNTERS,
  [FIRE]: FIRE_ENCOUNTERS,
  [POSITIVE]: POSITIVE_ENCOUNTERS,
  [NEGATIVE]: NEGATIVE_ENCOUNTERS,
};

export function mediumOf(world: EtherWorld, party: Party): Medium {
  return { plane: planeOf(world, party), mode: passageOf(world, party.id).mode };
}

export function chancePerTenMiles(world: World, { plane, mode }: Medium): number {
  if (plane.family === "elemental") return ELEMENTAL_CHANCE.valueIn(world);
  if (plane.family === "energy") return 4;
  if (mode.kind === "through") return 15;
  return mode.kind === "interface" ? 5 : 2;
}

/** The ether runs all through a world, so the Prime is in reach of it everywhere but in space. */
export function settingOf(world: EtherWorld, { plane, mode }: Medium): Setting {
  const sources = mode.elements.length > 0 ? mode.elements : [plane];
  return {
    tables: sources.flatMap(({ id }) => encountersOn(world, id)?.table ?? TABLES_BY_PLANE[id]?.id ?? []),
    besidePrime: plane.id === ETHEREAL && !isInSpace(mode),
  };
}
