import { refuse } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { Hono } from "hono";
import { follow, requireRoomToFollow } from "../live/follow.ts";
import { enter } from "../operations/access.ts";
import type { Runtime } from "../runtime.ts";
import type { Env } from "./env.ts";
import { eventStream } from "./event-stream.ts";
import { problemFor } from "./problems.ts";
import { nameIn } from "./requests.ts";

export function liveRoutes(runtime: Runtime): Hono<Env> {
  return new Hono<Env>().get("/campaigns/:campaign/events", async (c) => {
    const caller = c.get("caller");
    const access = await runtime.run(
      Effect.tap(enter(caller, nameIn(c, "campaign")), (taken) =>
        caller.operator ? Effect.void : requireRoomToFollow(taken),
      ),
    );
    const cursor = c.req.header("Last-Event-ID") ?? c.req.query("after") ?? String(access.campaign.position);
    const after = Number(cursor);
    if (!/^\d+$/.test(cursor) || after > access.campaign.position) {
      refuse(`"after" and Last-Event-ID must be a position that this campaign has reached.`, "usage");
    }

    return eventStream(c, async (send, signal) => {
      await send([{ event: "ready", id: after, data: { position: after } }]);
      const following = follow(
        { access, identify: c.get("identify"), after },
        {
          events: (events) => send(events.map((data) => ({ id: data.position, data }))),
          presence: (data) => send([{ event: "presence", data }]),
          heartbeat: () => send([]),
        },
      );
      await runtime.run(following, signal).catch(async (error) => {
        if (!signal.aborted) await send([{ event: "problem", data: await problemFor(error, runtime) }]);
      });
    });
  });
}
