import { expect, test } from "vitest";
import { given, HERALDS, type Scene } from "../../testing/given.ts";
import { commandLine } from "../../text/words.ts";
import { planCharacters, writeCharacters } from "./characters.ts";
import { planCreatures, writeCreatures } from "./creatures.ts";
import type { SheetPlan } from "./plan.ts";

const changedIn = ({ rows }: SheetPlan) => rows.filter(({ id, changes }) => !id || changes.length > 0);
const put = (scene: Scene, kind: string, plan: SheetPlan) =>
  scene.when(commandLine([kind, "put", JSON.stringify(changedIn(plan))]));
const imported = (scene: Scene, text: string, choices = {}) =>
  put(scene, "character", planCharacters(scene.world, text, choices));
const sheets = ({ world }: Scene) =>
  Object.fromEntries(world.characters.map(({ name, sheet }) => [name, sheet]));
const parties = (scene: Scene) =>
  Object.fromEntries(scene.world.parties.map(({ name }) => [name, scene.party(name).members]));
const sheetFrom = (header: string, cell: string) =>
  sheets(imported(given(), `Name;${header}\nAda;${cell}`)).Ada;

const CLEAN =
  'Name,Class,Level,HP,Party,Deity\nZoë,cleric,7,41,Owls,"Ptah, the maker"\nBram,fighter,9,80,Owls,\n';

test.each(
  Object.entries({
    clean: CLEAN,
    "a byte-order mark and CRLF": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`,
    semicolons:
      "Name;Class;Level;HP;Party;Deity\nZoë;cleric;7;41;Owls;Ptah, the maker\nBram;fighter;9;80;Owls;",
    "pasted cells":
      "Name\tClass\tLevel\tHP\tParty\tDeity\nZoë\tcleric\t7\t41\tOwls\tPtah, the maker\nBram\tfighter\t9\t80\tOwls",
    "a title and empty rows": `Our party,,,\nName,The Owls\n,,,\n${CLEAN.replace("Bram", ",,,,,\n\nBram")},,\n`,
    "other names for the columns": CLEAN.replace(
      /.*/,
      "character_name,Profession,Lvl.,Hit Points (max),GROUP,Deity",
    ),
    "the header again, and a total": `${CLEAN.replace("Bram", "Name,Class,Level,HP,Party,Deity\nBram")}Total,,16,121,,\nPrinted today`,
    "a column for each character":
      'Name,Zoë,Bram\nClass,cleric,fighter\nLevel,7,9\nHP,41,80\nParty,Owls,Owls\nDeity,"Ptah, the maker",-',
    "a terminal's colours":
      "\x1b[1m| Name | Class | Level | HP | Party | Deity |\x1b[0m\n|-|-|-|-|-|-|\n|Zoë|cleric|7|41|Owls|Ptah, the maker|\n|Bram|fighter|9|80|Owls||",
    "comments in Markdown":
      "|Name|Class|Level|HP|Party|Deity|\n|-|-|-|-|-|-|\n|Zoë %%a spy%%|cleric|7|41|Owls|Ptah, the maker|\n|Bram|fighter|9|80|Owls|<!-- Set -->|",
    Markdown:
      "# The Owls\n\n| Loot | gp |\n|---|---|\n| Ring | 5 |\n\n| **Name** | Class | Level | HP | Party | Deity |\n|:--|---|--:|---|---|---|\n| [[Zoë]] | cleric | 7 | 41 | Owls | *Ptah*, the maker |\n| Bram | fighter | 9th | 80 | Owls | — |",
  }),
)("%s gives the same roster", (_, text) => {
  const scene = imported(given(), text);
  expect(sheets(scene)).toEqual({
    Zoë: { class: "cleric", level: 7, hp: 41, field: ["Deity: Ptah, the maker"] },
    Bram: { class: "fighter", level: 9, hp: 80 },
  });
  expect(parties(scene)).toEqual({ Owls: ["Zoë", "Bram"] });
});

test.each([
  ["Level", "7/9", { level: 9, field: ["Class levels: 7/9"] }],
  ["Level", "F7/T9", { level: 9, field: ["Class levels: F7/T9"] }],
  ["Level", "'7/9", { level: 9, field: ["Class levels: 7/9"] }],
  ["Class & Level", "Ranger 5", { class: "Ranger", level: 5 }],
  ["Level/Class", "5th-level magic-user", { class: "magic-user", level: 5 }],
  [
    "Class (level)",
    "Fighter (7) / Thief (9)",
    { class: "Fighter/Thief", level: 9, field: ["Class levels: 7/9"] },
  ],
  ["Class/Level;Level", "Rogue 3/Bard 2;5", { class: "Rogue/Bard", level: 5 }],
  ["Armor;Health", "chain mail;poor", { field: ["Armor: chain mail", "Health: poor"] }],
  ["Int", "Average (8-10)", { int: 9 }],
  ["Alignment", "Unaligned", {}],
  ["AL", "Chaotic Good", { alignment: "CG" }],
  ["Alignment", "L/E", { alignment: "LE" }],
  ["Alignment", "Lawful", { field: ["Alignment: Lawful"] }],
  ["HP", "23/41", { hp: 41 }],
  ["Current HP;HP;Max HP", "5;6;41", { hp: 41, field: ["Current HP: 5", "HP: 6"] }],
  ["XP", "1.250.000", { xp: 1_250_000 }],
  ["XP", "12 500", { xp: 12_500 }],
  ["AC", "−2 (plate)", { ac: -2 }],
  ["System shock;THAC0", "85%;14.0", { systemShock: 85, thac0: 14 }],
  ["Speed", "30 ft., swim 60 ft.", { move: 30 }],
  ["MV", '12"', { move: 120 }],
  ["Attacks", "sword 1d8+2, bow 1d6, +1 to hit", { attack: ["sword 1d8+2", "bow 1d6, +1 to hit"] }],
  ["Weapon;Damage", "Mace +1;1d6+1", { attack: ["Mace +1 1d6+1"] }],
  ["Weapon", "Longsword", { field: ["Weapon: Longsword"] }],
  [
    "Save vs. spells;Poison;Dex save",
    "8;12;5",
    { saveMagic: 8, save: ["poison 12"], field: ["Dex save: 5"] },
  ],
  ["Played by", "Ann", { player: "Ann" }],
  ["Motto;DM notes", "=1+1;a doppelganger", { field: ["Motto: =1+1"] }],
  ["Notes (DM);gmnotes;For the GM;Referee's notes", "a;b;c;d", {}],
  ["Alignment (secret);Class [DM only];HP (max)", "CE;assassin;9", { hp: 9 }],
])("%s of %s is read as %j", (header, cell, sheet) => {
  expect(sheetFrom(header, cell)).toEqual(sheet);
});

test("a character whose name is also a header does not turn the table on its side", () => {
  expect(Object.keys(sheets(imported(given(), "Name,Deity\nAl,Ptah\nBo,Tyr")))).toEqual(["Al", "Bo"]);
});

test("it says how it read the file, and what it left out or made of a cell", () => {
  const text =
    "Name,Team,Group,HP,Secret,GM only,Hidden\nAda,elves,Owls,3/9,a spy,,\n,,,4,,,\nMole,,Owls,5,,,yes";
  const plan = planCharacters(given().world, text);
  expect(plan.rows.map(({ name }) => name)).toEqual(["Ada"]);
  expect(plan.how.slice(2)).toEqual([
    'columns "Name", "Group" as party, "HP" as hit points',
    '"Team" as free fields, which the players can read',
  ]);
  expect(plan.warnings).toEqual([
    expect.stringContaining('players can read a sheet: "Secret", "GM only", "Hidden"'),
    'Line 3 ("4") has no name, so it is left out.',
    'Line 2: HP "3/9" is read as 9.',
    expect.stringContaining("Line 4 is marked as secret"),
  ]);
  const chosen = imported(given(), text, { column: ["team=party", "Group=skip", "Secret=field"] });
  expect([parties(chosen), sheets(chosen).Ada.field]).toEqual([{ elves: ["Ada"] }, ["Secret: a spy"]]);
  expect(planCharacters(given().world, "Name,AC\nAda,16").warnings[0]).toContain("16 look ascending");
});

test("run again, it changes only what changed, and leaves wounds and blank cells alone", () => {
  const first = imported(given(), CLEAN.replace(",7,", ",7/6,"));
  const played = first.when("damage Bram 5").when('character set Bram --field "Deity: Tyr" --int 9');
  const plan = planCharacters(played.world, CLEAN.replace("9,80", "10,88"));
  expect(plan.rows.map(({ changes }) => changes)).toEqual([
    ["Class levels 7/6 → none"],
    ["level 9 → 10", "hit points 80 → 88"],
  ]);
  const again = put(played, "character", plan);
  expect(again.story.at(-1)).toBe("Bram's sheet now has level 10, hit points 88");
  expect(again.character("Bram")).toMatchObject({ hp: 83, sheet: { int: 9, field: ["Deity: Tyr"] } });
  expect(sheets(again).Zoë.field).toEqual(["Deity: Ptah, the maker"]);
  expect(planCharacters(again.world, CLEAN).doubts).toEqual(["The file lowers Bram's level from 10 to 9."]);
});

test("a new name that is nearly an old one is doubted", () => {
  const { world } = imported(given(), CLEAN);
  const text = "Name,Party\nZoe,The Owls\nOdo,Larks\nUna,Larks.\nVal,larks\nBram,Owls";
  expect(planCharacters(world, text).doubts).toEqual([
    'The file adds "Zoe" beside "Zoë".',
    'The file adds "The Owls" beside "Owls", "Larks." beside "Larks".',
  ]);
  expect(planCreatures(world, "Name\nNight-hag").doubts).toEqual([
    'The file adds "Night-hag" beside "Night hag".',
  ]);
});

test("only --regroup moves those whom play has put elsewhere, and a new party starts where they are", () => {
  const scene = given(...HERALDS, "party set Heralds --plane Elysium");
  const text = "Name,Party\nIlsa,Heralds\nBram,Scouts\nOdo,Heralds";
  expect(planCharacters(scene.world, text).warnings).toEqual([
    expect.stringContaining("Bram (in the Heralds)"),
  ]);
  expect(parties(imported(scene, text))).toEqual({ Heralds: ["Ilsa", "Bram", "Odo"] });
  const moved = imported(scene, text, { regroup: true });
  expect(parties(moved)).toEqual({ Heralds: ["Ilsa", "Odo"], Scouts: ["Bram"] });
  expect(moved.party("Scouts").plane).toBe("Elysium");
});

test.each([
  ["Name,HP\nAda,4\nBo,1O", 'Line 3: HP "1O" is not a whole number'],
  ["Name,Level\nAda,09-Jul", "made a date of levels"],
  ["Name,Level\nAda,7/9/2025", "made a date of levels"],
  ["Name,Level\nAda,1.5", 'Level "1.5" is not'],
  ["Name,HP\nAda,4\nada,5", 'Line 3: "ada" is on line 2 too'],
  ["Name,Class,HP\nAda,thief, retired,4", "Line 2: there are more cells than columns"],
  ['Name,Class\nAda,"thief\nBo,cleric', "Line 2: a cell opens with a quote mark"],
  ["Who,HP\nAda,4", "No header has a column of names"],
  ["Name,HP\n", "Line 1: no row under the header has a name"],
  ["Name,HP\n***,4", 'Line 2: "***" is not a name'],
  ["|Name|HP|\n|-|-|\n|Ada|4|\n\nVillains\n\n|Name|HP|\n|-|-|\n|Vex|9|", "Choose a table with --table"],
  ["Name,THAC0,To hit\nAda,14,6", "Ada: Give --thac0 or --to-hit"],
])("%j is refused with its cause", (text, cause) => {
  expect(() => imported(given(), text)).toThrow(cause);
});

const AWKWARD = given(
  ...HERALDS,
  `character add "=Zoë | *Z*" --class "@a;b  c" --ac -1 --xp 1200 --alignment CG --player Ann --attack "sword 1d8+2" --attack "bow 1d6, +1 to hit" --save "poison 12" --save 14`,
  `character set "=Zoë | *Z*" --field "Team=+2" --field "Secret: [[none]] <b> %%a%% <!--b-->" --field "Poison: 3" --field "Class levels: 7/9" --level 9`,
  "character add Bare",
  "party set Heralds --leader Bram",
  `creature add Wisp --size small --speed 240 --hit-dice 2d8+1 --ac -2 --attack "shock 2d4" --traits undead --native Air --note "=Glows; fades"`,
  'creature set "Night hag" --xp 900',
);

test.each(["csv", "markdown"] as const)(
  "an export as %s changes nothing here, and gives the same elsewhere",
  (format) => {
    const [roster, bestiary] = [
      writeCharacters(AWKWARD.world, format),
      writeCreatures(AWKWARD.world, format),
    ];
    expect(changedIn(planCharacters(AWKWARD.world, roster))).toEqual([]);
    expect(changedIn(planCreatures(AWKWARD.world, bestiary))).toEqual([]);
    const elsewhere = put(imported(given(), roster), "creature", planCreatures(given().world, bestiary));
    expect([writeCharacters(elsewhere.world, format), writeCreatures(elsewhere.world, format)]).toEqual([
      roster,
      bestiary,
    ]);
    expect(parties(elsewhere)).toEqual({ Heralds: ["Bram", "Ilsa"] });
  },
);

test("no cell of an export starts a formula, and a number stays a number", () => {
  const row = writeCharacters(AWKWARD.world, "csv").split("\n")[3];
  expect(row).toMatch(/^"'=Zoë \| \*Z\*",Ann,,"'@a;b c",9,1200,,,CG,-1,.*,"'\+2",/);
});

test("a bestiary comes in by the same reader, with other columns in the note", () => {
  const text = [
    "Monster;Size;HD;Hit Points;AC;Speed;Alignment;Attacks;Damage;CR",
    "Moor hound;Huge;4+1**;;5 [14];40 ft., fly 60 ft.;Unaligned;2;1d6;3",
    "Mite;T;1/2;;9;;any evil;bite 1d2;;",
    "Bandit;;;11 (2d8 + 2);;;;;;",
    "Statue;;;30;;;;;;",
  ].join("\n");
  const scene = put(given(), "creature", planCreatures(given().world, text));
  expect(scene.world.creatures.slice(-4)).toMatchObject([
    {
      name: "Moor hound",
      size: "large",
      hitDice: "4d8+1",
      ac: 5,
      speed: 60,
      attack: ["attack 1d6 x2"],
      note: "CR: 3",
    },
    { name: "Mite", size: "small", hitDice: "1d4", note: "Alignment: any evil" },
    { name: "Bandit", hitDice: "2d8+2" },
    { name: "Statue", hitDice: "1d1+29" },
  ]);
  expect(scene.events.every(({ hidden }) => hidden)).toBe(true);
  expect(changedIn(planCreatures(scene.world, text))).toEqual([]);
  expect(changedIn(planCreatures(scene.world, text.replace(";3\n", ";4\n")))).toMatchObject([
    { input: { note: "CR: 4" } },
  ]);
});

const creatureFrom = (header: string, cell: string) => {
  const plan = planCreatures(given().world, `Name;${header}\nImp;${cell}`);
  return { ...put(given(), "creature", plan).world.creatures.at(-1), warnings: plan.warnings };
};

test.each([
  ["HD", "1-1", { hitDice: "1d8-1", warnings: [] }],
  ["HD", "1-4 hp", { hitDice: "1d4" }],
  ["HD", "2d8+1d4", { hitDice: "2d8+1d4", warnings: [] }],
  ["HD", "7d8 to 9d8", { warnings: ['Line 2: HD "7d8 to 9d8" is read as 7d8.'] }],
  ["AL", "Neutral (evil)", { warnings: ['Line 2: AL "Neutral (evil)" is read as N.'] }],
  ["No. of Attacks;Damage/Attack", "2;1-6", { attack: ["attack 1-6 x2"] }],
  ["#AT;Dmg", "3;1-8/1–8/3-30", { attack: ["attack 1 1-8", "attack 2 1-8", "attack 3 3-30"], warnings: [] }],
  [
    "Damage",
    "1-8/1-12",
    { note: "Damage: 1-8/1-12", warnings: [expect.stringContaining("makes no attack")] },
  ],
])("a creature's %s of %s is read as %j", (header, cell, creature) => {
  expect(creatureFrom(header, cell)).toMatchObject(creature);
});

test.each(["9-11", "3–4", "5 to 12"])("a span of hit dice, %s, is not taken for a penalty", (cell) => {
  expect(() => creatureFrom("HD", cell)).toThrow("For a span, choose one number");
});
