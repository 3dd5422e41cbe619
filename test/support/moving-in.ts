/** A group's spreadsheet, as Excel saves it where the decimal mark is a comma. */
export const ROSTER = [
  "\ufeffThe Tuesday game;;;;;;;;;",
  ";;;;;;;;;",
  "Character Name;Played by;Group;Class;Lvl;Max HP;Alignment;Save vs. Spells;Deity;DM notes",
  "Ilsa;Ann;Heralds;magic-user;18;41;Neutral Good;8;Ptah;XYZZY is a spy",
  "Bram;Ben;Heralds;fighter/thief;7/9;80;LG;11;;",
  "Zoë;Cat;Heralds;cleric;12;55;CG;9;Éostre;",
  "Odo;Dev;Heralds;druid;11;48;N;10;;",
  "Moss;;Heralds;hound;3;19;Unaligned;16;;",
  ";;;;;;;;;",
  "Wren;Eve;Wardens;thief;13;44;CN;9;;",
  "Maud;Fay;Wardens;illusionist;14;38;LN;8;;",
  "Tam;Gus;Wardens;ranger;11;72;NG;11;;",
  "Pell;Hal;Wardens;bard;9;40;CG;12;=none;",
].join("\r\n");

const month = (name: string, days: number, leapDays = days) => ({
  name,
  numberOfDays: days,
  numberOfLeapYearDays: leapDays,
  intercalary: days < 2,
});

/** The same group's calendar, as Foundry's Simple Calendar exports it. */
export const CALENDAR = JSON.stringify({
  exportVersion: 2,
  calendars: [
    {
      name: "Default",
      currentDate: { year: 1492, month: 0, day: 28, seconds: 0 },
      leapYear: { rule: "custom", customMod: 4 },
      months: [month("Frost", 30), month("Midwinter", 1), month("Moot", 0, 1), month("Thaw", 30)],
      weekdays: ["Sul", "Mol", "Zol", "Wir", "Zor"].map((name) => ({ name })),
      year: { postfix: " DR", firstWeekday: 0, yearZero: 0 },
      moons: [
        {
          name: "Luna",
          cycleLength: 28,
          cycleDayAdjust: 0.5,
          firstNewMoon: { year: 1492, month: 0, day: 14 },
        },
      ],
      seasons: [{ name: "Winter" }],
    },
  ],
});
