import {
  escaped,
  type Field,
  field,
  mainTimeline,
  optional,
  partiesIn,
  scopeOfParty,
  text,
  type WebhookSummary,
  Webhooks,
  type World,
  Written,
} from "@silvercord/core/engine";
import { counted, findNamed, grid, lookUp, paragraph, type Ref } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { randomHex } from "../../crypto.ts";
import { outboxOf, unsentIn } from "../../discord/outbox.ts";
import { webhookUrl } from "../../discord/webhook-url.ts";
import { fail, tryCore } from "../../failure.ts";
import type { History } from "../../log/history.ts";
import type { Work } from "../../log/services.ts";
import { worldAt } from "../../log/worlds.ts";
import type { WebhookRow } from "../../store/tables.ts";
import { deleteWebhook, insertWebhook, selectWebhooks } from "../../store/webhooks.ts";
import { campaignOf, openTimeline } from "../open-timeline.ts";
import { type CampaignCall, defineRead, defineWrite, type Operation } from "../operation.ts";
import { askOrTell, displayWritten, written } from "../write-result.ts";

// A webhook is a setting of this database, like a token. No event records it, so no log or export can hold its URL.

const WHOLE_CAMPAIGN: Ref = { id: "", name: "" };

/** It takes any text, since the refusal of a field would repeat the start of what was given. */
const urlField = field(
  Schema.String,
  {
    kind: "text",
    help: "From the channel's settings, under Integrations. It is never shown again",
    expects: "a webhook's address",
  },
  (given) => String(given).trim(),
);

const add = defineWrite({
  name: "discord add",
  summary: "Have a running server post what the players may see to a Discord channel",
  role: "owner",
  positionals: ["url"],
  fields: {
    url: urlField,
    party: optional(partyField("Only this party's story; by default the whole campaign's")),
  },
  answer: Written,
  run: (call, input) =>
    Effect.gen(function* () {
      const url = yield* tryCore(() => webhookUrl(input.url, call.caller.operator));
      const main = yield* openMain(call);
      const world = yield* worldAt(main);
      const party = yield* tryCore(() =>
        input.party === undefined ? WHOLE_CAMPAIGN : findNamed("party", partiesIn(world), input.party),
      );
      const webhooks = yield* selectWebhooks(call.campaign.id);
      const twin = webhooks.find(
        (each) => each.url === url && (each.party !== party.id || each.due_at !== null),
      );
      if (twin)
        return yield* fail(`That webhook is already the one for ${whose(partyOf(twin, world))}.`, "conflict");

      const former = webhooks.find((each) => each.party === party.id);
      const replacing = former?.due_at ? [`This replaces the webhook for ${whose(party)}.`] : [];
      const warnings = yield* askOrTell(call, replacing);
      // A new webhook takes up the story where the one that it replaces left off.
      const left = former && (yield* deleteWebhook(former.id));
      const { line, seq, campaign_seq, position } = left ?? {
        ...main.head,
        campaign_seq: call.writer.log.head.seq,
        position: call.writer.nextPosition - 1,
      };
      const greeting = `*Silvercord will tell the story of ${escaped(party.name || call.campaign.name)} here.*`;
      const unsent = left ? unsentIn(left).filter((message) => message !== greeting) : [];
      yield* insertWebhook({
        ...{ id: randomHex(12), campaign: call.campaign.id, party: party.id, party_name: party.name, url },
        ...{ line, seq, campaign_seq, position, ...outboxOf([greeting, ...unsent]) },
        ...{
          turn: 0,
          due_at: new Date(0).toISOString(),
          posted_at: null,
          failure: null,
          failures: 0,
          skipped: 0,
        },
      });
      const isKeptApart = party === WHOLE_CAMPAIGN && scopeOfParty(world, undefined) !== undefined;
      return yield* written(call, [
        ...warnings,
        `While a server runs, it will post what the players may see of ${whose(party)}${left ? ", from where the last webhook left off" : ""}.`,
        ...(isKeptApart
          ? [
              "Players see only their own parties, so this channel gets no party's story. Give each party a webhook.",
            ]
          : []),
      ]);
    }),
  display: displayWritten,
});

const list = defineRead({
  name: "discord list",
  summary: "List the Discord webhooks, and say whether their posts arrive",
  role: "dm",
  fields: {},
  answer: Webhooks,
  run: (call) =>
    Effect.gen(function* () {
      const rows = yield* selectWebhooks(call.campaign.id);
      if (rows.length === 0) return { webhooks: [] };
      const world = yield* worldAt(yield* openMain(call));
      return { webhooks: rows.map((row) => summaryOf(row, world, call.campaign.position)) };
    }),
  display: ({ webhooks }) =>
    webhooks.length === 0
      ? [paragraph("Nothing is posted to Discord.", "quiet")]
      : [
          grid(
            ["For", "Host", "Status", "Last post (UTC)", ""],
            webhooks.map(({ party, host, status, postedAt, failure, skipped }) => [
              party ?? "The whole campaign",
              host,
              status,
              postedAt?.slice(0, 16).replace("T", " ") ?? "none yet",
              [failure ?? [], skipped > 0 ? `${counted(skipped, "message")} left out in all.` : []]
                .flat()
                .join(" "),
            ]),
          ),
          ...(webhooks.some(({ status }) => status === "waiting")
            ? [paragraph("Posts go out only while a server runs.", "quiet")]
            : []),
        ],
});

const remove = defineWrite({
  name: "discord remove",
  summary: "Stop posting to a Discord channel, and forget its webhook",
  role: "owner",
  fields: {
    party: optional(partyField("This party's webhook; by default the whole campaign's, or the only one")),
  },
  answer: Written,
  run: (call, input) =>
    Effect.gen(function* () {
      const world = yield* worldAt(yield* openMain(call));
      const named = (yield* selectWebhooks(call.campaign.id)).map((row) => ({ ...partyOf(row, world), row }));
      if (named.length === 0) return yield* fail("Nothing is posted to Discord.", "not-found");
      const usual = named.length === 1 ? named[0] : named.find(({ id }) => id === WHOLE_CAMPAIGN.id);
      const ofParties = named.filter(({ id }) => id !== WHOLE_CAMPAIGN.id);
      const chosen = yield* tryCore(() =>
        input.party === undefined ? usual : findNamed("party with a webhook", ofParties, input.party),
      );
      if (!chosen)
        return yield* fail({ message: "Say whose webhook, with --party.", field: "party" }, "usage");
      yield* deleteWebhook(chosen.row.id);
      return yield* written(call, [`The webhook for ${whose(chosen)} is removed.`]);
    }),
  display: displayWritten,
});

export const DISCORD_OPERATIONS: readonly Operation[] = [add, list, remove];

/** It is looked up on the main timeline, whichever the caller is on. */
function partyField(help: string): Field<Schema.String> {
  const { form, read } = text(help, 120);
  return field(Schema.String, { ...form, of: "party" }, read);
}

function openMain(call: CampaignCall): Work<History> {
  return Effect.flatMap(campaignOf(call), (campaign) => openTimeline(call, mainTimeline(campaign).name));
}

function summaryOf(row: WebhookRow, world: World, position: number): WebhookSummary {
  const party = partyOf(row, world);
  const isGone = party.id !== WHOLE_CAMPAIGN.id && !lookUp(partiesIn(world), party.id);
  const failure = row.failure ?? (isGone ? "That party is no longer on the main timeline." : null);
  const isBehind = row.unsent > 0 || row.position < position;
  return {
    party: party.name || null,
    host: new URL(row.url).host,
    status: row.due_at === null ? "stopped" : failure ? "failing" : isBehind ? "waiting" : "up to date",
    failure,
    skipped: row.skipped,
    postedAt: row.posted_at,
  };
}

/** By the name that it has now, if it is still there. */
function partyOf({ party: id, party_name }: WebhookRow, world: World): Ref {
  return { id, name: partiesIn(world).find((each) => each.id === id)?.name ?? party_name };
}

function whose({ name }: Ref): string {
  return name ? `the party ${name}` : "the whole campaign";
}
