import { expect, test } from "vitest";
import { complaint, gist, imported } from "../../../testing/table-files.ts";

const CLEAN = 'd100,Result\n1-50,Rain\n51-97,"Fog, then névé"\n98-100,Hail\n';
const WEATHER = "1d100: 1-50 Rain / 51-97 Fog, then névé / 98-100 Hail";

test.each(
  Object.entries({
    clean: CLEAN,
    "percentile ranges with any dash": 'd%,Result\n01–50,Rain\n51 — 97,"Fog, then névé"\n98‑00,Hail',
    "a byte-order mark and CRLF": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`,
    "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
    "accents in pieces": CLEAN.normalize("NFD"),
    semicolons: "d100;Result\n1-50;Rain\n51-97;Fog, then névé\n98-100;Hail",
    tabs: "d100\tResult\n1-50\tRain\n51-97\tFog, then névé\n98-100\tHail",
    "Excel's separator line": "sep=;\nd100;Result\n1-50;Rain\n51-97;Fog, then névé\n98-100;Hail",
    "a space after each comma": 'd100, Result\n1-50, Rain\n51-97, "Fog, then névé"\n98-100, Hail',
    "a comma that nobody quoted": CLEAN.replaceAll('"', ""),
    "no header": CLEAN.replace(/.*\n/, ""),
    "no header, and a bare comma": CLEAN.replace(/.*\n/, "").replaceAll('"', ""),
    "a title above the header": `Weather,\n,\n${CLEAN}`,
    "export details above the header": `Exported,2025-03-01\nRows,3\n\n${CLEAN}`,
    "empty rows": `${CLEAN.replace("Rain\n", "Rain\n\n,\n  \n")},\n,\n`,
    "the header again after a page": CLEAN.replace("Rain\n", "Rain\nd100,Result\n"),
    "a header in another language": CLEAN.replace("d100,Result", "Wurf,Ergebnis"),
    "the columns reversed": 'Result,d100\nRain,1-50\n"Fog, then névé",51-97\nHail,98-100',
    "a column of notes": 'Roll,Weather,Notes\n1-50,Rain,wet\n51-97,"Fog, then névé",dim\n98-100,Hail,',
    "two columns for the range": 'Min,Max,Text\n1,50,Rain\n51,97,"Fog, then névé"\n98,0,Hail',
    "two columns for the range, and no header": '1,50,Rain\n51,97,"Fog, then névé"\n98,100,Hail',
    "ranges guarded from the spreadsheet": `Roll,Result\n'1-50,Rain\n="51-97","Fog, then névé"\n'98-100,Hail`,
    "open ends": 'd100,Result\n50 or less,Rain\n51 to 97,"Fog, then névé"\n98+,Hail',
    "open ends as signs": 'd100,Result\n50-,Rain\n51-97,"Fog, then névé"\n98+,Hail',
    "rows sorted by name": 'd100,Result\n51-97,"Fog, then névé"\n98-00,Hail\n01-50,Rain',
    weights: 'Result,Weight\nRain,50\n"Fog, then névé",47\nHail,3',
    percentages: 'Rain,50%\n"Fog, then névé",47%\nHail,3%',
    "weights with a total": 'Result,Weight\nRain,５０\n"Fog, then névé",47\nHail,3\nTotal,100',
    "a space after some commas": 'd100, Result\n1-50,Rain\n51-97,"Fog, then névé"\n98-100, Hail',
    "a terminal's colours": CLEAN.replace("Rain", "\x1b[32mRain\x1b[0m"),
    "a code fence": `\`\`\`csv\n${CLEAN}\`\`\`\n`,
  }),
)("%s gives the same table, named or pasted", (_variation, text) => {
  expect(gist(text, { file: "weather.csv" })).toBe(WEATHER);
  expect(gist(text)).toBe(WEATHER);
});

test.each([
  ["2,a\n3-11,b\n12,c", "2d6: 2 a / 3-11 b / 12 c"],
  ["11-36,a\n41-66,b", "1d66: 11-36 a / 41-66 b"],
  ["111-366,a\n411-666,b", "1d666digits: 111-366 a / 411-666 b"],
  ["d666,Result\n111-366,a\n411-555,b", "1d666digits: 111-366 a / 411-555 b"],
  ["1d666,Result\n1-400,a\n401-666,b", "1d666: 1-400 a / 401-666 b"],
  ["Rain\nFog, then sun\nHail", "1d3: 1 Rain / 2 Fog, then sun / 3 Hail"],
  ["1-8,a\n9,b\n0,c", "1d10: 1-8 a / 9 b / 10 c"],
  ["0-4,a\n5-9,b", "1d10-1: 0-4 a / 5-9 b"],
  ["01-50,a\n51-98,b", "1d100: 1-50 a / 51-98 b"],
  ["Weight,Result\n33,a\n33,b", "1d67rr67: 1-33 a / 34-66 b"],
  ["Chance;Result\n0,25;a\n0,75;b\n0;c", "1d100: 1-25 a / 26-100 b"],
  ["Result\na\nb\nc", "1d3: 1 a / 2 b / 3 c"],
  ["d4,Coins\n1,10\n2,50\n3-4,200", "1d4: 1 10 / 2 50 / 3-4 200"],
  ["d2,1-4,5-10\n1,a,c\n2,b,d", "1d2: 1 a / 2 b\n1d2: 1 c / 2 d"],
  ["id,name\n1,a\n2,b", "1d2: 1 a / 2 b"],
  ["d4,Gem,d4,Gem\n1,a,3,c\n2,b,4,d", "1d4: 1 a / 2 b / 3 c / 4 d"],
])("the dice follow from the rows of %j", (text, table) => {
  expect(gist(text, { file: "a.csv" })).toBe(table);
});

test("the import says how it read the file, and names the faces of gaps and overlaps", () => {
  const [table] = imported("Omens;\nd20;Omen;Page\n1-5;a;3\n5-9;b;4\n13-19;c;9\n21;d;9\nMine;");
  expect(table.name).toBe("Omens");
  expect(table.how).toEqual([
    "cells split at semicolons",
    "header on line 2",
    'numbers in column "d20"',
    'results in column "Omen"',
    'column "Page" left out (--column chooses)',
    "1d20 named in the file",
  ]);
  expect(table.warnings).toEqual([
    "Line 7: no roll of its own, so it is left out.",
    'Rows beyond 1d20 come up when the roll has a modifier, which "table roll --plus N" gives it.',
    "No row has 10-12, 20. Such a roll is made again.",
    "Rows overlap on 5. The earlier row counts.",
    "1d20 never rolls 21.",
  ]);
});

test("a row for each roll of a d666 needs no header, and leaves no gap", () => {
  const faces = [..."123456"];
  const rolls = faces.flatMap((first) =>
    faces.flatMap((second) => faces.map((third) => first + second + third)),
  );
  expect(imported(rolls.map((roll) => `${roll},a`).join("\n"))).toMatchObject([
    { dice: "1d666digits", warnings: [] },
  ]);
});

test("a d66 has no gap at 17", () => {
  expect(imported("d66,Result\n11-16,a\n21-56,b\n61-65,c")[0].warnings).toEqual([
    "No row has 66. Such a roll is made again.",
  ]);
});

test.each(["02-Jan", "Jan-02", "2. Jan", "1/2/2025", "2025-01-02", "01.02.2025", "45659", "1月2日"])(
  "%s is named as a range that became a date",
  (date) => {
    for (const header of ["d20,Result\n", "\n"]) {
      expect(complaint(`${header}${date},a\n3-12,b\n13-20,c`)).toMatch(/^Line 2: .* turned into a date/);
    }
  },
);

test("where a file is ambiguous, the flag that the message names settles it", () => {
  const counts = "3,Rain\n1,Fog\n2,Hail";
  expect(complaint(counts)).toContain("--numbers rolls or --numbers weights");
  expect(gist(counts, { numbers: "weights" })).toBe("1d6: 1-3 Rain / 4 Fog / 5-6 Hail");
  expect(gist(counts, { numbers: "rolls" })).toBe("1d3: 1 Fog / 2 Hail / 3 Rain");

  expect(complaint("Rain,1\nFog,2\nHail,4")).toContain("--numbers weights");

  const planes = "Air,Fire,Creature\n1-4,—,Djinni\n5-6,1-2,Wisp\n—,3-6,Efreeti";
  expect(complaint(planes)).toContain('"Air", "Fire". Name one with --roll-column');
  expect(gist(planes, { rollColumn: "fire" })).toBe("1d6: 1-2 Wisp / 3-6 Efreeti");

  const gods = "d2,God,Mood\n1,Sif,calm\n2,Tyr,grim";
  expect(gist(gods)).toBe("1d2: 1 Sif / 2 Tyr\n1d2: 1 calm / 2 grim");
  expect(gist(gods, { column: ["God", "3"] })).toBe("1d2: 1 Sif; calm / 2 Tyr; grim");
});

test.each([
  ["d6,Result\n1,a\n2,b\nthree,c", 'Line 4: "three" is not a roll'],
  ['d6,Result\n1,"a\nb"\n6-2,c', 'Line 4: the range "6-2" runs backwards'],
  ['d6,Result\n1,a\n2,"b\n3,c', "Line 3: a cell opens with a quote mark"],
  ["d6,God,Mood\n1,Sif, the fair,calm\n2,Tyr,grim", "Line 2: there are more cells than columns"],
  ["Result,Weight\nRain,n/a\nFog,2\nHail,1", 'Line 2: "n/a" is not a weight'],
  ["Result,Weight\nRain,often\nFog,seldom", 'Line 2: "often" is not a weight'],
  ["l-2,a\n3-4,b\n5-6,c", 'Line 1: "l-2" is not a roll'],
  ["d6,Result,Number appearing\n1-3,,2d4\n4-6,,1", "Line 1: there is no column of results"],
  ["d6,Result\n", "Line 1: there are no rows under the header"],
  ["d6,Result\n1,\n2,", "Line 1: there is no column of results"],
  ["Name,Town\nSif,Vale\nTyr,Moor", "Line 1: no column has rolls or weights"],
  ["d6,Result,Number appearing\n1-6,Wolf,a pack", 'Line 2: "a pack" is not a number or dice'],
])("%j is refused with its line", (text, message) => {
  expect(complaint(text, { file: "a.csv" })).toContain(message);
});

test.each([",", ";", "\t"])(
  "columns with no numbers, parted by %j, are tables named by their headers",
  (separator) => {
    const text = "mild,wild\nitch,fire\nsneeze,flood\n,gale".replaceAll(",", separator);
    for (const file of ["", "surges.csv"]) {
      expect(complaint(text, { file })).toContain("add --numbers none");
      expect(gist(text, { file, numbers: "none" })).toBe(
        "1d2: 1 itch / 2 sneeze\n1d3: 1 fire / 2 flood / 3 gale",
      );
    }
    expect(imported(text, { file: "", numbers: "none" }).map(({ name }) => name)).toEqual(["mild", "wild"]);
  },
);

test("a comma and a space in every line is a question", () => {
  const text = "Fog, then rain\nSun, at last\nHail, briefly";
  expect(complaint(text, { numbers: "none" })).toContain("--format csv or --format list");
  expect(gist(text, { format: "list" })).toBe("1d3: 1 Fog, then rain / 2 Sun, at last / 3 Hail, briefly");
});

test("HTML and formulas stay text", () => {
  expect(gist("d2,Result\n1,<script>x</script> &amp;\n2,=1+1")).toBe(
    "1d2: 1 <script>x</script> &amp; / 2 =1+1",
  );
});
