import { type Block, footnote, grid, headedRows, heading, paragraph } from "../../text/display.ts";
import { counted, listOf, shortened } from "../../text/words.ts";
import type { CommandNote, Difference, RetellingReport } from "../timelines/report-schema.ts";
import {
  CORRECTED_RULES,
  type Consequences,
  describeTableChange,
  ownConsequences,
  SIGHT_CHANGES,
} from "../timelines/report-schema.ts";

const MOST_ROWS = 20;

export function displayReport(report: RetellingReport): Block[] {
  const { inserted, removed, sight, droppedRolls, tables, unchanged, differences, correctedRules } = report;
  const outcomes = inserted
    ? [...inserted.outcomes, ...(inserted.unsettled ? ["(waits on dice that have not been rolled)"] : [])]
    : [];
  return [
    ...(inserted ? [heading("Put in"), paragraph(inserted.said), grid([], labelled("now", outcomes))] : []),
    ...displayCommands("Taken out", removed),
    ...displayConsequences(ownConsequences(report)),
    ...headedRows(
      "What the players see",
      sight.map(({ seq, ref, text, change }) => [
        `#${seq}`,
        ref,
        shortened(text, 200),
        SIGHT_CHANGES[change],
      ]),
    ),
    ...listed(
      "Real dice that are no longer called for",
      droppedRolls.map(({ seq, ref, about, text }) => [`#${seq}`, ref, about, text]),
    ),
    ...(correctedRules
      ? [
          heading("Apart from your change"),
          paragraph(CORRECTED_RULES, "notable"),
          ...displayConsequences(correctedRules),
        ]
      : []),
    ...(tables.length > 1
      ? [footnote(`It reaches the tables of ${listOf(tables.map(describeTableChange))}.`)]
      : []),
    ...(differences?.length === 0 ? [footnote("The world is as it was.")] : []),
    ...(unchanged > 0 ? [footnote(`${counted(unchanged, "command")} came out as played.`)] : []),
  ];
}

export function displayCommands(title: string, commands: readonly CommandNote[]): Block[] {
  return listed(title, commands.map(commandRow));
}

export function displayDifferences(a: string, b: string, differences: readonly Difference[]): Block {
  return grid(
    ["", "", a, b],
    differences.map((each) => [each.subject, each.aspect, each.a ?? "none", each.b ?? "none"]),
  );
}

export function displayConsequences({
  noLongerApplies,
  changed,
  moved,
  unsettled,
  differences,
}: Consequences): Block[] {
  const refused = noLongerApplies.map((note) => [...commandRow(note), note.reason]);
  const outcomes = changed
    .slice(0, MOST_ROWS)
    .flatMap((note) => [
      paragraph(commandRow(note).join("  ")),
      grid([], [...labelled("was", note.before), ...labelled("now", note.after)]),
    ]);
  return [
    ...(changed.length > 0 ? [heading("Came out differently"), ...outcomes, ...leftOut(changed)] : []),
    ...listed("No longer applies", refused),
    ...listed(
      "Moves",
      moved.map((note) => [...commandRow(note), `from ${note.from} to ${note.to}`]),
    ),
    ...displayCommands("Waits on dice that have not been rolled", unsettled),
    ...unsettled.flatMap(({ soFar }) => (soFar.length > 0 ? [grid([], labelled("so far", soFar))] : [])),
    ...(differences?.length ? [heading("The world"), displayDifferences("Was", "Now", differences)] : []),
  ];
}

export function commandRow({ seq, ref, actor, said }: CommandNote): string[] {
  return [`#${seq}`, ref, actor, said];
}

export function listed(title: string, rows: readonly (readonly string[])[]): Block[] {
  return [...headedRows(title, rows.slice(0, MOST_ROWS)), ...leftOut(rows)];
}

export function labelled(label: string, outcomes: readonly string[]): string[][] {
  // How a long command ended matters as much as how it began.
  const [first, last] = [outcomes.slice(0, MOST_ROWS / 2), outcomes.slice(-MOST_ROWS / 2)];
  const between = outcomes.length - MOST_ROWS;
  return (between > 1 ? [...first, `(${between} more)`, ...last] : outcomes).map((outcome, index) => [
    index === 0 ? label : "",
    outcome,
  ]);
}

function leftOut({ length }: readonly unknown[]): Block[] {
  return length > MOST_ROWS
    ? [paragraph(`And ${length - MOST_ROWS} more; --json has them all.`, "quiet")]
    : [];
}
