import type { PartyState, State } from "@silvercord/core/views/state-schema";
import { groupBy } from "effect/Array";
import { html, nothing, svg, type TemplateResult } from "lit";
import { go } from "../app/address.ts";
import type { KnownPlane } from "../app/known.ts";
import { redraw } from "../app/redraw.ts";
import { share } from "../ui/charts.ts";
import { arc, type Layout, type Oval, type Point, placesOn, TALL, WIDE } from "./layout.ts";

interface Whereabouts {
  readonly party: PartyState;
  readonly point: Point;
  readonly route: string | undefined;
  readonly cord: string | undefined;
}

/** Drawn as regions, with a name and no dot. */
const REGIONS = ["astral", "ethereal", "prime-material"];
const STARS = 70;

const isNarrow = matchMedia("(width < 44rem)");
isNarrow.addEventListener("change", redraw);

/** The shapes are drawn, and the names lie over them as buttons, so that they stay legible at any size. */
export function planeMap(state: State, planes: readonly KnownPlane[], chosen: string): TemplateResult {
  const layout = isNarrow.matches ? TALL : WIDE;
  const { places, height } = placesOn(layout, planes);
  const placed = ({ x, y }: Point): string => `left:${share(x, layout.width)};top:${share(y, height)}`;
  const parties = state.parties.map((party) =>
    whereabouts(party, layout, (name) => places.get(name) ?? layout.prime),
  );
  const camps = Object.entries(groupBy(parties, ({ point }) => placed(point)));
  const planeButton = ({ id, name, family }: KnownPlane): TemplateResult => html`<button
    type="button" class="place family-${family} ${REGIONS.includes(id) ? "region" : ""}" aria-pressed=${name === chosen}
    .style=${placed(places.get(name) ?? layout.prime)} @click=${() => choose(name)}
  >${name.replace(/^Elemental |(?<=ive) Material$/, "")}</button>`;

  return html`<div class="map" role="group" aria-label="Map of the planes">
    <svg viewBox="0 0 ${layout.width} ${height}" aria-hidden="true">
      ${oval(layout.ethereal, "ethereal")}${oval(layout.astral, "astral")}${stars(layout.astral)}
      ${parties.map(({ route, cord }) => [route && svg`<path class="route" d=${route} />`, cord && svg`<path class="silver-cord" d=${cord} />`])}
      ${oval(layout.prime, "prime")}
      ${parties.map(({ party, point }) => (party.trip ? svg`<circle class="traveller" cx=${point.x} cy=${point.y} r="4" />` : nothing))}
    </svg>
    ${planes.map(planeButton)}
    ${camps.map(([place, here]) => html`<ul class="camp" .style=${place}>${here.map(({ party }) => token(party, state))}</ul>`)}
  </div>`;
}

/** On a narrow screen the lore is under the map, out of sight. */
function choose(plane: string): void {
  go({ item: `plane:${plane}` });
  document.querySelector(".atlas > .card")?.scrollIntoView({ block: "nearest" });
}

/** A player does not know how long the way is, and sees the party halfway along it. */
function whereabouts(party: PartyState, layout: Layout, placeOf: (plane: string) => Point): Whereabouts {
  const { trip, cord, clock, plane } = party;
  const through = party.planeFamily === "astral" ? layout.astral : layout.ethereal;
  const way = trip && arc(placeOf(trip.from), placeOf(trip.endsOn ?? trip.to), through, 0.8);
  const done = trip?.arrivesAt ? (clock - trip.startedAt) / (trip.arrivesAt - trip.startedAt) : 0.5;
  const isBetween = way && trip.from !== (trip.endsOn ?? trip.to);
  const point = isBetween ? way.at(0.25 + 0.5 * Math.min(1, done || 0)) : placeOf(plane);
  return {
    party,
    point,
    route: way?.path,
    cord: cord ? arc(placeOf(cord.bodiesOn), point, layout.astral, 0.35).path : undefined,
  };
}

function token({ name, plane, trip, members }: PartyState, { characters }: State): TemplateResult {
  const isDead = characters.every((each) => !members.includes(each.name) || each.status === "dead");
  const plight = isDead ? "dead" : trip?.lost ? "lost" : undefined;
  return html`<li class=${plight ?? ""} title=${trip?.description ?? plane}>
    ${name}${plight && ` · ${plight}`}<span class="unseen">: ${plane}</span>
  </li>`;
}

function oval({ x, y, rx, ry }: Oval, family: string): TemplateResult {
  return svg`<radialGradient id="mist-${family}" class="family-${family}"><stop offset="0.2" /><stop offset="1" /></radialGradient>
    <ellipse class="ground family-${family}" cx=${x} cy=${y} rx=${rx} ry=${ry} fill="url(#mist-${family})" />`;
}

/** Scattered by the golden angle, which looks like chance and is the same every time. */
function stars({ x, y, rx, ry }: Oval): TemplateResult[] {
  return Array.from({ length: STARS }, (_, index) => {
    const [reach, angle] = [
      0.92 * Math.sqrt((index + 1) / STARS),
      index * 2.39996 + Math.sin(index * 7) * 0.3,
    ];
    return svg`<circle class="star" cx=${x + reach * rx * Math.cos(angle)} cy=${y + reach * ry * Math.sin(angle)} r=${0.5 + (index % 3) * 0.3} />`;
  });
}
