import { refuse } from "@silvercord/core/text";

const DISCORD_HOST = /^((ptb|canary)\.)?discord(app)?\.com$/;
const WEBHOOK_PATH = /^\/api(?:\/v\d+)?\/webhooks\/(\d{1,25}\/[\w-]{1,200})\/?$/;
const MAX_URL_LENGTH = 2000;

/**
 * The URL to post to, given one that was pasted. A member may name only Discord, or they could have the server reach
 * anything on its network. No refusal repeats the URL.
 */
export function webhookUrl(given: string, isOperator: boolean): string {
  const url = given.length <= MAX_URL_LENGTH && URL.canParse(given) ? new URL(given) : undefined;
  const copyIt = "In Discord, copy it from the channel's settings, under Integrations.";
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    return refuseUrl(`That is not a webhook's address. ${copyIt}`);
  if (!DISCORD_HOST.test(url.hostname)) {
    if (!isOperator)
      refuseUrl("Only whoever runs the server can give an address that is not Discord's own.", "forbidden");
    url.hash = "";
    url.searchParams.set("wait", "true");
    return url.href;
  }
  const [, idAndToken] = WEBHOOK_PATH.exec(url.pathname) ?? [];
  const thread = url.searchParams.get("thread_id");
  if (!idAndToken || url.protocol !== "https:" || url.port || !/^\d{1,25}$/.test(thread ?? "0"))
    return refuseUrl(`That is an address at Discord, but not a webhook's. ${copyIt}`);
  // With no version, Discord answers as an old one did, and gives `retry_after` in milliseconds.
  return `https://discord.com/api/v10/webhooks/${idAndToken}?wait=true${thread ? `&thread_id=${thread}` : ""}`;
}

function refuseUrl(message: string, kind: "usage" | "forbidden" = "usage"): never {
  return refuse({ message, field: "url" }, kind);
}
