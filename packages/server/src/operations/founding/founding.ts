import {
  CampaignFounded,
  Campaigns,
  Founded,
  MAIN_TIMELINE,
  newName,
  optional,
  text,
} from "@silvercord/core/engine";
import { grid, paragraph, sameName, suggestion } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { randomInteger } from "../../crypto.ts";
import { fail } from "../../failure.ts";
import { announceKeys } from "../../log/dice-keys.ts";
import { writing } from "../../log/log-writer.ts";
import type { Work } from "../../log/services.ts";
import { insertCampaign, selectCampaigns } from "../../store/campaigns.ts";
import type { CampaignRow } from "../../store/tables.ts";
import { transaction } from "../../store/transaction.ts";
import { actorIn, campaignsOf, requireOperator } from "../access.ts";
import type { Request, WriteCall } from "../operation.ts";
import { defineForServer, type Operation } from "../operation.ts";
import { makeTimeline, openLine } from "../timelines/forks.ts";
import { written } from "../write-result.ts";

const DEFAULT_OWNER = "DM";

/** PostgreSQL refuses a NUL, and neither database gives half an emoji back as it was. */
const UNSTORABLE = /[\0\p{Cs}]/u;

/** Makes a campaign with its main timeline and dice keys, and goes on with `then` in the same transaction. */
export function found<A>(
  request: Request,
  name: string,
  seed: string | null,
  then: (call: WriteCall) => Work<A>,
): Work<A> {
  const actor = { name: request.caller.actorName ?? DEFAULT_OWNER, role: "owner" } as const;
  return transaction(
    Effect.flatMap(registerCampaign({ name, owner: actor.name, seed }), (campaign) =>
      writing(campaign.id, actor, (writer) =>
        Effect.gen(function* () {
          yield* writer.record(CampaignFounded.make({ name, owner: actor.name, seeded: seed !== null }));
          const { line } = yield* openLine(writer);
          yield* makeTimeline(writer, MAIN_TIMELINE, line, "main");
          yield* announceKeys(writer, seed);
          return yield* then({ ...request, campaign, actor, timeline: undefined, writer });
        }),
      ),
    ),
  );
}

/** Lists a campaign that has no events yet. Its id is random, so that it tells a member nothing of the others. */
export function registerCampaign(
  campaign: Pick<CampaignRow, "name" | "owner" | "seed">,
  advice = " Choose another name.",
): Work<CampaignRow> {
  return Effect.gen(function* () {
    if (UNSTORABLE.test(campaign.seed ?? ""))
      return yield* fail("A campaign's seed cannot hold a NUL or half of a character.", "usage");
    const holder = (yield* selectCampaigns()).find(({ name }) => sameName(name, campaign.name));
    if (holder)
      return yield* fail(`There is already a campaign called "${holder.name}".${advice}`, "conflict");
    const row = {
      ...campaign,
      id: randomInteger(),
      name_key: campaign.name.toLowerCase(),
      position: 0,
      last_hash: null,
      used_at: new Date().toISOString(),
    };
    return yield* Effect.as(insertCampaign(row), row);
  });
}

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
