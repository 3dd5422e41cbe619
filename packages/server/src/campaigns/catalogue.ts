import { Catalogue, type CatalogueEntry } from "@silvercord/core/answers/protocol";
import { grid } from "@silvercord/core/base/display";
import * as Effect from "effect/Effect";
import * as Record from "effect/Record";
import { defineForServer, type Operation } from "./operation.ts";
import { CAMPAIGN_OPERATIONS } from "./operations/campaigns.ts";
import { demo } from "./operations/demo.ts";
import { diff } from "./operations/diff.ts";
import { forecast } from "./operations/forecast.ts";
import { landmarks } from "./operations/landmarks.ts";
import { LOG_OPERATIONS } from "./operations/log.ts";
import { MEMBER_OPERATIONS } from "./operations/members.ts";
import { recap } from "./operations/recap.ts";
import { RETELL_OPERATIONS } from "./operations/retell.ts";
import { REVEAL_OPERATIONS } from "./operations/reveal.ts";
import { REWIND_OPERATIONS } from "./operations/rewind.ts";
import { rolls } from "./operations/rolls.ts";
import { RULE_OPERATIONS } from "./operations/rules.ts";
import { state } from "./operations/state.ts";
import { story } from "./operations/story.ts";
import { exportTable } from "./operations/table-export.ts";
import { TABLE_IMPORTS } from "./operations/table-import.ts";
import { UPKEEP_OPERATIONS } from "./operations/timeline-upkeep.ts";
import { TIMELINE_OPERATIONS } from "./operations/timelines.ts";
import { VERIFY_OPERATIONS } from "./operations/verify.ts";
import { why } from "./operations/why.ts";

const catalogue = defineForServer({
  name: "catalogue",
  summary: "List every command and query, with its fields",
  role: "observer",
  writes: false,
  fields: {},
  answer: Catalogue,
  run: () => Effect.succeed({ entries: CATALOGUE.map(entryFor) }),
  display: ({ entries }) => [
    grid(
      ["Command", "Least role", ""],
      entries.map(({ name, role, summary }) => [name, role, summary]),
    ),
  ],
});

/** The catalogue, under the headings that help lists it by. */
export const SECTIONS = {
  Campaigns: [...CAMPAIGN_OPERATIONS, demo, catalogue],
  Play: [...RULE_OPERATIONS, ...TABLE_IMPORTS, exportTable],
  Looking: [state, ...LOG_OPERATIONS, story, landmarks, recap, forecast],
  Timelines: [...TIMELINE_OPERATIONS, ...REWIND_OPERATIONS, ...RETELL_OPERATIONS, diff, ...UPKEEP_OPERATIONS],
  Audit: [why, rolls, ...VERIFY_OPERATIONS, ...REVEAL_OPERATIONS],
  Sharing: MEMBER_OPERATIONS,
} satisfies Record<string, readonly Operation[]>;

/** All that the API does. Routes, the OpenAPI document, the CLI and the console's forms are made from it. */
export const CATALOGUE: readonly Operation[] = Object.values(SECTIONS).flat();

function entryFor({
  name,
  summary,
  role,
  scope,
  writes,
  positionals = [],
  fields,
}: Operation): CatalogueEntry {
  return { name, summary, role, scope, writes, positionals, fields: Record.map(fields, ({ form }) => form) };
}
