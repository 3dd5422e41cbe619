import { Catalogue, type CatalogueEntry } from "@silvercord/core/api/protocol";
import { grid } from "@silvercord/core/text/display";
import * as Effect from "effect/Effect";
import * as Record from "effect/Record";
import { demo } from "../sample/demo.ts";
import { rolls } from "./audit/rolls.ts";
import { VERIFY_OPERATIONS } from "./audit/verify.ts";
import { why } from "./audit/why.ts";
import { CAMPAIGN_OPERATIONS } from "./founding/founding.ts";
import { defineForServer, type Operation } from "./operation.ts";
import { forecast } from "./play/forecast.ts";
import { RULE_OPERATIONS } from "./play/rules.ts";
import { exportTable } from "./play/table-export.ts";
import { TABLE_IMPORTS } from "./play/table-import.ts";
import { MEMBER_OPERATIONS } from "./sharing/members.ts";
import { REVEAL_OPERATIONS } from "./sharing/reveal.ts";
import { landmarks } from "./story/landmarks.ts";
import { LOG_OPERATIONS } from "./story/log.ts";
import { recap } from "./story/recap.ts";
import { state } from "./story/state.ts";
import { story } from "./story/story.ts";
import { RETELL_OPERATIONS } from "./timelines/corrections.ts";
import { diff } from "./timelines/diff.ts";
import { REWIND_OPERATIONS } from "./timelines/rewind.ts";
import { UPKEEP_OPERATIONS } from "./timelines/timeline-upkeep.ts";
import { TIMELINE_OPERATIONS } from "./timelines/timelines.ts";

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
