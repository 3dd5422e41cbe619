import { sameName } from "@silvercord/core/base/names";
import { MAIN_TIMELINE } from "@silvercord/core/campaign/campaign";
import { CampaignFounded } from "@silvercord/core/campaign/events";
import * as Effect from "effect/Effect";
import { randomInteger } from "../crypto.ts";
import { fail } from "../failure.ts";
import { insertCampaign, selectCampaigns } from "../store/campaigns.ts";
import { type Stored, transaction } from "../store/database.ts";
import type { CampaignRow } from "../store/tables.ts";
import { announceKeys } from "./dice-keys.ts";
import { makeTimeline, openLine } from "./forks.ts";
import type { Work } from "./memory.ts";
import type { Request, WriteCall } from "./operation.ts";
import { writing } from "./writer.ts";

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
): Stored<CampaignRow> {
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
