import { type Block, grid, heading, paragraph } from "../../text/display.ts";
import { commandLine, counted } from "../../text/words.ts";
import type { RetellingReport } from "../timelines/report-schema.ts";
import { commandRow, displayConsequences, displayReport, labelled, listed } from "../views/display-report.ts";
import { type CommandTold, type Conflict, type MergeReport, unsettledIn } from "./merge-schema.ts";

const MOST_TOLD = 40;
const MOST_IN_CONFLICT = 6;

export function displayMerge(merge: MergeReport, report: RetellingReport): Block[] {
  const { incoming, corrected, brought, leftOut, conflicts } = merge;
  const otherwise = displayConsequences(brought);
  const unsettled = unsettledIn(merge);
  const here = displayReport(report);
  return [
    ...told("Comes in", incoming),
    ...told("Corrected there", corrected),
    ...listed(
      "Left out",
      leftOut.map((note) => [...commandRow(note), note.reason]),
    ),
    // Until the conflicts are settled, nobody can say what the merge changes but by playing both sides.
    ...(unsettled.length > 0 && here.length > 0
      ? [heading("With as much of both sides as can be played:")]
      : []),
    ...(otherwise.length > 0 && unsettled.length === 0
      ? [heading("Of what comes in:"), ...otherwise, heading("Of what was here:")]
      : []),
    ...here,
    ...listed(
      "Settled",
      conflicts.flatMap(({ text, choices, settled }) =>
        choices.filter(({ choice }) => choice === settled).map(({ effect }) => [text, effect]),
      ),
    ),
    ...unsettled.flatMap(displayConflict),
  ];
}

function displayConflict({ key, text, ours, theirs, choices }: Conflict): Block[] {
  const side = (label: string, commands: readonly CommandTold[]): string[][] => [
    ...commands
      .slice(0, MOST_IN_CONFLICT)
      .flatMap(({ ref, said, outcomes }, index) => [
        [index === 0 ? label : "", ref, said],
        ...labelled("", outcomes).map((row) => ["", ...row]),
      ]),
    ...(commands.length > MOST_IN_CONFLICT
      ? [["", "", `and ${counted(commands.length - MOST_IN_CONFLICT, "more command")}`]]
      : []),
  ];
  return [
    heading(`Conflict: ${key}`),
    paragraph(text, "danger"),
    grid([], [...side("here", ours), ...side("there", theirs)]),
    grid(
      [],
      choices.map(({ choice, effect }) => [commandLine([`--${choice}`, key]), effect]),
    ),
  ];
}

function told(title: string, commands: readonly CommandTold[]): Block[] {
  if (commands.length === 0) return [];
  const rows = commands
    .slice(0, MOST_TOLD)
    .flatMap((command) => [
      commandRow(command),
      ...labelled("", command.outcomes).map((row) => ["", "", ...row]),
    ]);
  const more = commands.length - MOST_TOLD;
  return [
    heading(title),
    grid([], rows),
    ...(more > 0 ? [paragraph(`And ${more} more; --json has them all.`, "quiet")] : []),
  ];
}
