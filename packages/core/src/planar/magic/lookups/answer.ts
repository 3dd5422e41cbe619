import * as Schema from "effect/Schema";
import { optional } from "../../../engine/catalogue/fields.ts";
import { type Block, heading, paragraph, type Tone } from "../../../text/display.ts";
import { capitalised, counted, listOf } from "../../../text/words.ts";
import { type Plane, planeField, thePlane } from "../../foundation/planes/planes.ts";
import { Change } from "../charts/changes.ts";
import { Figure, type Measures, workOut } from "../figures.ts";
import { HAZARDS, type HazardName, Outcome, type Ruling } from "../ruling.ts";

/** What one spell or item does on one plane. */
export const Answer = Schema.Struct({
  name: Schema.String,
  plane: Schema.String,
  outcome: Outcome,
  /** It fails, but the caster still has it. */
  retained: Schema.Boolean,
  text: Schema.String,
  /** What would make it work after all. */
  unless: Schema.NullOr(Schema.String),
  notes: Schema.Array(Schema.String),
  figures: Schema.Array(Figure),
  /** On an Inner Plane, the chart's cell. */
  changes: Schema.Array(Change),
  hazards: Schema.Array(Schema.Literals(HAZARDS)),
  /** Whether it reaches the plane given as `to`. */
  reaches: Schema.NullOr(Schema.Boolean),
});
export type Answer = typeof Answer.Type;

export const farPlaneField = optional(planeField("From the Astral, another plane that it is meant to reach"));

export const OUTCOME_WORDS: Readonly<Record<Outcome, string>> = {
  normal: "normal",
  altered: "altered",
  useless: "useless",
  "no-effect": "no effect",
  unknown: "unknown",
};

const TONES: Readonly<Record<Outcome, Tone>> = {
  normal: "good",
  altered: "notable",
  useless: "danger",
  "no-effect": "danger",
  unknown: "plain",
};

/** From the Astral, the way to an element or an energy plane lies through the Prime and the Ethereal. */
const PLANES_REMOVED: Readonly<Partial<Record<Plane["family"], number>>> = {
  prime: 1,
  outer: 1,
  demiplane: 1,
  ethereal: 2,
  elemental: 3,
  energy: 3,
};

export function answerFrom(
  name: string,
  plane: Plane,
  ruling: Ruling,
  measures: Measures,
  to?: Plane,
): Answer {
  const { outcome, text, retained = false, unless = null, notes = [], changes = [], hazards = [] } = ruling;
  const isAsked =
    to !== undefined && to.id !== plane.id && plane.family === "astral" && outcome !== "unknown";
  return {
    name,
    plane: plane.name,
    outcome,
    retained,
    text,
    unless,
    notes: [...notes, ...(isAsked ? [describeReach(ruling, to)] : [])],
    figures: workOut(ruling.formulas ?? [], measures),
    changes,
    hazards,
    reaches: isAsked ? canReach(ruling, to) : null,
  };
}

export function canReach({ reaches = [] }: Ruling, to: Plane): boolean {
  return reaches.includes(to.family);
}

export function describeReach(ruling: Ruling, to: Plane): string {
  if (!canReach(ruling, to)) return `It cannot reach ${thePlane(to)}.`;
  return `It reaches ${thePlane(to)}, ${counted(PLANES_REMOVED[to.family] ?? 0, "plane")} removed.`;
}

export function describeHazards(hazards: readonly HazardName[] = []): string[] {
  const commands = hazards.map((hazard) => `"check hazard ${hazard}"`);
  return commands.length === 0 ? [] : [`Roll for what follows with ${listOf(commands, "or")}.`];
}

export function displayAnswer(answer: Answer, title = answer.name): Block[] {
  const { plane, outcome, retained, text, unless, notes, figures, hazards } = answer;
  const kept = retained ? " The spell is not forgotten." : "";
  return [
    heading(`${title} · ${plane}`),
    paragraph(`${capitalised(OUTCOME_WORDS[outcome])}. ${text}${kept}`, TONES[outcome]),
    ...(unless ? [paragraph(`It works if ${unless}.`)] : []),
    ...figures.map((figure) => paragraph(figure.text, figure.value === null ? "quiet" : "plain")),
    ...notes.map((note) => paragraph(note, "quiet")),
    ...describeHazards(hazards).map((line) => paragraph(line, "quiet")),
  ];
}
