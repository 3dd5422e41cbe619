import { CAMPAIGN_LINE, evolveCampaign, GENESIS_HASH, UNFOUNDED } from "@silvercord/core/engine";
import * as Effect from "effect/Effect";
import { selectCampaignLog } from "../store/events.ts";
import { type CampaignLog, Memory } from "./memory.ts";
import { decodeEvents, type Work } from "./services.ts";

const EMPTY: CampaignLog = { campaign: UNFOUNDED, head: { line: CAMPAIGN_LINE, seq: 0, hash: GENESIS_HASH } };

/** The campaign's own log, caught up from what this process last saw of it. */
export function loadCampaign(id: number): Work<CampaignLog> {
  return Effect.gen(function* () {
    const { campaigns } = yield* Memory;
    const known = campaigns.get(id) ?? EMPTY;
    const rows = yield* selectCampaignLog({ campaign: id, seq: known.head.seq });
    if (known !== EMPTY && rows.shift()?.hash !== known.head.hash) {
      campaigns.delete(id);
      return yield* loadCampaign(id);
    }
    const last = rows.at(-1);
    if (!last) return known;
    const campaign = evolveCampaign(known.campaign, yield* decodeEvents(rows));
    const log = { campaign, head: { line: CAMPAIGN_LINE, seq: last.seq, hash: last.hash } };
    campaigns.set(id, log);
    return log;
  });
}
