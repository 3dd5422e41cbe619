import * as Schema from "effect/Schema";

export const Tone = Schema.Literals(["plain", "quiet", "notable", "good", "danger"]);
export type Tone = typeof Tone.Type;

/** A command to suggest, and the words that lead up to it. */
export const Suggestion = Schema.Struct({ text: Schema.String, words: Schema.Array(Schema.String) });
export type Suggestion = typeof Suggestion.Type;

/** What is said of a roll whose faces are not simply the engine's. */
export const RollMark = Schema.Literals([
  "real dice",
  "real dice, corrected",
  "corrected",
  "what if",
  "merged",
]);
export type RollMark = typeof RollMark.Type;

export const StoryRoll = Schema.Struct({
  seq: Schema.Int,
  ref: Schema.String,
  purpose: Schema.String,
  about: Schema.String,
  text: Schema.String,
  hidden: Schema.Boolean,
  /** The character that it was made for, or else the party. */
  whose: Schema.optionalKey(Schema.String),
  mark: Schema.optionalKey(RollMark),
});
export type StoryRoll = typeof StoryRoll.Type;

/** One line of the narrated log: an outcome with the rolls behind it, or a run of quiet checks. */
export const StoryLine = Schema.Struct({
  seq: Schema.Int,
  ref: Schema.String,
  gameTime: Schema.Int,
  date: Schema.String,
  actor: Schema.String,
  text: Schema.String,
  tone: Tone,
  hidden: Schema.Boolean,
  rolls: Schema.Array(StoryRoll),
  /** For a run of quiet checks, which can be thousands long. They are the rolls from `firstSeq` to the line's own. */
  folded: Schema.optionalKey(
    Schema.Struct({
      firstSeq: Schema.Int,
      marks: Schema.Array(Schema.Struct({ mark: RollMark, count: Schema.Int })),
    }),
  ),
  next: Schema.optionalKey(Suggestion),
});
export type StoryLine = typeof StoryLine.Type;

/** "d20 → 20 (real dice)". */
export function withMark({ text, mark }: Pick<StoryRoll, "text" | "mark">): string {
  return mark ? `${text} (${mark})` : text;
}

/** "real dice ×3", for each mark among a line's quiet checks. */
export function foldedMarks({ folded }: StoryLine): string[] {
  return (folded?.marks ?? []).map(({ mark, count }) => (count > 1 ? `${mark} ×${count}` : mark));
}

/** An answer laid out for a person. It holds no markup, so a terminal and a page can both show it safely. */
export const Block = Schema.Union([
  Schema.Struct({ kind: Schema.Literal("heading"), text: Schema.String }),
  Schema.Struct({ kind: Schema.Literal("text"), text: Schema.String, tone: Tone }),
  /** A closing remark, which belongs to no heading. */
  Schema.Struct({ kind: Schema.Literal("footnote"), text: Schema.String }),
  Schema.Struct({
    kind: Schema.Literal("table"),
    head: Schema.Array(Schema.String),
    rows: Schema.Array(Schema.Array(Schema.String)),
  }),
  Schema.Struct({
    kind: Schema.Literal("bars"),
    bars: Schema.Array(Schema.Struct({ label: Schema.String, size: Schema.Finite, text: Schema.String })),
  }),
  Schema.Struct({ kind: Schema.Literal("story"), lines: Schema.Array(StoryLine) }),
  Schema.Struct({ kind: Schema.Literal("suggestion"), ...Suggestion.fields }),
]);
export type Block = typeof Block.Type;

/** Ask for this media type to get an answer as blocks, in place of its data. */
export const DISPLAY_MEDIA_TYPE = "application/vnd.silvercord.display+json";

export function heading(text: string): Block {
  return { kind: "heading", text };
}

export function paragraph(text: string, tone: Tone = "plain"): Block {
  return { kind: "text", text, tone };
}

export function footnote(text: string): Block {
  return { kind: "footnote", text };
}

/** With an empty head it is a list of aligned rows. */
export function grid(head: readonly string[], rows: readonly (readonly string[])[]): Block {
  return { kind: "table", head, rows };
}

export function suggestion(text: string, ...words: readonly string[]): Block {
  return { kind: "suggestion", text, words };
}

/** Nothing, where there is nothing to put under the heading. */
export function headed(title: string, blocks: readonly Block[]): Block[] {
  return blocks.length > 0 ? [heading(title), ...blocks] : [];
}

export function headedRows(title: string, rows: readonly (readonly string[])[]): Block[] {
  return headed(title, rows.length > 0 ? [grid([], rows)] : []);
}

/** Something of note, and its finer points. */
export function withDetails(text: string, details: readonly string[]): Block[] {
  return [paragraph(text, "notable"), ...details.map((line) => paragraph(line, "quiet"))];
}
