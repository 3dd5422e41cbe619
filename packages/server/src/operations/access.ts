import { type Actor, isAtLeast, type Role, roleWithArticle } from "@silvercord/core/engine";
import { findNamed, sameName } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import { fail, tryCore } from "../failure.ts";
import { loadCampaign } from "../log/campaign-log.ts";
import type { Work } from "../log/services.ts";
import { selectCampaigns } from "../store/campaigns.ts";
import type { CampaignRow } from "../store/tables.ts";
import { selectToken } from "../store/tokens.ts";

/** Whoever a request comes from. A browser can hold a token for each of several campaigns. */
export interface Caller {
  /** They can open the database, or hold the link that `serve` printed. */
  readonly operator: boolean;
  readonly memberships: readonly { readonly campaign: number; readonly member: string }[];
  /** The name that an operator acts under, in place of the owner's. */
  readonly actorName?: string | undefined;
  /** A DM who wants to see what a player would. */
  readonly asPlayer?: boolean;
}

/** A caller inside one campaign. */
export interface Access {
  readonly campaign: CampaignRow;
  readonly actor: Actor;
}

const LINK_NEEDED = "This needs a valid link or token. Ask the campaign's owner for a new one.";

export function callerWith(tokens: readonly string[]): Work<Caller> {
  return Effect.flatMap(Effect.forEach(tokens, selectToken), (found) => {
    const rows = found.filter((row) => row !== undefined);
    if (rows.length === 0) return fail(LINK_NEEDED, "unauthorized");
    return Effect.succeed({
      operator: rows.some(({ campaign }) => campaign === null),
      memberships: rows.flatMap(({ campaign, member }) =>
        campaign !== null && member !== null ? [{ campaign, member }] : [],
      ),
    });
  });
}

/** The one that was last used comes first. A member learns nothing of the others. */
export function campaignsOf({ operator, memberships }: Caller): Work<CampaignRow[]> {
  return Effect.map(selectCampaigns(), (rows) =>
    rows.filter(({ id }) => operator || memberships.some(({ campaign }) => campaign === id)),
  );
}

/** Without a name, enters the campaign that was last used. */
export function enter(caller: Caller, name: string | undefined): Work<Access> {
  return Effect.gen(function* () {
    const rows = yield* campaignsOf(caller);
    const [lastUsed] = rows;
    if (!lastUsed) {
      return yield* fail(
        `There is no campaign yet. Start one with "silvercord init NAME", or try "silvercord demo".`,
        "not-found",
      );
    }
    const named = rows.map((row) => ({ id: row.name, name: row.name, row }));
    const campaign =
      name === undefined ? lastUsed : (yield* tryCore(() => findNamed("campaign", named, name))).row;
    return { campaign, actor: yield* actorIn(caller, campaign) };
  });
}

export function actorIn(caller: Caller, campaign: CampaignRow): Work<Actor> {
  return Effect.map(trueActorIn(caller, campaign), (actor) =>
    caller.asPlayer && isAtLeast(actor.role, "dm") ? { ...actor, role: "player" } : actor,
  );
}

export function requireRole({ role }: Actor, least: Role, what: string): Work<void> {
  if (isAtLeast(role, least)) return Effect.void;
  return fail(
    `Only ${roleWithArticle(least)} can use "${what}", and you are ${roleWithArticle(role)}.`,
    "forbidden",
  );
}

export function requireOperator({ operator }: Caller, what: string): Work<void> {
  return operator ? Effect.void : fail(`Only whoever runs the server can use "${what}".`, "forbidden");
}

function trueActorIn({ operator, memberships, actorName }: Caller, campaign: CampaignRow): Work<Actor> {
  const membership = memberships.find((each) => each.campaign === campaign.id);
  const name = membership?.member ?? actorName;
  // The owner is known without the campaign's log, so that a damaged log can still be verified.
  if (name === undefined) return Effect.succeed({ name: campaign.owner, role: "owner" });
  return Effect.flatMap(loadCampaign(campaign.id), ({ campaign: { members } }) => {
    const member = members.find((each) => sameName(each.name, name));
    if (member) return Effect.succeed(member);
    return operator && !membership
      ? Effect.succeed({ name, role: "owner" as const })
      : fail(LINK_NEEDED, "unauthorized");
  });
}
