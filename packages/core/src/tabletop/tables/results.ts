import type { Play } from "../../engine/play/play.ts";
import { nth, type Purpose, rollOnTable, type Subject } from "../../engine/play/rolls.ts";
import { diceInText } from "../../tables/row-dice.ts";
import { linkedTable, linksOf, type Table, type TableRow } from "../../tables/table.ts";
import { grouped } from "../../text/words.ts";

export const TABLE: Purpose = { name: "table", about: "A roll on a table" };
export const ROW_DICE: Purpose = { name: "row-dice", about: "Dice in a table's row" };

/** These make a table that leads to itself end. */
const MOST_TABLES_DEEP = 10;
const MOST_RESULTS = 100;

/** Rolls tables out in full for one subject: the dice in each row, and the tables that the row leads to. */
export class TableResults {
  readonly #play: Play;
  readonly #subject: Subject;
  readonly #made = { tables: 0, dice: 0, results: 0 };

  constructor(play: Play, subject: Subject) {
    this.#play = play;
    this.#subject = subject;
  }

  /** A line for each row that came up. */
  of(table: Table, depth = 1): string[] {
    const occasion = { subject: this.#subject, purpose: TABLE, ...nth(++this.#made.tables) };
    const { min, max } = rollOnTable(this.#play, occasion, table.id);
    // Rows on exactly the same faces come up together, which is how Foundry says "roll twice".
    const rows = table.rows.filter((row) => row.min === min && row.max === max).slice(0, MOST_RESULTS);
    this.#made.results += rows.length;
    return rows.flatMap((row) => [
      `${table.name}: ${this.#told(row)}`,
      ...this.following(linksOf(row), depth),
    ]);
  }

  following(links: readonly string[], depth = 0): string[] {
    return links.flatMap((link) => {
      const table = linkedTable(this.#play.world.tables, link);
      if (!table) return [];
      const goesOn = depth < MOST_TABLES_DEEP && this.#made.results < MOST_RESULTS;
      return goesOn
        ? this.of(table, depth + 1)
        : [`${table.name} is not rolled again: the chain is long enough`];
    });
  }

  /** "2-8 lammasu" becomes "5 lammasu", and "takes 2d6 damage" becomes "takes 7 (2d6) damage". */
  withDiceRolled(text: string): string {
    let [rolled, from] = ["", 0];
    for (const { start, end, dice } of diceInText(text)) {
      const written = start > 0 ? ` (${text.slice(start, end)})` : "";
      rolled += `${text.slice(from, start)}${this.#total(dice)}${written}`;
      from = end;
    }
    return rolled + text.slice(from);
  }

  #told({ count, text }: TableRow): string {
    return (count === undefined ? "" : `${this.#total(count)} × `) + this.withDiceRolled(text);
  }

  #total(dice: string): string {
    if (!dice.includes("d")) return dice;
    return grouped(
      this.#play.roll({ subject: this.#subject, purpose: ROW_DICE, ...nth(++this.#made.dice), dice }),
    );
  }
}
