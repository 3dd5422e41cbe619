import { expect, test } from "vitest";
import { DAY, formatDate, HOUR } from "../../engine/time/game-time.ts";
import { readDate } from "../../engine/time/read-date.ts";
import { comparer } from "../../engine/timelines/diff.ts";
import { ENGINE } from "../../testing/engine.ts";
import { given, HERALDS } from "../../testing/given.ts";

const MONTHS = '--months "Frost 30, Midwinter 1, First Thaw 28, Harvest 31"';
const campaign = given(
  ...HERALDS,
  `calendar set ${MONTHS} --today "29 Frost 1491" --era DR --leap-month First`,
);
const dateAfter = (time) => campaign.when(`advance ${time}`).party("Heralds").date;

test("dates run through months, festivals, years and leap days", () => {
  expect(["1h", "2d", "3d", "31d", "62d", "121d", "122d"].map(dateAfter)).toEqual([
    "29 Frost 1491 DR, 01:00",
    "Midwinter 1491 DR, 00:00",
    "1 First Thaw 1491 DR, 00:00",
    "1 Harvest 1491 DR, 00:00",
    "1 Frost 1492 DR, 00:00",
    "29 First Thaw 1492 DR, 00:00",
    "1 Harvest 1492 DR, 00:00",
  ]);
});

test("every date that is shown reads back as the same time", () => {
  for (let time = 0; time < 900 * DAY; time += 23 * HOUR) {
    expect(readDate(formatDate(time, campaign.world.calendar), campaign.world)).toBe(time);
  }
});

test.each(["3 Harvest 1491", "harvest 3rd, 1491 dr", "the 3rd of Harvest", "3 Harv.", "1491-4-3", "Day 34"])(
  "%s names the same day",
  (text) => expect(readDate(text, campaign.world)).toBe(33 * DAY),
);

test.each([
  ["29 First Thaw 1491", "In 1491, First Thaw has 28 days."],
  ["3 Harvets", 'Did you mean "Harvest"?'],
  ["1 Frost 1491", "before the campaign's first day, 29 Frost 1491 DR"],
  ["Harvest", "Say which day of Harvest."],
])("the date %s is refused with its cause", (text, cause) => {
  expect(campaign.refusalOf(`party set Heralds --date "${text}"`).message).toContain(cause);
});

test("stories, refusals and differences use the calendar", () => {
  const later = campaign.when('party set Heralds --date "2 Harvest, 9:30"');
  expect(later.story).toEqual(["The Heralds reach 2 Harvest 1491 DR, 09:30"]);
  expect(later.refusalOf("party set Heralds --date Midwinter").message).toContain(
    "back to Midwinter 1491 DR",
  );
  expect(comparer(ENGINE).differences(campaign.world, later.world)[0].b).toBe("2 Harvest 1491 DR, 09:30");
});

test("a game under way takes the calendar from today, and can drop it again", () => {
  const moved = given(...HERALDS, "advance 40d", `calendar set ${MONTHS} --today "5 Frost 12"`);
  expect(moved.party("Heralds").date).toBe("5 Frost 12, 00:00");
  expect(formatDate(0, moved.world.calendar)).toBe("24 First Thaw 11, 00:00");
  expect(moved.when("calendar clear").party("Heralds").date).toBe("Day 41, 00:00");
});

test("months read the same however they are separated", () => {
  const monthsOf = (text) => given(`calendar set --months ${text} --today "1 Frost 1"`).world.calendar.months;
  for (const text of ['"Frost: 30; Thaw (28 days);"', "Frost=30 --months Thaw=28", '"Frost,30\nThaw,28"']) {
    expect(monthsOf(text)).toEqual(monthsOf('"Frost 30, Thaw 28"'));
  }
});

test.each([
  ["Frost", "Each month needs"],
  ['"Frost 30, frost 2"', "Two months are called"],
  ['"Frost 30, Thaw 0"', "Thaw has no days"],
])("the months %s are refused", (months, cause) => {
  expect(given().refusalOf(`calendar set --months ${months} --today "1 Frost 1"`).message).toContain(cause);
});

test("an era or the leap years can be unset, and today keeps its date", () => {
  const late = campaign.when("advance 122d");
  expect(late.when("calendar set --unset era").party("Heralds").date).toBe("1 Harvest 1492, 00:00");
  const even = late.when("calendar set --unset leap-month");
  expect(even.world.calendar).not.toHaveProperty("leap");
  expect(even.party("Heralds").date).toBe("1 Harvest 1492 DR, 00:00");
});

test("a month of no days goes with its leap day", () => {
  const leaping = given(
    'calendar set --months "Frost 30, Feast 0, Thaw 30" --leap-month Feast --leap-years 5 --today "1 Thaw 10"',
  );
  expect(leaping.when("calendar set --unset leap-years").world.calendar.leap).toEqual({
    month: 1,
    everyYears: 4,
  });
  expect(leaping.when("calendar set --unset leap-month").story).toEqual([
    "The calendar has 60 days in 2 months. It is 1 Thaw 10, 00:00. Taken away: leap month",
  ]);
  const onLeapDay = leaping.when('calendar set --today "Feast 10"');
  expect(onLeapDay.refusalOf("calendar set --unset leap-month").message).toContain(
    "no Feast 10. Say what the date is",
  );
});

test("what is not given is kept: the era, the leap day and the year", () => {
  const { era, leap } = campaign.world.calendar;
  const retyped = campaign.when('calendar set --months "Snow 5, Frost 30, Midwinter 1, First Thaw 28"');
  expect(retyped.world.calendar).toMatchObject({ era, leap: { ...leap, month: 3 } });
  expect(retyped.party("Heralds").date).toBe("29 Frost 1491 DR, 00:00");
  expect(campaign.when('calendar set --today "4 Harvest"').party("Heralds").date).toBe(
    "4 Harvest 1491 DR, 00:00",
  );
  expect(campaign.when("calendar set --leap-years 7").world.calendar.leap).toEqual({
    ...leap,
    everyYears: 7,
  });

  const afresh = campaign.when(`calendar set ${MONTHS} --today "4 Harvest" --afresh`);
  expect(afresh.party("Heralds").date).toBe("4 Harvest 1, 00:00");
  expect(afresh.world.calendar).not.toHaveProperty("leap");
});
