import * as Effect from "effect/Effect";
import { Hono } from "hono";
import { exportCampaign } from "../archive/export.ts";
import { ARCHIVE_MEDIA_TYPE, EVENT_COUNT } from "../archive/format.ts";
import { IMPORT } from "../jobs/job.ts";
import { enter, requireOperator } from "../operations/access.ts";
import type { Runtime } from "../runtime.ts";
import type { Env } from "./env.ts";
import { type Jobs, withUpload } from "./jobs.ts";
import { nameIn, requestFrom } from "./requests.ts";

export function archiveRoutes(runtime: Runtime, jobs: Jobs): Hono<Env> {
  return new Hono<Env>()
    .get("/campaigns/:campaign/export", async (c) => {
      const { header, nextPage } = await runtime.run(
        Effect.flatMap(enter(c.get("caller"), nameIn(c, "campaign")), (access) =>
          exportCampaign(access, c.req.query("backup") === "true"),
        ),
      );
      const file = new ReadableStream<Uint8Array>({
        start: (controller) => controller.enqueue(asLines([header])),
        async pull(controller) {
          const page = await runtime.run(Effect.andThen(Effect.yieldNow, nextPage));
          if (page.length > 0) controller.enqueue(asLines(page));
          else controller.close();
        },
      });
      const fileName = `${header.campaign.replace(/[^\w-]+/g, "-")}.jsonl`;
      return c.body(file, 200, {
        "Content-Type": ARCHIVE_MEDIA_TYPE,
        "Content-Disposition": `attachment; filename="${fileName}"`,
        [EVENT_COUNT]: String(header.events),
      });
    })
    .post("/import", async (c) => {
      await runtime.run(requireOperator(c.get("caller"), IMPORT));
      const asked = { name: IMPORT, request: requestFrom(c), target: {}, writes: true };
      return withUpload(c, (path) => jobs.answer(c, { ...asked, upload: { path, name: c.req.query("as") } }));
    });
}

function asLines(values: readonly unknown[]): Uint8Array {
  return Buffer.from(values.map((value) => `${JSON.stringify(value)}\n`).join(""));
}
