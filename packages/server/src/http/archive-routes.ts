import { refuse } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { Hono } from "hono";
import { exportCampaign } from "../archive/export.ts";
import { ARCHIVE_MEDIA_TYPE } from "../archive/format.ts";
import { enter } from "../operations/access.ts";
import type { Runtime } from "../runtime.ts";
import type { Env } from "./env.ts";
import { nameIn, requestFrom } from "./requests.ts";

export function archiveRoutes(runtime: Runtime): Hono<Env> {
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
          const page = await runtime.run(nextPage);
          if (page.length > 0) controller.enqueue(asLines(page));
          else controller.close();
        },
      });
      const fileName = `${header.campaign.replace(/[^\w-]+/g, "-")}.jsonl`;
      return c.body(file, 200, {
        "Content-Type": ARCHIVE_MEDIA_TYPE,
        "Content-Disposition": `attachment; filename="${fileName}"`,
      });
    })
    .post("/import", async (c) => {
      const { importCampaign } = await import("../archive/import.ts");
      const file = c.req.raw.body ?? refuse("The body must be an export.", "usage");
      return c.json(await runtime.run(importCampaign(requestFrom(c), file, c.req.query("as"))));
    });
}

function asLines(values: readonly unknown[]): Uint8Array {
  return Buffer.from(values.map((value) => `${JSON.stringify(value)}\n`).join(""));
}
