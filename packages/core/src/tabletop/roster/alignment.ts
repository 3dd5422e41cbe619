import * as Schema from "effect/Schema";
import { choice, type Field } from "../../engine/catalogue/fields.ts";

const ALIGNMENTS = ["LG", "NG", "CG", "LN", "N", "CN", "LE", "NE", "CE"] as const;

export const Alignment = Schema.Literals(ALIGNMENTS);
export type Alignment = typeof Alignment.Type;

export function alignmentField(help: string): Field<typeof Alignment> {
  return choice(help, ALIGNMENTS, {
    "lawful-good": "LG",
    "neutral-good": "NG",
    "chaotic-good": "CG",
    "lawful-neutral": "LN",
    neutral: "N",
    "true-neutral": "N",
    TN: "N",
    "chaotic-neutral": "CN",
    "lawful-evil": "LE",
    "neutral-evil": "NE",
    "chaotic-evil": "CE",
  });
}
