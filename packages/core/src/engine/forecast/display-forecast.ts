import { type Block, heading, paragraph } from "../../text/display.ts";
import { counted, percent } from "../../text/words.ts";
import type { Engine } from "../engine.ts";
import { spokenDuration } from "../time/game-time.ts";
import type { Estimate, Forecast } from "./forecast-schema.ts";

const MOST_OUTCOMES = 30;
const MOST_ENCOUNTERS = 8;

export function displayForecast({ eventTypes }: Engine, forecast: Forecast): Block[] {
  const { command, trials, events, outcomes, encounters, time } = forecast;
  const met = events[eventTypes.find(({ landmark }) => landmark === "encounter")?.type ?? ""];
  const anyEncounter = met?.chance
    ? [
        heading("Encounters"),
        paragraph(
          `At least one in ${percent(met.chance)} of trials, and ${met.mean.toPrecision(2)} on average.`,
        ),
        ...bars(encounters, MOST_ENCOUNTERS),
      ]
    : [];
  return [
    paragraph(`${command}, played ${counted(trials, "time")}`, "notable"),
    ...(Object.keys(outcomes).length > 0
      ? [heading("Outcomes, with 95% intervals"), ...bars(outcomes, MOST_OUTCOMES)]
      : []),
    heading("Time taken"),
    paragraph(describeTime(time)),
    ...anyEncounter,
  ];
}

function bars(estimates: Readonly<Record<string, Estimate>>, most: number): Block[] {
  const all = Object.entries(estimates).map(([label, { chance, low, high }]) => ({
    label,
    size: chance,
    text: `${percent(chance).padEnd(8)} ${percent(low)} to ${percent(high)}`,
  }));
  const rest =
    all.length > most ? [paragraph(`And ${all.length - most} rarer; --json has them all.`, "quiet")] : [];
  return [{ kind: "bars", bars: all.slice(0, most) }, ...rest];
}

function describeTime({ min, low, median, high, max }: Forecast["time"]): string {
  if (min === max) return `Always ${spokenDuration(min)}.`;
  const [least, most] = [low, high].map(spokenDuration);
  return `Typically ${spokenDuration(median)}. Nine in ten take ${least} to ${most}; the longest took ${spokenDuration(max)}.`;
}
