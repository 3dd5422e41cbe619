import * as Schema from "effect/Schema";
import { request } from "./requests.ts";

const SignedIn = Schema.Struct({ campaign: Schema.NullOr(Schema.String) });

/** The token at the end of a link. */
export function tokenIn(link: string): string | undefined {
  return /#token=([^&\s]+)/.exec(link)?.[1];
}

/** Trades a token for a cookie. Resolves to the campaign that it opens, if there is one yet. */
export async function signIn(token: string): Promise<string | undefined> {
  const init = { method: "POST", body: JSON.stringify({ token }) };
  return (await request(SignedIn, "api/sign-in", init)).campaign ?? undefined;
}

export async function signOut(): Promise<void> {
  await request(Schema.Unknown, "api/sign-out", { method: "POST" });
  location.assign(location.pathname);
}
