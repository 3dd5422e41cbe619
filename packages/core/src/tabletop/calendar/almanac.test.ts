import { expect, test } from "vitest";
import { almanacOf, formatDateInFull } from "../../engine/time/almanac.ts";
import { DAY, formatDate, formatDay } from "../../engine/time/game-time.ts";
import { readDate } from "../../engine/time/read-date.ts";
import { comparer } from "../../engine/timelines/diff.ts";
import { ENGINE } from "../../testing/engine.ts";
import { given, type Scene } from "../../testing/given.ts";

const MONTHS =
  "January 31, February 28, March 31, April 30, May 31, June 30, July 31, August 31, September 30, October 31, November 30, December 31";
const WEEK = "Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday";
const earth = given(
  `calendar set --months "${MONTHS}" --today "1 January 1600" --leap-month February --leap-except "100, 400" --weekdays "${WEEK}" --weekday Saturday`,
);
const frost = given(
  'calendar set --months "Frost 10, Midwinter 1, Thaw 10" --festivals Midwinter --weekdays "Sul, Mol, Zol" --today "9 Frost 5" --moon "Luna 8, full 10 Frost"',
);
const days = ({ world }: Scene, count: number) =>
  Array.from({ length: count }, (_, day) =>
    formatDateInFull(day * DAY, world.calendar).replace(", 00:00", ""),
  );

test("the Gregorian calendar, typed in, agrees with the platform's for 500 years", () => {
  const { calendar } = earth.world;
  const format = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeZone: "UTC" });
  for (let day = 0; day < 183_000; day += 29) {
    const ours = `${almanacOf(day * DAY, calendar).weekday} ${formatDay(day * DAY, calendar)}`;
    expect(ours).toBe(format.format(Date.UTC(1600, 0, 1 + day)).replace(",", ""));
  }
  expect(() => readDate("29 February 1900", earth.world)).toThrow("In 1900, February has 28 days.");
  expect(formatDay(readDate("2000-2-29", earth.world), calendar)).toBe("29 February 2000");
});

test("a festival is outside the week and has no number, and the moon goes on through it", () => {
  expect(days(frost, 7)).toEqual([
    "Zol, 9 Frost 5 · Luna: waxing gibbous",
    "Sul, 10 Frost 5 · Luna: full",
    "Midwinter 5 · Luna: waning gibbous",
    "Mol, 1 Thaw 5 · Luna: last quarter",
    "Zol, 2 Thaw 5 · Luna: waning crescent",
    "Sul, 3 Thaw 5 · Luna: new",
    "Mol, 4 Thaw 5 · Luna: waxing crescent",
  ]);
  expect(readDate("5-2-1", frost.world)).toBe(3 * DAY);
  expect(() => readDate("5-3-1", frost.world)).toThrow("2 numbered months");
  expect(days(frost.when("calendar set --week-restarts"), 4).at(-1)).toMatch(/^Sul, 1 Thaw/);
  expect(frost.ask('calendar show --date "3 Thaw"')).toMatchObject({
    weekday: "Sul",
    moons: [{ name: "Luna", phase: "new" }],
  });
});

test("a date may be typed with its weekday, which must be the right one", () => {
  for (const text of ["Mol, 1 Thaw 5, 00:00", "mol 1 Thaw", "Mol, Thaw 1st", "Mol 5-2-1"])
    expect(readDate(text, frost.world), text).toBe(3 * DAY);
  expect(() => readDate("Sul, 1 Thaw", frost.world)).toThrow("1 Thaw falls on Mol, not Sul.");
  const alike = frost.when('calendar set --weekdays "Thaw, 1st, 2nd"');
  expect(["Thaw 2", "2nd Thaw 5", "2nd of Thaw"].map((text) => readDate(text, alike.world))).toEqual([
    4 * DAY,
    4 * DAY,
    4 * DAY,
  ]);
});

test.each([
  ["--era AD --before-era BC --skip-year-zero", "2 BC", ["2 BC", "1 BC", "1 AD", "2 AD"]],
  ["--era AD --before-era BC", "2 BC", ["2 BC", "1 BC", "0 AD", "1 AD"]],
  ["--era DR", "-2", ["-2 DR", "-1 DR", "0 DR", "1 DR"]],
])("with %s, the years from %s are %j", (flags, year, years) => {
  const { world } = given(`calendar set --months "Frost 4, Feast 1" --today "Feast ${year}" ${flags}`);
  expect(years.map((_, index) => formatDay(5 * index * DAY, world.calendar))).toEqual(
    years.map((each) => `Feast ${each}`),
  );
});

test.each(["--skip-year-zero", "--before-era BC"])("with %s, every day about year 0 reads back", (flag) => {
  const { world } = given(
    `calendar set --months "Frost 3, Feast 0, Thaw 2" --leap-month Feast --leap-years 2 --leap-except "6 12" --today "1 Frost -30" ${flag}`,
  );
  for (let day = 0; day < 330; day++)
    expect(readDate(formatDate(day * DAY, world.calendar), world)).toBe(day * DAY);
});

test("a change keeps today's weekday and moon, and a new date takes its own", () => {
  const longer = frost.when('calendar set --months "Frost 11, Midwinter 1, Thaw 13" --leap-month Thaw');
  expect(days(longer, 1)).toEqual(days(frost, 1));
  expect(longer.world.calendar.months[1]).toMatchObject({ outsideWeek: true });
  expect(days(frost.when('calendar set --today "2 Thaw"'), 1)).toEqual(days(frost, 5).slice(-1));
  expect(days(frost.when('calendar set --weekday Mol --moon "Luna 8" --moon "Eye 20"'), 1)).toEqual([
    "Mol, 9 Frost 5 · Luna: waxing gibbous · Eye: new",
  ]);
  expect(days(frost.when("calendar set --unset moon --unset weekdays --unset festivals"), 1)).toEqual([
    "9 Frost 5",
  ]);
  expect(
    comparer(ENGINE).differences(frost.world, frost.when("calendar set --weekday Mol").world),
  ).toMatchObject([{ a: "Zol", b: "Mol" }]);
});

test.each([
  ["--leap-except 100", "--leap-except needs --leap-month"],
  ['--leap-month Thaw --leap-except "100, 150"', "150 cannot follow 100"],
  ["--moon Luna", "--moon must be a name, the days of its cycle"],
  ['--moon "Luna 0"', "The cycle of Luna"],
  ['--weekdays "Sul, sul"', "Two weekdays are called"],
  ["--weekday Moll", 'Did you mean "Mol"?'],
  ["--week-restarts --weekday Sul", "--weekday can only be Zol"],
  ['--skip-year-zero --today "1 Frost 0"', "no year 0"],
])("%s is refused", (flags, cause) => {
  expect(frost.refusalOf(`calendar set ${flags}`).message).toContain(cause);
});

test.each([
  ['{"months":[],"firstDay":0}', "at least one day"],
  [
    '{"months":[{"name":"A","days":3}],"leap":{"month":0,"everyYears":0},"firstDay":0}',
    "years between leap days",
  ],
  [
    '{"months":[{"name":"A","days":3}],"leap":{"month":0,"everyYears":2,"days":-3},"firstDay":0}',
    "at least one day",
  ],
  ['{"months":[{"name":"A","days":3}],"week":{"days":[],"first":0},"firstDay":0}', "A week needs"],
  ['{"months":[{"name":"A","days":3}],"firstDay":9007199254740991}', "within 999,999 years"],
])("the calendar %s is refused", (json, cause) => {
  expect(given().refusalOf(`calendar put '${json}'`).message).toContain(cause);
});
