import { Campaigns } from "@silvercord/core/answers/reads";
import { Founded } from "@silvercord/core/answers/writes";
import { grid, paragraph, suggestion } from "@silvercord/core/base/display";
import { newName, optional, text } from "@silvercord/core/catalogue/fields";
import * as Effect from "effect/Effect";
import { actorIn, campaignsOf, requireOperator } from "../access.ts";
import { found } from "../founding.ts";
import { defineForServer, type Operation } from "../operation.ts";
import { written } from "../written.ts";

const init = defineForServer({
  name: "init",
  summary: "Start a campaign",
  role: "owner",
  writes: true,
  positionals: ["name"],
  fields: {
    name: newName("The campaign's name"),
    seed: optional(text("Makes the engine's dice repeatable, and no secret", 200)),
  },
  answer: Founded,
  run: (request, { name, seed }) =>
    Effect.gen(function* () {
      yield* requireOperator(request.caller, "init");
      return { ...(yield* found(request, name, seed ?? null, (call) => written(call, []))), campaign: name };
    }),
  display: ({ campaign }) => [
    paragraph(`${campaign} is founded. It is Day 1, 00:00.`),
    suggestion("Add a character:", ..."character add NAME --hp 20 --save-magic 12".split(" ")),
  ],
});

const listCampaigns = defineForServer({
  name: "campaign list",
  summary: "List the campaigns, the one last used first",
  role: "observer",
  writes: false,
  fields: {},
  answer: Campaigns,
  run: ({ caller }) =>
    Effect.gen(function* () {
      const campaigns = yield* Effect.forEach(yield* campaignsOf(caller), (row) =>
        Effect.map(actorIn(caller, row), ({ name, role }) => ({ name: row.name, member: name, role })),
      );
      return { operator: caller.operator, campaigns };
    }),
  display: ({ campaigns }) =>
    campaigns.length === 0
      ? [suggestion("There is no campaign yet. Start one:", "init", "NAME")]
      : [
          grid(
            ["Campaign", "You are", "Role"],
            campaigns.map(({ name, member, role }) => [name, member, role]),
          ),
        ],
});

export const CAMPAIGN_OPERATIONS: readonly Operation[] = [init, listCampaigns];
