import type { Refusal } from "@silvercord/core/text";
import * as Cache from "effect/Cache";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { selectPosition } from "../store/campaigns.ts";
import type { Database } from "../store/database.ts";
import { selectStreamHolders } from "../store/streams.ts";

export const POLL_MS = 40;
const PRESENCE_POLL_MS = 500;
const MOST_CAMPAIGNS_FOLLOWED = 1000;

interface Readings {
  readonly position: (campaign: number) => Effect.Effect<number, Refusal>;
  readonly present: (campaign: number) => Effect.Effect<string[], Refusal>;
}

/**
 * What followers wait on. The database is asked, because a write can come from another process, and nothing
 * else would survive its restart. However many follow a campaign, they share one reading of it.
 */
export class Poller extends Context.Service<Poller, Readings>()("Poller") {
  static readonly layer: Layer.Layer<Poller, never, Database> = Layer.effect(
    Poller,
    Effect.gen(function* () {
      const capacity = MOST_CAMPAIGNS_FOLLOWED;
      const positions = yield* Cache.make({ lookup: selectPosition, capacity, timeToLive: POLL_MS });
      const holders = yield* Cache.make({
        lookup: selectStreamHolders,
        capacity,
        timeToLive: PRESENCE_POLL_MS,
      });
      return {
        position: (campaign) => Cache.get(positions, campaign),
        present: (campaign) => Effect.map(Cache.get(holders, campaign), (names) => [...new Set(names)]),
      };
    }),
  );
}
