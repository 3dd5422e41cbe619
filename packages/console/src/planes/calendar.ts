import type { StateAt } from "@silvercord/core/answers/reads";
import type { Landmark } from "@silvercord/core/answers/story";
import { DAY, formatDay } from "@silvercord/core/base/game-time";
import type { PartyState } from "@silvercord/core/views/state-schema";
import { html, nothing, type TemplateResult } from "lit";
import { lookAt } from "../app/address.ts";
import { landmarks } from "../app/known.ts";
import { mark } from "../history/marks.ts";
import { share } from "../ui/charts.ts";

/** A stretch of game time on a lane. */
interface Span {
  readonly from: number;
  readonly to: number;
  readonly look: "stay" | "trip" | "ahead" | "breach";
  readonly text: string;
}

interface Lane {
  readonly title: string;
  readonly note: string;
  readonly family: string;
  readonly spans: readonly Span[];
  readonly marks: readonly Landmark[];
}

const MOST_DAYS_BACK = 90;
const MOST_TICKS = 8;

/** Game time from left to right, with a lane for each party and breach. */
export function calendarStrip(state: StateAt): TemplateResult {
  const known = (landmarks.value?.landmarks ?? []).filter(({ seq }) => seq <= state.seq);
  const lanes = state.parties.map((party) =>
    partyLane(
      party,
      known.filter((each) => each.party === party.id),
    ),
  );
  const firstDay = Math.max(0, Math.floor(state.now / DAY) - MOST_DAYS_BACK);
  const latest = Math.max(state.now, ...lanes.flatMap(({ spans }) => spans.map(({ to }) => to)));
  const dayCount = Math.floor(Math.min(latest, state.now + MOST_DAYS_BACK * DAY) / DAY) - firstDay + 1;
  const daysATick = Math.ceil(dayCount / MOST_TICKS);
  const ticks = Math.ceil(dayCount / daysATick);
  const [start, length] = [firstDay * DAY, ticks * daysATick * DAY];
  const place = (time: number): string => share(time - start, length);
  const days = Array.from({ length: ticks }, (_, tick) =>
    formatDay(start + tick * daysATick * DAY, state.calendar),
  );
  const span = ({ from, to, look, text }: Span): unknown =>
    to < start
      ? nothing
      : html`<span class="span span-${look}" title=${text} .style=${`left:${place(from)};right:calc(100% - ${place(to)})`}></span>`;

  return html`<div class="calendar" .style=${`--now:${place(state.now)};--ticks:${ticks}`}>
    <div class="days hint" aria-hidden="true">${days.map((date) => html`<span>${date}</span>`)}</div>
    ${lanes.map(
      ({
        title,
        note,
        family,
        spans,
        marks,
      }) => html`<div><strong>${title}</strong><p class="hint">${note}</p></div>
        <div class="times family-${family}" aria-hidden="true">
          ${spans.map(span)}${marks.map((each) => (each.gameTime < start ? nothing : mark(each, place(each.gameTime), lookAt)))}
        </div>`,
    )}
  </div>`;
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
