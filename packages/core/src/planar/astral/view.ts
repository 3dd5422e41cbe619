import { formatDate } from "../../engine/time/game-time.ts";
import type { CharacterView, PartyView } from "../../tabletop/roster/view.ts";
import { paragraph } from "../../text/display.ts";
import { findPlane } from "../foundation/planes/planes.ts";
import { type AstralWorld, type Projection, projectionOf, siteOfBodies, whereBodiesLie } from "./astral.ts";
import { PartyCord } from "./state.ts";

export const cordView: PartyView = {
  fields: PartyCord.fields,
  show(world: AstralWorld, { id, stranded }) {
    const [projection, adjacent] = [projectionOf(world, id), world.adjacent[id]];
    const beside = adjacent && findPlane(world, adjacent).name;
    const cord = projection && {
      bodiesOn: findPlane(world, projection.bodies.plane).name,
      site: siteOfBodies(world, projection) ?? null,
      stranded,
      description: describeCord(world, projection),
    };
    return {
      state: { beside: beside ?? null, cord: cord ?? null },
      place: beside && `beside ${beside}`,
      summary: cord?.description,
      blocks: { tether: cord ? [paragraph(`Silver cord: ${cord.description}`)] : [] },
    };
  },
};

export const astralDeathView: CharacterView = {
  show({ comas, weakened, revivedOnlyBy, calendar }: AstralWorld, { id }) {
    const coma = comas.find(({ character }) => character === id);
    const revivedBy = revivedOnlyBy[id];
    return {
      conditions: [
        ...(coma ? [`until ${formatDate(coma.endsAt, calendar)}`] : []),
        ...(weakened.includes(id) ? ["weak: no spells, half speed, -4 to hit"] : []),
        ...(revivedBy ? [revivedBy === "wish" ? "only a wish can revive" : "beyond raising"] : []),
      ],
    };
  },
};

export function describeCord(world: AstralWorld, projection: Projection): string {
  return `their bodies lie ${whereBodiesLie(world, projection)}`;
}
