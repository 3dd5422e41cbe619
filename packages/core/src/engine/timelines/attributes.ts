import type { Ref } from "../../text/names.ts";

/** One thing that is true of one subject: Ilsa's "life" is "dead". */
export interface Attribute {
  readonly id: string;
  readonly subject: string;
  readonly aspect: string;
  readonly text: string;
}

/** An aspect with no text is left out. */
export function attributesOf(thing: Ref, aspects: Readonly<Record<string, string | undefined>>): Attribute[] {
  return Object.entries(aspects).flatMap(([aspect, text]) =>
    text ? [{ id: thing.id, subject: thing.name, aspect, text }] : [],
  );
}
