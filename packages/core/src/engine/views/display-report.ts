import { type Block, footnote, grid, heading, paragraph } from "../../text/display.ts";
import { counted } from "../../text/words.ts";
import type { CommandNote, Difference, RetellingReport } from "../timelines/report-schema.ts";
import { CORRECTED_RULES, type Consequences, ownConsequences } from "../timelines/report-schema.ts";

const MOST_ROWS = 20;

export function displayReport(report: RetellingReport): Block[] {
  const { removed, unchanged, differences, correctedRules } = report;
  return [
    ...displayCommands("Taken out", removed),
    ...displayConsequences(ownConsequences(report)),
    ...(correctedRules
      ? [
          heading("Apart from your change"),
          paragraph(CORRECTED_RULES, "notable"),
          ...displayConsequences(correctedRules),
        ]
      : []),
    ...(differences?.length === 0 ? [footnote("The world is as it was.")] : []),
    ...(unchanged > 0 ? [footnote(`${counted(unchanged, "command")} came out as played.`)] : []),
  ];
}

export function displayCommands(title: string, commands: readonly CommandNote[]): Block[] {
  if (commands.length === 0) return [];
  return [heading(title), grid([], commands.slice(0, MOST_ROWS).map(commandRow)), ...leftOut(commands)];
}

export function displayDifferences(a: string, b: string, differences: readonly Difference[]): Block {
  return grid(
    ["", "", a, b],
    differences.map((each) => [each.subject, each.aspect, each.a ?? "none", each.b ?? "none"]),
  );
}

function displayConsequences({ noLongerApplies, changed, unsettled, differences }: Consequences): Block[] {
  const refused = noLongerApplies.map((note) => [...commandRow(note), note.reason]);
  const outcomes = changed
    .slice(0, MOST_ROWS)
    .flatMap((note) => [
      paragraph(commandRow(note).join("  ")),
      grid([], [...labelled("was", note.before), ...labelled("now", note.after)]),
    ]);
  return [
    ...(changed.length > 0 ? [heading("Came out differently"), ...outcomes, ...leftOut(changed)] : []),
    ...(refused.length > 0
      ? [heading("No longer applies"), grid([], refused.slice(0, MOST_ROWS)), ...leftOut(refused)]
      : []),
    ...displayCommands("Waits on dice that have not been rolled", unsettled),
    ...unsettled.flatMap(({ soFar }) => (soFar.length > 0 ? [grid([], labelled("so far", soFar))] : [])),
    ...(differences?.length ? [heading("The world"), displayDifferences("Was", "Now", differences)] : []),
  ];
}

function commandRow({ seq, actor, said }: CommandNote): string[] {
  return [`#${seq}`, actor, said];
}

function labelled(label: string, outcomes: readonly string[]): string[][] {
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
