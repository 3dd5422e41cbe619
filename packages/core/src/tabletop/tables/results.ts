import * as Schema from "effect/Schema";
import { defineEvent } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import { addressOf, nth, type Purpose, rollForRows, type Subject } from "../../engine/play/rolls.ts";
import { rowsLeftIn } from "../../engine/tables/drawing.ts";
import { diceInText } from "../../tables/row-dice.ts";
import { linkedTable, linksOf, type Table, type TableRow } from "../../tables/table.ts";
import { Ref } from "../../text/names.ts";
import { grouped } from "../../text/words.ts";
import { type Befalling, effectsOf } from "../effects/befalling.ts";

export const TABLE: Purpose = { name: "table", about: "A roll on a table" };
export const ROW_DICE: Purpose = { name: "row-dice", about: "Dice in a table's row" };

/** These make tables and effects that lead to each other end. */
export const MOST_TABLES_DEEP = 10;
export const MOST_RESULTS = 100;

export const TableRolled = defineEvent(
  "TableRolled",
  Schema.Struct({
    id: Schema.String,
    table: Ref,
    results: Schema.Array(Schema.String),
    /** The party that the rows' effects befall. */
    party: Schema.optionalKey(Ref),
  }),
  { hidden: true, subject: ({ id }) => id, tell: ({ results }) => results.join("\n") },
);

/** Rolls tables out in full for one subject: the dice in each row, and the tables that the row leads to. */
export class TableResults {
  /** The rows that have come up so far, and their effects, which are the caller's to have played. */
  readonly rows: TableRow[] = [];
  readonly befallings: Befalling[] = [];
  readonly #play: Play;
  readonly #subject: Subject;
  readonly #causes: readonly string[];
  readonly #made = { tables: 0, dice: 0 };

  /** `causes` are the addresses of the rolls that called for this one. */
  constructor(play: Play, subject: Subject, causes: readonly string[] = []) {
    this.#play = play;
    this.#subject = subject;
    this.#causes = causes;
  }

  /** A line for each row that came up. */
  of(table: Table, plus = 0, path: readonly string[] = []): string[] {
    const occasion = { subject: this.#subject, purpose: TABLE, ...nth(++this.#made.tables) };
    const rows = rollForRows(this.#play, occasion, table.id, plus, MOST_RESULTS);
    const further = [...path, addressOf(occasion)];
    this.rows.push(...rows);
    return rows.flatMap((row) => {
      const effects = this.note(table.id, row, further);
      const unplayed = effects && !this.#subject.party ? ` (effect: ${effects})` : "";
      return [
        `${table.name}: ${this.#told(row, effects)}${unplayed}`,
        ...this.following(linksOf(row), further),
      ];
    });
  }

  /** Keeps the effects of a row that these rolls gave, and returns them. */
  note(table: string, row: TableRow, rolls: readonly string[]): string {
    const effects = effectsOf(this.#play.world, table, row);
    if (effects) this.befallings.push({ effects, rolls: [...this.#causes, ...rolls] });
    return effects;
  }

  /** `path` has the address of each roll on the way here. */
  following(links: readonly string[], path: readonly string[] = []): string[] {
    return links.flatMap((link) => {
      const table = linkedTable(this.#play.world.tables, link);
      if (!table) return [];
      if (rowsLeftIn(table)?.length === 0) return [`${table.name} has no rows left to draw`];
      const goesOn = path.length < MOST_TABLES_DEEP && this.rows.length < MOST_RESULTS;
      return goesOn
        ? this.of(table, 0, path)
        : [`${table.name} is not rolled again: the chain is long enough`];
    });
  }

  /**
   * "2-8 lammasu" becomes "5 lammasu", and "takes 2d6 damage" becomes "takes 7 (2d6) damage". Dice that the row's
   * effects are about to roll stay as they are written, or there would be two figures for one thing.
   */
  withDiceRolled(text: string, effects = ""): string {
    const played = this.#subject.party ? diceInText(effects).map(({ dice }) => dice) : [];
    let [rolled, from] = ["", 0];
    for (const { start, end, dice } of diceInText(text).filter(({ dice }) => !played.includes(dice))) {
      const written = start > 0 ? ` (${text.slice(start, end)})` : "";
      rolled += `${text.slice(from, start)}${this.#total(dice)}${written}`;
      from = end;
    }
    return rolled + text.slice(from);
  }

  #told({ count, text }: TableRow, effects: string): string {
    return (count === undefined ? "" : `${this.#total(count)} × `) + this.withDiceRolled(text, effects);
  }

  #total(dice: string): string {
    if (!dice.includes("d")) return dice;
    return grouped(
      this.#play.roll({ subject: this.#subject, purpose: ROW_DICE, ...nth(++this.#made.dice), dice }),
    );
  }
}
