import { formatDate } from "../../engine/time/game-time.ts";
import type { View } from "../../engine/views/view.ts";
import type { PartyView } from "../../tabletop/roster/view.ts";
import { headed, headedRows, paragraph, withDetails } from "../../text/display.ts";
import { capitalised } from "../../text/words.ts";
import { findPlane } from "../foundation/planes/planes.ts";
import { findSite, siteOf } from "../foundation/sites/sites.ts";
import { dailyChancesOf, describeWard } from "./chart.ts";
import { describeHole, effectsOfHole } from "./kinds.ts";
import { type HoleState, PartyHoles, type WardState, Wards } from "./state.ts";
import {
  canBeMet,
  findWard,
  type Hole,
  holesOpenTo,
  isHoleOpenAt,
  siteOfWard,
  type Ward,
  type WardsWorld,
} from "./wards.ts";

/** The holes at the campaign's now. What a lagging party finds on its own date stands under that party. */
export const wardsView: View<WardsWorld> = {
  fields: Wards.fields,
  show(world) {
    const wards = world.wards.map((ward) => wardState(world, ward));
    const holes = world.holes.map((hole) => holeState(world, hole));
    const coming = holes
      .filter(({ endsAt }) => endsAt > world.now)
      .flatMap(({ ward, open, description, effects }) =>
        open
          ? withDetails(`${capitalised(ward)} has ${description}`, effects)
          : [paragraph(`${capitalised(ward)} will have ${description}`)],
      );
    const rows = wards.map(({ name, plane, description }) => [name, plane, description]);
    return {
      state: { wards, holes },
      blocks: { news: headed("Holes", coming), places: headedRows("Wards", rows) },
    };
  },
};

export const partyHolesView: PartyView = {
  fields: PartyHoles.fields,
  show(world: WardsWorld, party) {
    const holes = holesOpenTo(world, party);
    const around = holes
      .filter((hole) => !isHoleOpenAt(hole, world.now))
      .flatMap((hole) => {
        const { ward, description, effects } = holeState(world, hole);
        const isHere = siteOfWard(world, hole.ward) === siteOf(world, party.id);
        return withDetails(`On its own date, ${ward} has ${description}`, isHere ? effects : []);
      });
    return { state: { openHoles: holes.map(({ id }) => id) }, blocks: { around } };
  },
};

function wardState(world: WardsWorld, ward: Ward): WardState {
  const { id, name, spells } = ward;
  const site = findSite(world, ward.site);
  const plane = findPlane(world, site.plane).name;
  return {
    id,
    name,
    site: site.name,
    plane,
    spells,
    daily: dailyChancesOf(ward),
    description: describeWard(ward),
  };
}

function holeState(world: WardsWorld, hole: Hole): HoleState {
  const [ward, to] = [findWard(world, hole.ward), findPlane(world, hole.to)];
  return {
    id: hole.id,
    ward: ward.name,
    plane: findPlane(world, findSite(world, ward.site).plane).name,
    to: to.name,
    kind: hole.kind,
    startsAt: hole.opensAt,
    endsAt: hole.closesAt,
    open: isHoleOpenAt(hole, world.now),
    description: describeHole({ ...hole, to }, `on ${formatDate(hole.opensAt, world.calendar)}`),
    effects: canBeMet(world, hole) ? effectsOfHole(hole, ward.caster) : [],
  };
}
