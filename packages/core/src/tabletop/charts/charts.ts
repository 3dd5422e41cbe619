import * as Schema from "effect/Schema";
import type { Role } from "../../engine/campaign/roles.ts";
import { type Command, defineCommand, defineQuery, type Query } from "../../engine/catalogue/commands.ts";
import type { Entry, Fields, InputOf } from "../../engine/catalogue/entry.ts";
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

export interface Chart<W> {
  readonly lookUp: Query<W>;
  readonly check: Command<W>;
}

/** One chart as two entries: `lookup NAME` shows the working, and `check NAME` lets a DM roll on it for the record. */
export function defineChart<const F extends Fields<never>, Answer extends Worked, W = never>(
  chart: Pick<Entry<W, F & Fields<NoInfer<W>>>, "name" | "positionals" | "fields"> & {
    /** Completes "Work out …" and "Roll …". */
    readonly about: string;
    /** The least role that may look it up. */
    readonly role: Role;
    readonly answer: Schema.Decoder<Answer>;
    readonly work: (world: W, input: InputOf<F>) => NoInfer<Answer>;
    /** Returns what came of it, in a sentence. */
    readonly roll: (play: Play<NoInfer<W>>, subject: Subject, worked: NoInfer<Answer>) => string;
  },
): Chart<W> {
  const { name, about, answer, work, roll, ...entry } = chart;
  return {
    lookUp: defineQuery<F, Answer, W>({
      ...entry,
      name: `lookup ${name}`,
      summary: `Work out ${about}`,
      answer,
      run: work,
      display: displayWorking,
    }),
    check: defineCommand<F, W>({
      ...entry,
      name: `check ${name}`,
      summary: `Roll ${about}`,
      role: "dm",
      run(play, input) {
        const worked = work(play.world, input);
        rollChart(play, worked, (subject) => roll(play, subject, worked));
      },
    }),
  };
}
