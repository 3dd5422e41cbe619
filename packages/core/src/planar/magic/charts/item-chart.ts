import {
  backfire,
  byAlignment,
  type Cell,
  type ChartRow,
  ENHANCED,
  elementsAlike,
  FAILS,
  fail,
  REDUCED,
  SAME,
  scaled,
} from "./changes.ts";

const BETTER: Cell = [{ shift: "enhanced", judged: true }];
const WORSE: Cell = [{ shift: "reduced", judged: true }];

/** Chart J. */
export const ITEM_CHART = {
  potions: [lasts(1.5), lasts(0.5), lasts(0.75), SAME, SAME, SAME, lasts(0.5)],
  "fire resistance": [SAME, SAME, FAILS, SAME, SAME, SAME, SAME],
  "undead control": elementsAlike(SAME, ENHANCED, backfire(100, "6d6"), REDUCED),
  healing: elementsAlike(SAME, scaled("healing", 2), scaled("healing", 0.5), SAME),
  "protection scrolls": [fail(90), fail(70), fail(80), fail(70), fail(20), fail(95), fail(65)],
  "djinni rings": [
    [{ noblePercent: 25 }],
    FAILS,
    FAILS,
    fail(90),
    [{ noblePercent: 10 }],
    backfire(70, "3d12"),
    SAME,
  ],
  "elemental command": [
    backfire(85, "3d8"),
    backfire(90, "4d6"),
    backfire(70, "5d4"),
    backfire(50, "2d20"),
    FAILS,
    FAILS,
    SAME,
  ],
  "free action": [BETTER, BETTER, fail(70), fail(90), FAILS, fail(85), SAME],
  "wish rings": elementsAlike(
    SAME,
    byAlignment(BETTER, backfire(90)),
    byAlignment(backfire(90), BETTER),
    SAME,
  ),
  "protection rings": pluses(-1, -1, -1, -1, 1, -2, 0),
  regeneration: elementsAlike(SAME, scaled("regeneration", 1.5), scaled("regeneration", 0.5), SAME),
  // Water is printed as a failure with damage dice, and only a backfire does damage.
  "shooting stars": [
    backfire(20, "3d6"),
    backfire(95, "3d8"),
    ENHANCED,
    backfire(10, "2d6"),
    REDUCED,
    ENHANCED,
    SAME,
  ],
  "spell turning": elementsAlike(SAME, FAILS, SAME, backfire(70, "2d8")),
  telekinesis: elementsAlike(FAILS, REDUCED, REDUCED, REDUCED),
  "x-ray vision": elementsAlike(FAILS, backfire(100, "2d20"), backfire(100, "2d20"), FAILS),
  "lordly might": pluses(-1, -1, -1, -1, 0, 0, -1),
  resurrection: elementsAlike(fail(40), [{ survivalPercent: 10 }], [{ survivalPercent: -20 }], SAME),
  striking: pluses(-1, -1, -1, -1, 0, 0, -1),
  withering: elementsAlike(SAME, fail(75), scaled("harm", 2), SAME),
  "detection wands": [fail(35), fail(45), fail(40), fail(30), fail(90), fail(90), fail(60)],
  books: [fail(80), fail(85), fail(90), fail(95), BETTER, WORSE, fail(40)],
  armour: pluses(-1, -1, -1, -1, 0, 0, -1),
  weapons: pluses(-1, -1, -1, -1, 0, 0, -1),
  // The cell for the Positive is illegible. Nearly every other sword has opposite signs there and on the Negative.
  "flame swords": pluses(-1, -2, -1, 1, -1, 1, 0),
  "nine lives stealers": pluses(0, 0, 0, 0, 1, 2, 0),
  "frost swords": pluses(0, 1, -2, -1, 1, -1, 0),
  defenders: pluses(-2, -2, -2, -2, 2, -2, -2),
  "holy avengers": pluses(0, 0, 0, 0, 3, -3, 0),
  "life stealers": pluses(0, 0, 0, 0, -2, 2, 0),
  "vorpal swords": pluses(-1, -1, -1, -1, -2, 2, 0),
  "cursed swords": pluses(-1, -1, -1, -1, 1, -1, 0),
  "arrows of slaying": elementsAlike(fail(90), FAILS, FAILS, fail(75)),
} satisfies Record<string, ChartRow>;

export type ItemRow = keyof typeof ITEM_CHART;

function lasts(times: number): Cell {
  return scaled("duration", times);
}

function pluses(...steps: readonly [number, number, number, number, number, number, number]): ChartRow {
  const cell = (column: number): Cell => (steps[column] ? [{ plus: steps[column] }] : SAME);
  return [cell(0), cell(1), cell(2), cell(3), cell(4), cell(5), cell(6)];
}
