import { rangeOf } from "../../tables/table.ts";
import { type Block, grid, heading, paragraph } from "../../text/display.ts";
import { counted, grouped } from "../../text/words.ts";
import type { AuditedRoll, Rolls } from "../api/reads.ts";
import { describeSource } from "../api/reads.ts";
import type { Fairness } from "./fairness-schema.ts";

export function displayRolls(
  { rolls, earlier, count, fairness }: Rolls,
  { die }: { readonly die?: string },
): Block[] {
  if (rolls.length === 0) return [paragraph("There are no such rolls.", "quiet")];
  const latest = `The latest ${rolls.length}${count === null ? "" : ` of ${grouped(count)}`}`;
  const untested = (fairness ?? []).filter(({ pValue }) => pValue === null);
  return [
    grid(["Event", "Ref", "Timeline", "Who", "For", "What", "Roll", "Source"], rolls.map(rollRow)),
    ...(earlier === null
      ? []
      : [paragraph(`${latest}. For more, add --before ${earlier} or --all.`, "quiet")]),
    ...(fairness ?? []).filter(({ pValue }) => pValue !== null).flatMap(displayFairness),
    ...(die !== undefined ? untested.flatMap(displayFairness) : displayUntested(untested)),
  ];
}

function rollRow(roll: AuditedRoll): string[] {
  const { seq, ref, timeline, actor, party, character, purpose, about, shown } = roll;
  return [
    `#${seq}`,
    ref,
    timeline ?? "set aside",
    actor,
    (character ?? party)?.name ?? "",
    `${purpose}: ${about}`,
    shown,
    describeSource(roll),
  ];
}

function displayFairness({ die, source, count, histogram, chiSquared, verdict }: Fairness): Block[] {
  const bars = histogram.map((bar) => ({ label: rangeOf(bar), size: bar.count, text: grouped(bar.count) }));
  const figure =
    chiSquared === null ? "" : ` (χ² = ${chiSquared.toFixed(1)}, ${histogram.length - 1} degrees of freedom)`;
  return [
    heading(`${die}, ${source} dice: ${counted(count, "face")}`),
    { kind: "bars", bars },
    paragraph(verdict + figure),
  ];
}

/** Many nearly empty histograms would bury the rolls. */
function displayUntested(dice: readonly Fairness[]): Block[] {
  if (dice.length === 0) return [];
  const rows = dice.map(({ die, source, count, verdict }) => [die, source, counted(count, "face"), verdict]);
  return [heading("Not tested yet (--die draws a die's histogram)"), grid([], rows)];
}
