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

export const SPELL_ROWS = [
  "conjuration",
  "enchantment",
  "matter",
  "energy",
  "cure",
  "cause",
  "necromancy",
  "abjuration",
  "gas",
  "lightning",
  "fire",
  "cold",
  "evocation",
  "illusion",
  "divination",
  "possession",
] as const;
export type SpellRow = (typeof SPELL_ROWS)[number];

interface Row {
  readonly title: string;
  readonly cells: ChartRow;
  /** The row to use when the spell summons from, or is aimed at a native of, the plane where it is cast. */
  readonly native?: Row & { readonly when: string };
}

const UNCHANGED = elementsAlike(SAME, SAME, SAME, SAME);

/** Chart H. Its one row for necromancy is three here, and it has none for divination or possession. */
export const SPELL_CHART: Readonly<Record<SpellRow, Row>> = {
  conjuration: {
    title: "conjuration from another plane",
    cells: elementsAlike(
      REDUCED,
      byAlignment(SAME, backfireOrReduced(65)),
      byAlignment(backfireOrReduced(80), SAME),
      fail(70),
    ),
    native: {
      title: "conjuration from this plane",
      when: "If it summons from this plane",
      cells: elementsAlike(ENHANCED, byAlignment(ENHANCED, SAME), byAlignment(SAME, ENHANCED), ENHANCED),
    },
  },
  enchantment: {
    title: "enchantment of an outsider",
    cells: [backfire(30), backfire(20), backfire(40), backfire(30), fail(25), fail(35), fail(30)],
    native: {
      title: "enchantment of a native",
      when: "On a native of this plane",
      cells: elementsAlike(fail(75), fail(95), fail(95), fail(60)),
    },
  },
  matter: {
    title: "alteration of matter",
    cells: [
      ENHANCED,
      REDUCED,
      REDUCED,
      REDUCED,
      backfire(70, "6d6"),
      backfire(40, "3d12"),
      backfire(45, "6d8"),
    ],
  },
  energy: {
    title: "alteration of energy",
    cells: elementsAlike(SAME, byAlignment(ENHANCED, fail(90)), byAlignment(fail(90), ENHANCED), ENHANCED),
  },
  cure: {
    title: "necromancy that cures",
    cells: elementsAlike(SAME, scaled("healing", 2), fail(30), backfire(35)),
  },
  cause: {
    title: "necromancy that harms",
    cells: elementsAlike(SAME, fail(30), scaled("harm", 2), backfire(35)),
  },
  necromancy: { title: "other necromancy", cells: elementsAlike(SAME, SAME, SAME, backfire(35)) },
  abjuration: {
    title: "abjuration",
    cells: elementsAlike(scaled("duration", 0.5), fail(30), fail(30), REDUCED),
  },
  gas: { title: "evocation of gas", cells: [ENHANCED, FAILS, backfire(90), FAILS, SAME, SAME, backfire(30)] },
  lightning: {
    title: "evocation of lightning",
    cells: [ENHANCED, ENHANCED, FAILS, FAILS, ENHANCED, REDUCED, backfire(70)],
  },
  fire: {
    title: "evocation of fire",
    cells: [REDUCED, FAILS, ENHANCED, SAME, ENHANCED, REDUCED, backfire(40)],
  },
  cold: {
    title: "evocation of cold",
    cells: [SAME, REDUCED, FAILS, REDUCED, REDUCED, ENHANCED, backfire(10)],
  },
  evocation: { title: "other evocation", cells: UNCHANGED },
  illusion: { title: "illusion", cells: [REDUCED, fail(80), fail(40), fail(60), FAILS, FAILS, FAILS] },
  divination: { title: "divination, which the chart leaves alone", cells: UNCHANGED },
  possession: { title: "possession, which the chart leaves alone", cells: UNCHANGED },
};

function backfireOrReduced(backfirePercent: number): Cell {
  return [{ backfirePercent, shift: "reduced" }];
}
