import type { Landmark } from "@silvercord/core/engine";
import type { LeyLineState, PartyState, StateAt } from "@silvercord/core/planar";
import { capitalised } from "@silvercord/core/text";
import { groupBy } from "effect/Array";
import { type Opening, openingsOf } from "./openings.ts";

/** A stretch of game time on a lane. */
export interface Span {
  readonly from: number;
  readonly to: number;
  readonly look: "stay" | "trip" | "ahead" | "open" | "active";
  readonly text: string;
}

export interface Lane {
  readonly title: string;
  readonly note: string;
  readonly family: string;
  readonly spans: readonly Span[];
  readonly marks: readonly Landmark[];
}

/** The calendar's lanes: each party, each place where a breach or hole has opened, and each ley line that comes and goes. */
export function lanesOf(state: StateAt, landmarks: readonly Landmark[]): Lane[] {
  const passed = landmarks.filter(({ seq }) => seq <= state.seq);
  const byPlace = groupBy(openingsOf(state), ({ place }) => `${place.kind} ${place.name}`);
  return [
    ...state.parties.map((party) =>
      partyLane(
        party,
        passed.filter((each) => each.party === party.id),
      ),
    ),
    ...Object.values(byPlace).map((openings) => placeLane(openings, state.now)),
    ...state.leyLines
      .filter(({ spans }) => spans.some(({ endsAt }) => endsAt <= state.now) || spans.length > 1)
      .map(leyLane),
  ];
}

function partyLane({ name, date, clock, planeFamily, trip }: PartyState, own: readonly Landmark[]): Lane {
  const trips = own.flatMap(({ kind, gameTime, text }, index): Span[] => {
    if (kind !== "departure") return [];
    const rest = own.slice(index + 1);
    const next = rest.findIndex((each) => each.kind === "departure");
    const during = next < 0 ? rest : rest.slice(0, next);
    // A trip with no arrival either goes on still, or ended in the last thing that befell it.
    const isUnderWay = next < 0 && trip !== null;
    const end = during.find((each) => each.kind === "arrival") ?? during.at(-1);
    return [{ from: gameTime, to: isUnderWay ? clock : (end?.gameTime ?? gameTime), look: "trip", text }];
  });
  const ahead: Span[] = trip?.arrivesAt
    ? [{ from: clock, to: trip.arrivesAt, look: "ahead", text: trip.description }]
    : [];
  return {
    title: name,
    note: date,
    family: planeFamily,
    spans: [...ahead, { from: 0, to: clock, look: "stay", text: date }, ...trips],
    marks: own.filter(({ kind }) => kind === "encounter" || kind === "peril"),
  };
}

/** A player does not know when a breach will end, and sees it run up to now. */
function placeLane(openings: readonly [Opening, ...Opening[]], now: number): Lane {
  const [{ place }] = openings;
  return {
    title: capitalised(place.name),
    note: place.kind === "site" ? "Breaches" : "Holes",
    family: "elemental",
    marks: [],
    spans: openings.map(({ startsAt, endsAt, description }) => ({
      from: startsAt,
      to: endsAt ?? now,
      look: "open",
      text: description,
    })),
  };
}

function leyLane({ name, spans, description }: LeyLineState): Lane {
  return {
    title: name,
    note: "When it is active",
    family: "ethereal",
    marks: [],
    spans: spans.map(({ startsAt, endsAt }) => ({
      from: startsAt,
      to: endsAt,
      look: "active",
      text: description,
    })),
  };
}
