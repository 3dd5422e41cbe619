import { linksOf, type RowResult } from "./table.ts";

/** The columns that hold what a row has besides its text. An export writes them, and an import knows them. */
export const DETAILS = {
  effects: { header: "Effect", of: (row) => row.effects },
  count: { header: "Number appearing", of: (row) => row.count },
  plural: { header: "Plural", of: (row) => row.plural },
  creature: { header: "Bestiary entry", of: (row) => row.creature },
  links: { header: "Leads to", of: (row) => linksOf(row).join(", ") },
  rule: { header: "Rule", of: (row) => row.effect?.key },
  ruleDice: { header: "Rule dice", of: (row) => row.effect?.dice },
  ruleValue: { header: "Rule value", of: (row) => row.effect?.value },
} as const satisfies Record<string, Detail>;

/** A CSV file has nowhere else for these, so they stand beside the first row. */
export const TABLE_HEADERS = { name: "Table name", dice: "Table dice", credit: "Table credit" } as const;

export interface Detail {
  readonly header: string;
  readonly of: (row: RowResult) => string | number | undefined;
}

/** Only those that some row has. */
export function detailsOf(rows: readonly RowResult[]): Detail[] {
  return Object.values<Detail>(DETAILS).filter(({ of }) => rows.some((row) => (of(row) ?? "") !== ""));
}
