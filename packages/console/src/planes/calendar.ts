import { DAY, formatDay } from "@silvercord/core/engine";
import type { StateAt } from "@silvercord/core/planar";
import { html, nothing, type TemplateResult } from "lit";
import { lookAt } from "../app/address.ts";
import { landmarks } from "../app/known.ts";
import { mark } from "../history/marks.ts";
import { share } from "../ui/charts.ts";
import { lanesOf, type Span } from "./lanes.ts";

const MOST_DAYS_BACK = 90;
const MOST_TICKS = 8;

/** Game time from left to right, one lane to a party or a breach. */
export function calendarStrip(state: StateAt): TemplateResult {
  const lanes = lanesOf(state, landmarks.value?.landmarks ?? []);
  const firstDay = Math.max(0, Math.floor(state.now / DAY) - MOST_DAYS_BACK);
  // A ley line can go on waking for ever, so it does not stretch the strip.
  const ends = lanes
    .flatMap(({ spans }) => spans)
    .filter(({ look }) => look !== "active")
    .map(({ to }) => to);
  const latest = Math.max(state.now, ...ends);
  const dayCount = Math.floor(Math.min(latest, state.now + MOST_DAYS_BACK * DAY) / DAY) - firstDay + 1;
  const daysATick = Math.ceil(dayCount / MOST_TICKS);
  const ticks = Math.ceil(dayCount / daysATick);
  const [start, length] = [firstDay * DAY, ticks * daysATick * DAY];
  const place = (time: number): string => share(time - start, length);
  const days = Array.from({ length: ticks }, (_, tick) =>
    formatDay(start + tick * daysATick * DAY, state.calendar),
  );
  const span = ({ from, to, look, text }: Span): unknown =>
    to < start || from >= start + length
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
