import * as Effect from "effect/Effect";
import type { Work } from "../log/services.ts";
import { enter } from "../operations/access.ts";
import type { Runtime } from "../runtime.ts";
import { selectChosenTimeline } from "../store/campaigns.ts";
import type { Finished, Job } from "./job.ts";

/** Long enough for every console that heard of one event to have asked. */
const KEPT_MS = 2000;
const MOST_KEPT = 200;

/** After each event, every open console asks the same questions. Each is worked out once for a role. */
export class SharedAnswers {
  readonly #runtime: Runtime;
  /** An answer is undefined if it turned out to be no good for others. */
  readonly #answers = new Map<string, Promise<Finished | undefined>>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  async answer(job: Job, carryOut: () => Promise<Finished>): Promise<Finished> {
    const key = await this.#runtime.run(keyOf(job));
    const earlier = this.#answers.get(key);
    if (earlier || this.#answers.size >= MOST_KEPT) return (await earlier) ?? carryOut();
    const own = carryOut();
    // The caller's role or timeline may have changed before the job began.
    const forOthers = async (finished: Finished): Promise<Finished | undefined> =>
      !finished.isPersonal && (await this.#runtime.run(keyOf(job))) === key ? finished : undefined;
    const shared = own.then(forOthers).catch(() => undefined);
    this.#answers.set(key, shared);
    void shared.then(() => setTimeout(() => this.#answers.delete(key), KEPT_MS).unref());
    return own;
  }
}

/** All that a shared answer follows from. Any event, of play or of membership, changes the last hash. */
function keyOf({ name, request, target, accept, wantsShortAnswer }: Job): Work<string> {
  return Effect.gen(function* () {
    const { campaign, actor } = yield* enter(request.caller, target.campaign);
    const timeline = target.timeline ?? (yield* selectChosenTimeline(campaign.id, actor.name));
    const question = [name, request.input, accept, wantsShortAnswer];
    return JSON.stringify([campaign.id, campaign.last_hash, timeline, actor.role, question]);
  });
}
