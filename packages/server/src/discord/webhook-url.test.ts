import { expect, test } from "vitest";
import { webhookUrl } from "./webhook-url.ts";

const POSTED_TO = "https://discord.com/api/v10/webhooks/123/to-KEN_1?wait=true";

test.each([
  "https://discord.com/api/webhooks/123/to-KEN_1",
  "https://DISCORD.com:443/api/v9/webhooks/123/to-KEN_1/?wait=false#x",
  "https://canary.discord.com/api/webhooks/123/to-KEN_1",
  "https://ptb.discordapp.com/api/webhooks/123/to-KEN_1",
])("a member may give %s", (url) => {
  expect(webhookUrl(url, false)).toBe(POSTED_TO);
});

test("a thread is kept", () => {
  expect(webhookUrl("https://discord.com/api/webhooks/123/to-KEN_1?thread_id=45", false)).toBe(
    `${POSTED_TO}&thread_id=45`,
  );
});

test.each([
  "http://127.0.0.1:9/api/webhooks/123/KEN",
  "https://discord.com.example/api/webhooks/123/KEN",
  "https://notdiscord.com/api/webhooks/123/KEN",
  "https://cdn.discord.com/api/webhooks/123/KEN",
  "https://discord.com@host.example/api/webhooks/123/KEN",
  "https://host.example\\@discord.com/api/webhooks/123/KEN",
  "https://host.example/discord.com/api/webhooks/123/KEN",
  "http://discord.com/api/webhooks/123/KEN",
  "https://discord.com:8443/api/webhooks/123/KEN",
  "https://discord.com/api/webhooks/123/KEN/../../../users/@me",
  "https://discord.com/api/webhooks/123/KEN/github",
  "https://discord.com/api/webhooks/123/KEN?thread_id=1%26x",
  "https://discord.com/channels/123/KEN",
  "discord.com/api/webhooks/123/KEN",
])("a member may not give %s, and the refusal does not repeat it", (url) => {
  expect(() => webhookUrl(url, false)).toThrow(/^(?!.*KEN).*address/);
});

test("the operator may give any web address, but not one with a password in it", () => {
  expect(webhookUrl("http://127.0.0.1:9/hook?a=b", true)).toBe("http://127.0.0.1:9/hook?a=b&wait=true");
  for (const url of ["file:///hook", "http://me:word@127.0.0.1:9/hook"])
    expect(() => webhookUrl(url, true)).toThrow("not a webhook's address");
});
