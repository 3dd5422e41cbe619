import { formatDateInFull, nextPhase } from "../../engine/time/almanac.ts";
import { type Calendar, describeYear, type Month } from "../../engine/time/calendar.ts";
import { formatDay, formatYear } from "../../engine/time/game-time.ts";
import { type Block, grid, paragraph } from "../../text/display.ts";

/** A calendar that has months, as it stands at some time. */
export function displayCalendar(calendar: Calendar, time: number, lead = "It is"): Block[] {
  const { months, moons = [] } = calendar;
  const numbered = months.filter(({ unnumbered }) => !unnumbered);
  const next = (moon: (typeof moons)[number], phase: "new" | "full"): string => {
    const at = nextPhase(time, calendar, moon, phase);
    return at === undefined ? "" : formatDay(at, calendar);
  };
  const remarks = months.map((month) => remarksOn(month, calendar));
  const hasRemarks = remarks.some(Boolean);
  return [
    paragraph(`${lead} ${formatDateInFull(time, calendar)}. The calendar has ${describeYear(calendar)}.`),
    ...[describeWeek(calendar), describeEras(calendar)].flatMap((text) =>
      text ? [paragraph(`${text}.`)] : [],
    ),
    ...(moons.length > 0
      ? [
          grid(
            ["Moon", "Days a cycle", "Next full", "Next new"],
            moons.map((moon) => [moon.name, String(moon.cycleDays), next(moon, "full"), next(moon, "new")]),
          ),
        ]
      : []),
    grid(
      ["Month", "Days", "Number", ...(hasRemarks ? ["Notes"] : [])],
      months.map((month, index) => [
        month.name,
        String(month.days),
        month.unnumbered ? "" : String(numbered.indexOf(month) + 1),
        ...(hasRemarks ? [remarks[index] ?? ""] : []),
      ]),
    ),
  ];
}

export function describeWeek({ week }: Calendar): string | undefined {
  return (
    week && `The week is ${week.days.join(", ")}${week.restarts ? ", and starts afresh with each month" : ""}`
  );
}

export function describeEras(calendar: Calendar): string | undefined {
  if (!calendar.beforeEra && !calendar.skipsYearZero) return undefined;
  const years = calendar.skipsYearZero ? [-2, -1, 1, 2] : [-1, 0, 1];
  return `The years run ${years.map((year) => formatYear(year, calendar)).join(", ")}`;
}

function remarksOn({ outsideWeek, startsOn, dayOffset }: Month, { week }: Calendar): string {
  const start = outsideWeek || startsOn === undefined ? undefined : week?.days[startsOn];
  return [
    outsideWeek && "outside the week",
    start && `starts on ${start}`,
    dayOffset && `days count from ${dayOffset + 1}`,
  ]
    .filter(Boolean)
    .join(", ");
}
