import { linksOf, type Manner, mannerOf, type RowResult, UNSURE } from "./table.ts";

/** The columns that hold what a row has besides its text. An export writes them, and an import knows them. */
export const DETAILS = {
  effects: { header: "Effect", of: (row) => row.effects },
  count: { header: "Number appearing", of: (row) => row.count },
  plural: { header: "Plural", of: (row) => row.plural },
  creature: { header: "Bestiary entry", of: (row) => row.creature },
  links: {
    header: "Leads to",
    of: (row) => [...linksOf(row), ...(row.mentions ?? []).map((id) => UNSURE + id)].join(", "),
  },
  rule: { header: "Rule", of: (row) => row.effect?.key },
  ruleDice: { header: "Rule dice", of: (row) => row.effect?.dice },
  ruleValue: { header: "Rule value", of: (row) => row.effect?.value },
  drawn: { header: "Drawn", of: (row) => row.drawn && "yes" },
} as const satisfies Record<string, Detail>;

/** A CSV file has nowhere else for these, so they stand beside the first row. */
export const TABLE_HEADERS = {
  name: "Table name",
  dice: "Table dice",
  credit: "Table credit",
  manner: "Table rolling",
} as const;

const MANNERS = { givesEveryRow: "every row that holds the roll", drawsRows: "no row twice" } as const;

export function mannerInWords({ givesEveryRow, drawsRows }: Manner): string {
  return [givesEveryRow && MANNERS.givesEveryRow, drawsRows && MANNERS.drawsRows].filter(Boolean).join(", ");
}

export function mannerIn(words: string): Manner {
  const has = (phrase: string): boolean => words.toLowerCase().includes(phrase);
  return mannerOf({ givesEveryRow: has(MANNERS.givesEveryRow), drawsRows: has(MANNERS.drawsRows) });
}

export interface Detail {
  readonly header: string;
  readonly of: (row: RowResult) => string | number | undefined;
}

/** Only those that some row has. */
export function detailsOf(rows: readonly RowResult[]): Detail[] {
  return Object.values<Detail>(DETAILS).filter(({ of }) => rows.some((row) => (of(row) ?? "") !== ""));
}
