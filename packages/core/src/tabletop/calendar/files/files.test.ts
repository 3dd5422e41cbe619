import { expect, test } from "vitest";
import { almanacOf, formatDateWithWeekday } from "../../../engine/time/almanac.ts";
import { DAY, formatDate } from "../../../engine/time/game-time.ts";
import { readDate } from "../../../engine/time/read-date.ts";
import { given } from "../../../testing/given.ts";
import { commandLine } from "../../../text/words.ts";
import { readCalendarFile } from "./read-calendar.ts";

const MONTHS = Object.entries({
  Jan: 31,
  Feb: 28,
  Mar: 31,
  Apr: 30,
  May: 31,
  Jun: 30,
  Jul: 31,
  Aug: 31,
  Sep: 30,
  Oct: 31,
  Nov: 30,
  Dec: 31,
});
const WEEK = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];

const simple = (more = {}) => ({
  currentDate: { year: 1899, month: 11, day: 30, seconds: 0 },
  leapYear: { rule: "gregorian", customMod: 0 },
  months: MONTHS.map(([name, days]) => ({
    name,
    numberOfDays: days,
    numberOfLeapYearDays: Math.max(days, 29),
    startingWeekday: null,
  })),
  weekdays: WEEK.map((name) => ({ name })),
  year: { postfix: "", firstWeekday: 4, yearZero: 1970 },
  moons: [
    {
      name: "Moon",
      cycleLength: 29.53059,
      cycleDayAdjust: 0.5,
      firstNewMoon: { yearReset: "none", year: 2000, month: 0, day: 5 },
    },
  ],
  ...more,
});
const calendarium = (more = {}, current = { year: 1899, month: 11, day: 31 }) => ({
  name: "Earth",
  current,
  static: {
    months: MONTHS.map(([name, length]) => ({ name, length, type: "month", interval: 1, offset: 0 })),
    leapDays: [
      {
        name: "Leap Day",
        timespan: 1,
        offset: 0,
        interval: [{ interval: 400 }, { interval: 100, exclusive: true }, { interval: 4 }],
      },
    ],
    weekdays: WEEK.map((name) => ({ name })),
    firstWeekDay: 1,
    overflow: true,
    moons: [{ name: "Moon", cycle: 29.530588853, offset: 10.24953 }],
    ...more,
  },
});
const fantasy = (year = {}, more = {}, now = { year: 1899, timespan: 11, day: 31 }) => ({
  name: "Earth",
  dynamic_data: now,
  static_data: {
    year_data: {
      first_day: 2,
      overflow: true,
      global_week: WEEK,
      timespans: MONTHS.map(([name, length]) => ({ name, length, type: "month", interval: 1, offset: 1 })),
      leap_days: [{ name: "Leap Day", intercalary: false, timespan: 1, interval: "400,!100,4", offset: 0 }],
      ...year,
    },
    moons: [{ name: "Moon", cycle: "29.530588853", shift: 10.24953, granularity: 24 }],
    ...more,
  },
});

function read(json, choices = {}) {
  const { calendar, leftOut } = readCalendarFile(JSON.stringify(json), 0, choices);
  const scene = given(commandLine(["calendar", "put", JSON.stringify(calendar)]));
  const time = (date) => readDate(date, scene.world);
  const days = (count) =>
    Array.from({ length: count }, (_, day) =>
      formatDateWithWeekday(day * DAY, calendar).replace(", 00:00", ""),
    );
  for (let day = 0; day < 400; day += 1 + Math.floor(day / 40))
    expect(time(formatDateWithWeekday(day * DAY, calendar))).toBe(day * DAY);
  return {
    calendar,
    leftOut,
    scene,
    time,
    days,
    phase: (date) => almanacOf(time(date), calendar).moons[0].phase,
  };
}

test.each([
  ["Simple Calendar's preset", { calendar: simple() }],
  [
    "Simple Calendar's export",
    { exportVersion: 2, calendars: [simple({ id: "default" })], notes: { default: [] } },
  ],
  ["Calendarium's data", { calendars: [calendarium()] }],
  ["Calendarium's export", [calendarium()]],
  ["Fantasy-Calendar's export", fantasy()],
])("%s of the real calendar gives the real weekdays, leap years and moon", (_, json) => {
  const { calendar, time, phase, leftOut } = read(json);
  expect(leftOut).toEqual([]);
  expect(formatDate(0, calendar)).toBe("31 Dec 1899, 00:00");
  expect(time("1900-3-1")).toBe(60 * DAY);
  for (let day = 0; day < 80_000; day += 997) {
    const real = new Date(Date.UTC(1899, 11, 31 + day));
    expect(time(`${WEEK[real.getUTCDay()]} ${real.toISOString().slice(0, 10)}`)).toBe(day * DAY);
  }
  // Eclipses. A day's phase is that of its first hour, so one that came late in the day shows on the next.
  expect(phase("21 Jan 2000")).toBe("full");
  expect(["11 Aug 1999", "12 Aug 1999"].map(phase).filter((each) => each === "new")).toHaveLength(1);
});

const REALM = simple({
  currentDate: { year: 8, month: 0, day: 2, seconds: 3600 },
  leapYear: { rule: "custom", customMod: 4 },
  months: [
    { name: "Rime", numberOfDays: 4, numberOfLeapYearDays: 4, numericRepresentation: 1 },
    { name: "Yule", numberOfDays: 1, numberOfLeapYearDays: 1, intercalary: true, numericRepresentation: -1 },
    { name: "Moot", numberOfDays: 0, numberOfLeapYearDays: 2, intercalary: true, intercalaryInclude: true },
    {
      name: "Month 2",
      numberOfDays: 5,
      numberOfLeapYearDays: 4,
      numericRepresentation: 2,
      numericRepresentationOffset: 10,
    },
  ],
  weekdays: ["1st", "2nd", "3rd"].map((name) => ({ name })),
  year: { postfix: " YR", firstWeekday: 1, yearZero: 8 },
  moons: [
    {
      name: "Eye",
      cycleLength: 9.5,
      cycleDayAdjust: 0.5,
      firstNewMoon: { yearReset: "leap-year", year: 0, month: 0, day: 1 },
    },
  ],
  seasons: [{}, {}],
});

test("Simple Calendar's festivals have no number, and its moon starts afresh in each leap year", () => {
  const { days, time, phase, leftOut, scene } = read({ calendar: REALM, notes: [{}] });
  expect(days(11)).toEqual([
    "1st, 3 Rime 8 YR",
    "2nd, 4 Rime 8 YR",
    "Yule 8 YR",
    "3rd, 1 Moot 8 YR",
    "1st, 2 Moot 8 YR",
    "2nd, 11 Month 2 8 YR",
    "3rd, 12 Month 2 8 YR",
    "1st, 13 Month 2 8 YR",
    "2nd, 14 Month 2 8 YR",
    "3rd, 1 Rime 9 YR",
    "1st, 2 Rime 9 YR",
  ]);
  expect(time("8-2-11")).toBe(5 * DAY);
  expect(["2 Rime 12", "2 Rime 400", "2 Rime 9"].map(phase)).toEqual(["new", "new", "waxing crescent"]);
  expect(leftOut).toEqual(["2 seasons", "1 note", "the time of day (the campaign's clock does not move)"]);
  // Retyping the months, as the console's form does, loses nothing that only a file can give.
  const retyped = scene.when('calendar set --months "Rime 4, Yule 1, Moot 0, Month 2 5"');
  expect(retyped.world.calendar).toEqual(scene.world.calendar);
});

test("Calendarium numbers its festivals among the months, and its moon waits for them", () => {
  const months = [
    { name: "Rime (The Long Dark)", type: "month", length: 4 },
    { name: "Yule", type: "intercalary", length: 1 },
    { name: "Thaw", type: "month", length: 4 },
  ];
  const leapDays = [{ name: "Moot", timespan: 1, intercalary: true, interval: [{ interval: 2 }] }];
  const moons = [{ name: "Eye", cycle: 8, offset: 0 }];
  const { days, time, phase } = read(
    calendarium({ months, leapDays, moons, overflow: false }, { year: 2, month: 1, day: 2 }),
  );
  expect(days(2)).toEqual(["Moot 2", "Sun, 1 Thaw 2"]);
  expect(time("2-3-1")).toBe(DAY);
  expect(["1 Thaw 2", "1 Rime 3", "1 Rime 30"].map(phase)).toEqual(["full", "new", "new"]);
});

const TWO = [
  { name: "Rime", type: "month", length: 3 },
  { name: "Wane", type: "month", length: 2, interval: 3, offset: 1 },
];
const era = (name, year, settings = {}, formatting = "") => ({
  name,
  formatting,
  settings,
  date: { year, timespan: 0, day: 1 },
});

test("Fantasy-Calendar's leap months and eras come in, and there is no year 0", () => {
  const eras = [
    era("Old", -900, { starting_era: true }, "{{abs_year}} BF"),
    era("Founding", 1, {}, "Year {{year}} - AF"),
  ];
  const { days, leftOut } = read(
    fantasy({ timespans: TWO, leap_days: [] }, { eras }, { year: -1, timespan: 0, day: 3 }),
  );
  expect(days(7)).toEqual([
    "Sun, 3 Rime 1 BF",
    "Mon, 1 Rime 1 AF",
    "Tue, 2 Rime 1 AF",
    "Wed, 3 Rime 1 AF",
    "Thu, 1 Wane 1 AF",
    "Fri, 2 Wane 1 AF",
    "Sat, 1 Rime 2 AF",
  ]);
  expect(leftOut).toEqual([]);
});

test("an era that starts the count again gives its own years, with the same weekdays, leap days and moon", () => {
  const plain = read(fantasy());
  const { time, days, phase, leftOut } = read(
    fantasy({}, { eras: [era("First Age", 1), era("Third Age", 1802, { restart: true })] }),
  );
  expect(days(1)).toEqual(["Sun, 31 Dec 98 Third Age"]);
  expect(time("Tue 29 Feb 199")).toBe(plain.time("29 Feb 2000"));
  expect(phase("21 Jan 199")).toBe("full");
  expect(leftOut).toEqual(["the era First Age"]);
});

test.each([
  ["!5,4", 0, [4, 8, 12, 16, 24], []],
  ["4", 1, [1, 5, 9, 13, 17, 21], []],
  ["12,!6,2", 0, [2, 4, 8, 10, 12, 14, 16, 20, 22, 24], []],
  ["7,5", 0, [5, 10, 15, 20], [expect.stringContaining("part of the rule")]],
])("the interval %s from year %i leaps in %j", (interval, offset, years, notes) => {
  const leap_days = [{ name: "Gift", timespan: 0, interval, offset }];
  const { days, leftOut } = read(
    fantasy({ timespans: TWO.slice(0, 1), leap_days }, {}, { year: 1, timespan: 0, day: 1 }),
  );
  expect(
    days(100)
      .flatMap((date) => Number(/ 4 Rime (\d+)/.exec(date)?.[1]) || [])
      .filter((year) => year < 25),
  ).toEqual(years);
  expect(leftOut).toEqual(notes);
});

test("what Fantasy-Calendar hides from its players does not come in", () => {
  const more = {
    moons: [{ name: "Nemesis", cycle: 40, hidden: true }],
    eras: [era("Doom", 1)],
    settings: { hide_eras: true },
  };
  const { calendar, leftOut } = read(fantasy({}, more));
  expect(JSON.stringify(calendar)).not.toMatch(/Nemesis|Doom/);
  expect(leftOut).toContain("the moon Nemesis, which is hidden from the players");
});

test("--today names the campaign's now, and --name one calendar of several", () => {
  const file = JSON.stringify([calendarium(), { ...calendarium({ weekdays: [] }), name: "Mars" }]);
  expect(() => readCalendarFile(file, 0)).toThrow(
    'several calendars: 1 "Earth", 2 "Mars". Choose one with --name',
  );
  const { calendar } = readCalendarFile(file, 9 * DAY, { name: "mars", today: "10 Mar" });
  expect(formatDateWithWeekday(0, calendar)).toBe("1 Mar 1899, 00:00");
});

test.each([
  ["", "The file is empty."],
  ['{"calendar": {', "not whole JSON"],
  ['{"name":"Loot","results":[]}', "has no calendar of Simple Calendar"],
  ["null", "has no calendar"],
  [JSON.stringify(simple({ months: [{ name: "Jan", numberOfDays: "many" }] })), "numberOfDays"],
  [JSON.stringify(simple({ months: [] })), "at least one day"],
  [JSON.stringify(simple({ currentDate: null })), "Give it with --today"],
  [JSON.stringify(calendarium({}, { year: 1900, month: 1, day: 29 })), "not a day of its calendar"],
  [JSON.stringify(fantasy({ leap_days: [{ timespan: 1, interval: "often" }] })), "interval"],
])("a file is refused with its cause: %#", (text, cause) => {
  expect(() => readCalendarFile(text, 0)).toThrow(cause);
});
