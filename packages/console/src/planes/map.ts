import { signal } from "@lit-labs/signals";
import type { PartyState, PortalState, State } from "@silvercord/core/planar";
import { groupBy } from "effect/Array";
import { html, nothing, svg, type TemplateResult } from "lit";
import { go } from "../app/address.ts";
import type { KnownPlane } from "../app/known.ts";
import { isGone } from "../play/parties.ts";
import { share } from "../ui/charts.ts";
import { arc, arrowhead, clearestOn, type Layout, type Point, placesOn, TALL, WIDE } from "./layout.ts";
import { type Opening, presentOpenings } from "./openings.ts";
import { oval, stars } from "./scenery.ts";

interface Whereabouts {
  readonly party: PartyState;
  readonly point: Point;
  readonly route: string | undefined;
  readonly cord: string | undefined;
}

/** Drawn as regions, with a name and no dot. */
const REGIONS = ["astral", "ethereal", "prime-material"];

const NARROW = matchMedia("(width < 44rem)");
const isNarrow = signal(NARROW.matches);
NARROW.addEventListener("change", ({ matches }) => isNarrow.set(matches));

/** The shapes are drawn, and the names lie over them as buttons, so that they stay legible at any size. */
export function planeMap(state: State, planes: readonly KnownPlane[], chosen: string): TemplateResult {
  const layout = isNarrow.get() ? TALL : WIDE;
  const { places, height } = placesOn(layout, planes);
  const placed = ({ x, y }: Point): string => `left:${share(x, layout.width)};top:${share(y, height)}`;
  const placeOf = (plane: string): Point => places.get(plane) ?? layout.prime;
  const parties = state.parties.map((party) => whereabouts(party, layout, placeOf));
  const rents = presentOpenings(state).map((opening) => rent(opening, layout, places));
  const gates = state.portals.map((portal) => gate(portal, layout, places));
  const tokens = [
    ...rents,
    ...gates,
    ...parties.map(({ party, point }) => ({ point, label: token(party, state) })),
  ];
  const camps = Object.entries(
    groupBy(
      tokens,
      ({ point }) => `${placed(point)};--x:${point.x / layout.width};--lean:${leanAt(point, layout)}`,
    ),
  );
  const planeButton = ({ id, name, family, secret }: KnownPlane): TemplateResult => html`<button
    type="button" class="place family-${family} ${REGIONS.includes(id) ? "region" : ""} ${secret ? "secret-plane" : ""}" aria-pressed=${name === chosen}
    .style=${placed(places.get(name) ?? layout.prime)} @click=${() => choose(name)}
  >${name.replace(/^Elemental |(?<=ive) Material$/, "")}</button>`;

  return html`<div class="map" role="group" aria-label="Map of the planes">
    <svg viewBox="0 0 ${layout.width} ${height}" aria-hidden="true">
      ${oval(layout.ethereal, "ethereal")}${oval(layout.astral, "astral")}${stars(layout.astral)}
      ${parties.map(({ route, cord }) => [route && svg`<path class="route" d=${route} />`, cord && svg`<path class="silver-cord" d=${cord} />`])}
      ${rents.map(({ path }) => path && svg`<path class="rent" d=${path} />`)}
      ${gates.map(({ line }) => line)}
      ${oval(layout.prime, "prime")}
      ${parties.map(({ party, point }) => (party.trip ? svg`<circle class="traveller" cx=${point.x} cy=${point.y} r="4" />` : nothing))}
    </svg>
    ${planes.map(planeButton)}
    ${camps.map(([place, here]) => html`<ul class="camp" .style=${place}>${here.map(({ label }) => label)}</ul>`)}
  </div>`;
}

/** On a narrow screen the lore is under the map, out of sight. */
function choose(plane: string): void {
  go({ item: `plane:${plane}` });
  document.querySelector(".atlas > .card")?.scrollIntoView({ block: "nearest" });
}

/** From -1 to 1. A label on the great ring leans outward, off the names of its neighbours, if there is room. */
function leanAt({ x }: Point, layout: Layout): number {
  const lean = (x - layout.astral.x) / layout.astral.rx;
  return layout === WIDE && lean >= -1 ? Math.min(lean, 0.4) : 0;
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

/** An opening is a line between its two planes, with its name at the far end. One with no known far side is only named. */
function rent(
  { kind, place, plane, farSide, description }: Opening,
  layout: Layout,
  places: ReadonlyMap<string, Point>,
): { point: Point; path: string | undefined; label: TemplateResult } {
  const [near = layout.prime, far] = [places.get(plane), places.get(farSide ?? "")];
  return {
    point: far ?? near,
    path: far && arc(near, far, layout.ethereal, 0).path,
    label: html`<li class="opened" title=${description}>${kind}: ${place.name}</li>`,
  };
}

/** A portal is a line with its name on it. One whose far end is unknown, or on the same plane, is only named. */
function gate(
  { name, from, to, oneWay, open, found, description }: PortalState,
  layout: Layout,
  places: ReadonlyMap<string, Point>,
): { point: Point; line: unknown; label: TemplateResult } {
  const [near, far] = [places.get(from), places.get(to ?? "")];
  const way = near && far && near !== far ? arc(near, far, layout.astral, 0.25) : undefined;
  const look = found ? "portal" : "portal unfound";
  const arrow = way && oneWay && svg`<path class="portal" d=${arrowhead(way.at(0.8), way.at(0.82))} />`;
  return {
    point: (way && clearestOn(way.at, [...places.values()])) ?? near ?? far ?? layout.prime,
    line: way ? [svg`<path class=${look} d=${way.path} />`, arrow || nothing] : nothing,
    label: html`<li class=${look} title=${description}>${name}${open === false ? " · shut" : ""}<span class="unseen">: a portal ${description}</span></li>`,
  };
}

function token(party: PartyState, state: State): TemplateResult {
  const { name, plane, trip } = party;
  const plight = isGone(party, state) ? "dead" : trip?.lost ? "lost" : undefined;
  return html`<li class=${plight ?? ""} title=${trip?.description ?? plane}>
    ${name}${plight && ` · ${plight}`}<span class="unseen">: ${plane}</span>
  </li>`;
}
