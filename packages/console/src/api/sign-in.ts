import * as Schema from "effect/Schema";
import { request } from "./requests.ts";

const SignedIn = Schema.Struct({ campaign: Schema.NullOr(Schema.String) });

const LAST_CAMPAIGN = "silvercord.last-campaign";

/** A dead link is answered as no link is, so only the browser knows that it was once let in. */
export function rememberCampaign(name: string): void {
  for (const storage of [localStorage, sessionStorage]) storage.setItem(LAST_CAMPAIGN, name);
}

/** This tab's own, if it has had one, since another may have a different campaign open. Signing out in any tab ends it. */
export function lastCampaign(): string | undefined {
  const latest = localStorage.getItem(LAST_CAMPAIGN);
  return latest === null ? undefined : (sessionStorage.getItem(LAST_CAMPAIGN) ?? latest);
}

/** The token at the end of a link. */
export function tokenIn(link: string): string | undefined {
  return /#token=([^&\s]+)/.exec(link)?.[1];
}

/**
 * Trades a token for a cookie. Resolves to the campaign that it opens, if there is one yet. Where the user would become
 * someone else, the server asks first.
 */
export async function signIn(token: string, agreed?: "agreed"): Promise<string | undefined> {
  const init = { method: "POST", body: JSON.stringify({ token, attended: !agreed }) };
  return (await request(SignedIn, "api/sign-in", init)).campaign ?? undefined;
}

export async function signOut(): Promise<void> {
  await request(Schema.Unknown, "api/sign-out", { method: "POST" });
  localStorage.removeItem(LAST_CAMPAIGN);
  location.assign(location.pathname);
}
