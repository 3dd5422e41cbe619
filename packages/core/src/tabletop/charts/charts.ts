import * as Schema from "effect/Schema";
import { defineEvent } from "../../engine/log/fact.ts";
import type { Play } from "../../engine/play/play.ts";
import type { Subject } from "../../engine/play/rolls.ts";
import type { RuleSystem } from "../../engine/rule-system.ts";
import { type Block, paragraph } from "../../text/display.ts";

/** What every chart's answer holds besides its figures: the steps, and the upshot in a sentence. */
export const Worked = Schema.Struct({ working: Schema.Array(Schema.String), result: Schema.String });
export type Worked = typeof Worked.Type;

export const ChartRolled = defineEvent("ChartRolled", Worked, {
  hidden: true,
  tell: ({ result }) => ({ text: result, tone: "notable" }),
  outcome: ({ result }) => result,
});

export function displayWorking({ working, result }: Worked): Block[] {
  return [...working.map((step) => paragraph(step)), paragraph(result, "notable")];
}

/** Rolls on a chart that has been worked out, and logs the working beside what came of it. */
export function rollChart(play: Play<unknown>, chart: Worked, roll: (subject: Subject) => string): void {
  const result = roll({ id: play.newId("chart") });
  play.emit(ChartRolled.make({ working: [...chart.working, chart.result], result }));
}

export const charts: RuleSystem<unknown> = { name: "charts", events: [ChartRolled] };
