import { pathOf } from "@silvercord/core/engine";
import { MAX_REQUESTS_A_MINUTE } from "@silvercord/server/http/limits";
import { createSite } from "@silvercord/server/http/site";
import { expect, onTestFinished, test, vi } from "vitest";
import { heraldsCampaign } from "../support/api.ts";
import { CATALOGUE } from "../support/service.ts";

const HERE = "http://127.0.0.1:4747";
const TIMELINE = "/api/campaigns/-/timelines/-";

/** The whole site in this process: the addresses below are only names in a request. */
async function site(publicUrl?: string) {
  const api = await heraldsCampaign();
  const { token } = await api.run("link");
  const app = createSite(api.runtime, {
    consoleFolder: "packages/console/public",
    host: "127.0.0.1",
    publicUrl: publicUrl ? new URL(publicUrl) : undefined,
    stopping: new AbortController().signal,
  });
  const send = (address: string, headers = {}, body?: string) =>
    app.request(new URL(address, HERE), { method: body === undefined ? "GET" : "POST", headers, body }, {});
  const bearer = { Authorization: `Bearer ${token}` };
  const note = (text: string, headers = {}, origin = HERE) =>
    send(
      `${origin}${TIMELINE}/commands/note`,
      { ...bearer, ...headers },
      JSON.stringify({ input: { text } }),
    );
  return { api, token, bearer, send, note };
}

test("only health, the API's description and the page are given without a token", async () => {
  const { send } = await site();
  for (const path of ["/healthz", "/api/openapi.json", "/"]) expect((await send(path)).status).toBe(200);
  const refused = await send(`${TIMELINE}/queries/state`);
  expect(refused.headers.get("Content-Type")).toBe("application/problem+json");
  expect(await refused.json()).toMatchObject({
    type: "urn:silvercord:problem:unauthorized",
    title: "Unauthorized",
    status: 401,
  });
});

test("a page on another site cannot act, by its origin or by a name of its own", async () => {
  const { api, note } = await site();
  const before = await api.rows();
  for (const refused of [
    await note("x", { Origin: "https://other.example" }),
    await note("x", { Origin: "http://127.0.0.1:8000" }),
    await note("x", { Origin: "null" }),
    await note("x", { "Sec-Fetch-Site": "cross-site" }),
    await note("x", { Origin: "http://other.example:4747" }, "http://other.example:4747"),
  ])
    expect(refused.status).toBe(403);
  expect(await api.rows()).toEqual(before);
  expect((await note("x", { Origin: HERE, "Sec-Fetch-Site": "same-origin" })).status).toBe(200);
});

test("behind a proxy that was not declared, the page loads, and is told what is missing", async () => {
  const { token, send } = await site();
  const proxied = { Origin: "https://planes.example" };
  expect((await send("/", proxied)).status).toBe(200);
  expect((await (await send("/api/sign-in", proxied, JSON.stringify({ token }))).json()).detail).toContain(
    "serve --url",
  );
});

test("a link's token becomes a strict cookie, which is secure behind a TLS proxy", async () => {
  const { token, send } = await site("https://planes.example");
  const signedIn = await send(
    "http://planes.example/api/sign-in",
    { Origin: "https://planes.example" },
    JSON.stringify({ token }),
  );
  const [cookie, ...attributes] = signedIn.headers.get("Set-Cookie")?.split("; ") ?? [];
  expect(attributes).toEqual(expect.arrayContaining(["HttpOnly", "Secure", "SameSite=Strict"]));
  expect((await send(`${TIMELINE}/queries/state`, { Cookie: cookie })).status).toBe(200);
});

test("the page may load nothing from another host, and cannot be framed", async () => {
  const policy = (await (await site()).send("/")).headers.get("Content-Security-Policy");
  expect(policy).toContain("default-src 'self'");
  expect(policy).toContain("frame-ancestors 'none'");
  expect(policy).not.toContain("unsafe");
});

test("a body or a text past its limit is refused, with the limit", async () => {
  const { note } = await site();
  expect((await note("a".repeat(10_000))).status).toBe(200);
  expect(await (await note("a".repeat(10_001))).json()).toMatchObject({
    status: 400,
    detail: expect.stringContaining("10,000"),
  });
  const refused = await note("a".repeat(1_000_001));
  expect(refused.headers.get("Connection")).toBe("close");
  expect(await refused.json()).toMatchObject({
    status: 413,
    detail: expect.stringContaining("1,000,000"),
  });
});

test("a member past the rate waits out the minute, and nobody else does", async () => {
  const { api, bearer, send } = await site();
  const other = { Authorization: `Bearer ${(await api.run("invite Pat --role player")).token}` };
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const ask = (headers) => send("/api/queries/campaign-list", headers);
  for (let count = 0; count < MAX_REQUESTS_A_MINUTE; count += 1) expect((await ask(bearer)).status).toBe(200);

  const refused = await ask(bearer);
  expect([refused.status, refused.headers.get("Retry-After")]).toEqual([429, "60"]);
  expect((await ask(other)).status).toBe(200);
  vi.setSystemTime(Date.now() + 60_000);
  expect((await ask(bearer)).status).toBe(200);
});

test("the OpenAPI document has every entry of the catalogue, and its references resolve", async () => {
  const document = await (await (await site()).send("/api/openapi.json")).json();
  const paths = Object.keys(document.paths);
  for (const operation of CATALOGUE)
    expect(paths).toContainEqual(expect.stringMatching(`/${pathOf(operation)}$`));
  for (const [, path] of JSON.stringify(document).matchAll(/"\$ref":"#\/([^"]+)"/g))
    expect(document).toHaveProperty(path?.split("/") ?? []);
  const answersOf = (name: string) =>
    Object.keys(document.paths[paths.find((path) => path.endsWith(`/${name}`))].get.responses[200].content);
  expect(answersOf("rolls")).toContain("text/csv");
  expect(answersOf("recap")).toContain("text/markdown");
  expect(answersOf("forecast")).toContain("text/event-stream");
});
