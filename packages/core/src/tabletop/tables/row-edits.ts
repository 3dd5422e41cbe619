import * as Struct from "effect/Struct";
import type { InputOf } from "../../engine/catalogue/entry.ts";
import { choice, integer, list, optional, text } from "../../engine/catalogue/fields.ts";
import { flagFor } from "../../engine/catalogue/form.ts";
import { unsetField, unsetIn } from "../../engine/catalogue/unset.ts";
import { tableField } from "../../engine/tables/tables.ts";
import { MAX_ROW_LENGTH } from "../../tables/limits.ts";
import { readRange, type Span } from "../../tables/ranges.ts";
import { linksOf, type RowResult, type TableRow, withLinks } from "../../tables/table.ts";
import { quoted } from "../../tables/text.ts";
import { refuse } from "../../text/refusal.ts";
import { counted } from "../../text/words.ts";
import { type BestiaryWorld, creatureField, findCreature } from "../bestiary/creatures.ts";
import { MAX_EFFECTS_LENGTH } from "../effects/notation.ts";

export const RESULT_FIELDS = {
  text: optional(text("What the row says. It can hold dice, as in 2-8 lammasu", MAX_ROW_LENGTH)),
  number: optional(text("How many appear, or dice for that", 200)),
  creature: optional(creatureField("The bestiary's entry for what is met")),
  leadsTo: optional(list(tableField("A table to roll on next. Repeat it for several"))),
  effect: optional(
    text('What befalls a party that meets the row, such as "damage 2d6; move Fire"', MAX_EFFECTS_LENGTH),
  ),
  rule: optional(text('What the rules do with the row; "table show" has the choices', 60)),
  ruleDice: optional(text("The dice of that rule, such as the days lost", 200)),
  ruleValue: optional(integer("The figure of that rule", -1_000_000, 1_000_000)),
  unset: unsetField(["number", "creature", "leadsTo", "rule", "effect"]),
  clear: optional(
    list(
      choice("Take this off the row first, so that it can be given afresh", [
        "number",
        "creature",
        "leads-to",
        "rule",
        "effect",
      ]),
    ),
  ),
};

export function editedResult(before: RowResult, edit: InputOf<typeof RESULT_FIELDS>): RowResult {
  const { clear = [], text = before.text } = edit;
  const gone = [...unsetIn(edit), ...clear].map(flagFor);
  const old: RowResult = isSomethingElse(before, edit)
    ? Struct.omit(before, ["creature", "count", "effect"])
    : before;
  const kept = <T>(key: keyof typeof edit, value: T): T | undefined =>
    gone.includes(flagFor(key)) ? undefined : value;

  const count = edit.number ?? kept("number", old.count);
  const creature = edit.creature ?? kept("creature", old.creature);
  const plural = text === before.text && creature === before.creature ? before.plural : undefined;
  const effects = edit.effect ?? kept("effect", old.effects);
  const oldEffect = kept("rule", old.effect);
  const key = edit.rule?.toLowerCase() ?? oldEffect?.key;
  if (!key && (edit.ruleDice ?? edit.ruleValue) !== undefined)
    refuse("That row has no rule. Name one with --rule.", "usage");
  const effect = key && {
    ...(key === oldEffect?.key && oldEffect),
    key,
    ...(edit.ruleDice && { dice: edit.ruleDice }),
    ...(edit.ruleValue !== undefined && { value: edit.ruleValue }),
  };
  // "1d6 damage" would be a lie once the rule rolls 2d6.
  const [was, is] = [oldEffect?.dice, edit.ruleDice];
  const isRetold = was && is && edit.text === undefined;
  return withLinks(
    {
      text: isRetold
        ? text
            .split(" ")
            .map((word) => (word === was ? is : word))
            .join(" ")
        : text,
      ...(count && { count }),
      ...(creature && { creature }),
      ...(plural && { plural }),
      ...(effect && { effect }),
      ...(effects && { effects }),
      ...(text === before.text && Struct.pick(before, ["drawn"])),
      ...(text === before.text && !edit.leadsTo && kept("leadsTo", Struct.pick(before, ["mentions"]))),
    },
    edit.leadsTo ?? kept("leadsTo", linksOf(old)) ?? [],
  );
}

/** New words for a creature's row mean something else is met, unless the edit says what. */
function isSomethingElse(
  before: RowResult,
  { text = before.text, creature }: InputOf<typeof RESULT_FIELDS>,
): boolean {
  return text !== before.text && before.creature !== undefined && creature === undefined;
}

/** In words, what an edit takes off a row without being asked to. */
export function lostByRewording(
  world: BestiaryWorld,
  before: RowResult,
  edit: InputOf<typeof RESULT_FIELDS>,
): string[] {
  if (!isSomethingElse(before, edit)) return [];
  const meant = [...Object.keys(edit), ...(edit.unset ?? []), ...(edit.clear ?? [])];
  const had = {
    creature: before.creature && findCreature(world, before.creature).name,
    number: before.count,
    rule: before.effect?.key,
  };
  return Object.entries(had).flatMap(([key, value]) =>
    value && !meant.includes(key) ? `its ${key} (${value})` : [],
  );
}

/** What is left of some rows once another has taken these faces. */
export function makingWayFor({ min, max }: Span, rows: readonly TableRow[]): TableRow[] {
  return rows.flatMap((row) => [
    ...(row.min < min ? [{ ...row, max: Math.min(row.max, min - 1) }] : []),
    ...(row.max > max ? [{ ...row, min: Math.max(row.min, max + 1) }] : []),
  ]);
}

export function withRanges(rows: readonly TableRow[], ranges: string): TableRow[] {
  const spans = ranges.split(/[,;]/).map(spanIn);
  if (spans.length !== rows.length) {
    refuse(
      `--ranges has ${counted(spans.length, "range")}, and the table has ${counted(rows.length, "row")}. Give one for each.`,
      "usage",
    );
  }
  return rows.map((row, index) => ({ ...row, ...spans[index] }));
}

export function spanIn(range: string): Span {
  const span = readRange(range.trim());
  return span && Number.isFinite(span.max - span.min)
    ? span
    : refuse(`${quoted(range.trim())} is not a range such as 7 or 13-16.`, "usage");
}
