import { setMaxListeners } from "node:events";
import { join } from "node:path";
import { EVENT_STREAM, pathOf } from "@silvercord/core/engine";
import { cases } from "@silvercord/core/testing";
import { DISPLAY_MEDIA_TYPE } from "@silvercord/core/text";
import { createSite } from "@silvercord/server/http/site";
import { issueToken } from "@silvercord/server/store/tokens";
import { expect, test } from "vitest";
import { heraldsCampaign } from "../../support/api.ts";
import { onEachDatabase } from "../../support/databases.ts";
import { BUILT_PROGRAM } from "../../support/programs.ts";
import { CATALOGUE } from "../../support/service.ts";
import { Awkward, NUMBERS, TEXTS } from "./awkward.ts";
import { Verdicts } from "./verdicts.ts";

const BROKEN_ENCODINGS = [
  "%",
  "%2",
  "%zz",
  "%00",
  "%E0%A4%A",
  "%ED%A0%BC",
  "%C0%80",
  "%FF",
  "%2F",
  "%25",
  "a%0Ab",
];
const PARAMETERS = ["actor", "asPlayer", "after", "as", "backup", "given", "before", "type", "__proto__"];
const HEADERS = [
  "Accept",
  "Authorization",
  "Content-Type",
  "Content-Length",
  "Cookie",
  "Idempotency-Key",
  "Last-Event-ID",
  "Origin",
  "Range",
  "Accept-Encoding",
];
const BODIES = [
  "",
  "{",
  "null",
  "[]",
  '{"__proto__":{"yes":true}}',
  '{"input":{"__proto__":"a"}}',
  "[".repeat(100_000),
  "a".repeat(1_000_001),
  new Uint8Array([0xff, 0xfe, 0]),
];

onEachDatabase((newDatabase, dialect) => {
  test("every route answers an awkward address, header or body, or refuses it clearly", async ({ task }) => {
    const api = await heraldsCampaign(await newDatabase());
    const token = await api.runtime.run(issueToken({ campaign: null, member: null, expires_at: null }));
    // A live stream then ends as soon as it has been accepted.
    const stopping = AbortSignal.abort();
    setMaxListeners(0, stopping);
    const site = createSite(api.runtime, {
      consoleFolder: join(BUILT_PROGRAM, "../console"),
      host: "localhost",
      publicUrl: undefined,
      stopping,
    });
    const routes = new Map(site.routes.map(({ method, path }) => [`${method} ${path}`, { method, path }]));
    const awkward = new Awkward(dialect.length);
    const verdicts = new Verdicts();

    for (const [what, route] of routes) {
      for (let index = 0; index < cases(6); index++) {
        const { address, ...init } = spoiledRequest(route, token, awkward);
        await verdicts.judge(what, { address, ...init }, async () => {
          const response = await site.request(`http://localhost${address}`, init, {});
          // The console's own files are no answers to judge.
          return response.ok && !address.startsWith("/api/") ? new Response() : response;
        });
      }
    }

    verdicts.conclude(task.meta, `routes, ${dialect}`);
    for (const { name: campaign } of (await api.run("campaign list")).campaigns)
      expect(await api.run("verify", { campaign })).toMatchObject({ ok: true });
  });
});

/** A fair request to a route, in which each part has a chance of being spoiled. */
function spoiledRequest(route, token: string, awkward: Awkward) {
  const encoded = () =>
    awkward.oneIn(3)
      ? awkward.pick(BROKEN_ENCODINGS)
      : encodeURIComponent(String(awkward.pick(awkward.oneIn(4) ? NUMBERS : TEXTS)).toWellFormed());
  const method =
    route.method === "ALL" || awkward.oneIn(20)
      ? awkward.pick(["GET", "POST", "PUT", "DELETE"])
      : route.method;
  const scope = route.path.includes(":campaign") ? "campaign" : "server";
  const entries = CATALOGUE.filter(
    (each) => each.scope === scope && each.writes === (route.method === "POST"),
  );
  const entry = awkward.pick(entries.filter(({ name }) => name !== "demo" && name !== "forecast"));
  const fair = { ":campaign": "Veil", ":timeline": "main", ":name": pathOf(entry).split("/")[1] };
  const path = route.path.replace(/:\w+|\*/g, (part) =>
    awkward.oneIn(5) ? encoded() : (fair[part] ?? encoded()),
  );
  const query = awkward.oneIn(2)
    ? `?${awkward.pick([...PARAMETERS, ...Object.keys(entry.fields)])}=${encoded()}`
    : "";

  const headers = {
    Authorization: `Bearer ${token}`,
    Accept: awkward.pick(["*/*", DISPLAY_MEDIA_TYPE, EVENT_STREAM, "text/csv"]),
  };
  if (awkward.oneIn(2)) {
    const name = awkward.pick(HEADERS);
    headers[name] = awkward.pick(["", "Bearer ", "silvercord-1=", "bytes="]) + encoded();
    if (name === "Cookie") headers.Authorization = "";
  }
  if (method === "GET") return { address: path + query, method, headers };

  const json = route.path.endsWith("sign-in")
    ? { token }
    : { input: {}, dice: ["roll=1"], ask: false, yes: true, expectedHead: 1 };
  const body = awkward.pick([
    () => JSON.stringify(awkward.spoiled(json)),
    () => awkward.damaged(JSON.stringify(json)),
    () => awkward.pick(BODIES),
    () => (json.token ? JSON.stringify(json) : undefined),
  ])();
  return { address: path + query, method, headers, body };
}
