import {
  CommandBody,
  Displayed,
  EVENT_STREAM,
  type Form,
  Founded,
  LiveEvent,
  Merged,
  onceFor,
  Problem,
  Progress,
  pathOf,
  roleWithArticle,
  WORK_ID,
} from "@silvercord/core/engine";
import { DISPLAY_MEDIA_TYPE } from "@silvercord/core/text";
import type { JsonSchema } from "effect/JsonSchema";
import * as Record from "effect/Record";
import * as Schema from "effect/Schema";
import { version } from "../../../../package.json";
import { ARCHIVE_MEDIA_TYPE } from "../archive/format.ts";
import type { Game } from "../operations/game.ts";
import type { Operation } from "../operations/operation.ts";
import { SignIn } from "./authenticate.ts";
import { PROBLEM_MEDIA_TYPE } from "./problems.ts";

type Json = Readonly<Record<string, unknown>>;

const JSON_TYPE = "application/json";
const TEXT = { type: "string" };
const FLAG = { type: "boolean" };
const JSON_TYPES: Partial<Record<Form["kind"], string | string[]>> = {
  integer: "integer",
  flag: "boolean",
  event: ["integer", "string"],
};

const CAMPAIGN = parameter("path", "campaign", `A campaign's name, or "-" for the one last used`, TEXT);
const TIMELINE = parameter(
  "path",
  "timeline",
  `A timeline's name, or "-" for the one that the caller switched to`,
  TEXT,
);
const IMPERSONATION = [
  parameter("query", "actor", "The name that the operator acts under", TEXT),
  parameter("query", "asPlayer", "See only what a player would", FLAG),
];

/** Made once, since that is slow and anyone may ask for it. */
export const openApiDocument: (game: Game) => Json = onceFor(documentOf);

function documentOf({ operations }: Game): Json {
  return {
    openapi: "3.1.0",
    info: { title: "Silvercord", version },
    security: [{ bearer: [] }],
    paths: { ...Object.fromEntries(operations.map(pathFor)), ...otherPaths(operations) },
    components: {
      securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
      schemas: { Problem: jsonSchemaOf(Problem), Displayed: jsonSchemaOf(Displayed) },
    },
  };
}

function pathFor(operation: Operation): [string, Json] {
  const { name, summary, role, scope, writes } = operation;
  const forms = Record.map(operation.fields, ({ form }) => form);
  const place = scope === "campaign" ? [CAMPAIGN, TIMELINE] : [];
  const common = {
    operationId: name.replaceAll(" ", "-"),
    summary,
    description: `The caller must be at least ${roleWithArticle(role)}.`,
    responses: responses({
      [JSON_TYPE]: { schema: jsonSchemaOf(operation.answer) },
      [DISPLAY_MEDIA_TYPE]: { schema: { $ref: "#/components/schemas/Displayed" } },
      ...Object.fromEntries((operation.downloads ?? []).map((mediaType) => [mediaType, { schema: TEXT }])),
      ...(operation.slow && { [EVENT_STREAM]: { schema: TEXT } }),
    }),
  };
  const path = `/api/${scope === "campaign" ? "campaigns/{campaign}/timelines/{timeline}/" : ""}${pathOf(operation)}`;
  if (!writes) {
    const fields = Object.entries(forms).map(([key, form]) => ({
      ...parameter("query", key, form.help, schemaFor(form)),
      required: form.required,
    }));
    const given = parameter("query", "given", "Real dice, as PURPOSE=FACES", { type: "array", items: TEXT });
    return [
      path,
      {
        get: {
          ...common,
          parameters: [...place, ...fields, ...(operation.takesWords ? [given] : []), ...IMPERSONATION],
        },
      },
    ];
  }
  const input = {
    type: "object",
    properties: Record.map(forms, schemaFor),
    required: Object.keys(Record.filter(forms, ({ required }) => required)),
    additionalProperties: false,
  };
  const schema = { type: "object", properties: { ...Record.map(CommandBody.fields, jsonSchemaOf), input } };
  const key = parameter(
    "header",
    "Idempotency-Key",
    "A repeat with the same key gets the first answer",
    TEXT,
  );
  const parameters = [...place, ...(scope === "campaign" ? [key] : []), ...IMPERSONATION];
  return [path, { post: { ...common, parameters, requestBody: { content: { [JSON_TYPE]: { schema } } } } }];
}

function otherPaths(operations: readonly Operation[]): Json {
  const mergeFields = Object.entries(operations.find(({ name }) => name === "merge")?.fields ?? {});
  const json = (schema: Schema.Top): Json => ({ [JSON_TYPE]: { schema: jsonSchemaOf(schema) } });
  const archive = { [ARCHIVE_MEDIA_TYPE]: { schema: TEXT } };
  const nothing = responses(json(Schema.Unknown));
  return {
    "/healthz": {
      get: { summary: "Whether the server can reach its database", security: [], responses: nothing },
    },
    "/api/sign-in": {
      post: {
        summary: "Trade a token for the console's cookie",
        security: [],
        requestBody: { content: json(SignIn) },
        responses: nothing,
      },
    },
    "/api/work/{id}": {
      parameters: [parameter("path", "id", `The ${WORK_ID} header of a request that is still running`, TEXT)],
      get: { summary: "How far it has come", responses: responses(json(Progress)) },
      delete: { summary: "Cancel it. Its own answer says whether that was in time", responses: nothing },
    },
    "/api/sign-out": { post: { summary: "Drop the console's cookies", security: [], responses: nothing } },
    "/api/campaigns/{campaign}/events": {
      get: {
        summary: "Follow the campaign live. Each message is one event, and its id is the event's position",
        parameters: [
          CAMPAIGN,
          parameter("query", "after", "The position to start after; by default the latest", {
            type: "integer",
          }),
          parameter("header", "Last-Event-ID", "The position to resume after", TEXT),
          ...IMPERSONATION,
        ],
        responses: responses({ [EVENT_STREAM]: { schema: jsonSchemaOf(LiveEvent) } }),
      },
    },
    "/api/campaigns/{campaign}/export": {
      get: {
        summary: "The whole campaign as JSON Lines",
        parameters: [
          CAMPAIGN,
          parameter("query", "backup", "With the secret dice keys; for the owner only", FLAG),
          ...IMPERSONATION,
        ],
        responses: responses(archive),
      },
    },
    "/api/campaigns/{campaign}/timelines/{timeline}/merge": {
      post: {
        summary: "The command merge, for the export of a copy of this campaign",
        parameters: [
          CAMPAIGN,
          TIMELINE,
          parameter("query", "file", "The file's name, which the players can read", TEXT),
          ...mergeFields.map(([key, { form }]) => parameter("query", key, form.help, schemaFor(form))),
          parameter("query", "given", "Real dice, as PURPOSE=FACES", { type: "array", items: TEXT }),
          ...["ask", "yes", "attended"].map((key) => parameter("query", key, "As in a command's body", FLAG)),
          ...IMPERSONATION,
        ],
        requestBody: { content: archive },
        responses: responses(json(Merged)),
      },
    },
    "/api/import": {
      post: {
        summary: "Verify an export and make a campaign of it; for the operator only",
        parameters: [parameter("query", "as", "Another name for the campaign", TEXT)],
        requestBody: { content: archive },
        responses: responses(json(Founded)),
      },
    },
  };
}

function responses(content: Json): Json {
  const problem = { [PROBLEM_MEDIA_TYPE]: { schema: { $ref: "#/components/schemas/Problem" } } };
  return {
    200: { description: "Done", content },
    default: { description: "Refused; nothing was written", content: problem },
  };
}

function parameter(
  place: "path" | "query" | "header",
  name: string,
  description: string,
  schema: Json,
): Json {
  return { in: place, name, description, schema, ...(place === "path" && { required: true }) };
}

function schemaFor({ kind, help, expects, list, min, max, choices }: Form): Json {
  const type = JSON_TYPES[kind] ?? "string";
  const value = { type, minimum: min, maximum: max, enum: choices, description: `${help}: ${expects}` };
  return list ? { type: "array", items: value } : value;
}

function jsonSchemaOf(schema: Schema.Top): JsonSchema {
  // Later releases may add fields to an answer.
  return Schema.toJsonSchemaDocument(schema, { onExcessProperty: "ignore" }).schema;
}
