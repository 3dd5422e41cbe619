import { type Field, field, flag, optional, text } from "@silvercord/core/engine";
import { type Block, footnote } from "@silvercord/core/text";
import * as Schema from "effect/Schema";

export const PREVIEW_NOTE: Block = footnote("This is a preview. Nothing was written.");

/** What every operation that `takesFile` has. */
export function fileFields(help: string): {
  text: Field<Schema.String>;
  file: Field<Schema.optionalKey<Schema.String>>;
  preview: Field<Schema.optionalKey<Schema.Boolean>>;
} {
  return {
    // Untrimmed, so that a message's line numbers are the file's.
    text: field(Schema.String, { kind: "text", help, expects: "text" }, String),
    file: optional(text("The file's name", 255)),
    preview: flag("Show what would be imported, and write nothing"),
  };
}
