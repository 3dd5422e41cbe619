import { DEFAULT_NAME, type Input, Problem, pathOf, valuesOf } from "@silvercord/core/engine";
import * as Schema from "effect/Schema";
import { address } from "../app/address.ts";

/** Input in which a field may be left undefined. */
export type Values = Readonly<Record<string, Input[string] | undefined>>;

/** A command or a query. Unless it says otherwise, it goes to the campaign and the timeline that are open. */
export interface Call {
  readonly name: string;
  readonly input?: Values;
  readonly scope?: "server" | "campaign";
  readonly timeline?: string;
  readonly writes?: boolean;
  /** An export for `merge`. It is the request's body, so the rest goes in the query. */
  readonly upload?: File | undefined;
}

/** Why there is no answer: the server refused, or could not be reached. */
export class Failure extends Error {
  readonly kind: Problem["kind"] | "offline";
  readonly field: Problem["field"];
  readonly remedy: Problem["remedy"];
  readonly roll: Problem["roll"];

  constructor({
    kind,
    detail,
    field,
    remedy,
    roll,
  }: Pick<Problem, "detail" | "field" | "remedy" | "roll"> & { kind: Failure["kind"] }) {
    super(detail);
    this.kind = kind;
    this.field = field;
    this.remedy = remedy;
    this.roll = roll;
  }
}

export function urlOf({
  name,
  input = {},
  scope,
  timeline = address.timeline,
  writes = false,
  upload,
}: Call): string {
  const place = scope === "server" ? "api" : `${campaignUrl()}/timelines/${segment(timeline)}`;
  const pairs = Object.entries(upload ? { ...input, file: upload.name } : writes ? {} : input).flatMap(
    ([key, value]) => valuesOf(value).map((each) => [key, String(each)]),
  );
  return `${place}/${upload ? name : pathOf({ name, writes })}?${withViewpoint(pairs)}`;
}

export function campaignUrl(): string {
  return `api/campaigns/${segment(address.campaign)}`;
}

export function withViewpoint(pairs: readonly string[][] = []): URLSearchParams {
  return new URLSearchParams([...pairs, ...(address.asPlayer ? [["asPlayer", "true"]] : [])]);
}

/** Fetches an answer and decodes it. It rejects with a `Failure`, and with nothing else. */
export async function request<A>(schema: Schema.Decoder<A>, url: string, init: RequestInit = {}): Promise<A> {
  const { ok, body } = await fetch(url, init)
    .then(async (response) => ({ ok: response.ok, body: await response.json() }))
    .catch(() => Promise.reject(offline()));
  if (!ok) throw Schema.is(Problem)(body) ? new Failure(body) : offline();
  if (Schema.is(schema)(body)) return body;
  const detail = "This page does not understand the server's answer. Reload it to get the newer page.";
  throw new Failure({ kind: "internal", detail });
}

/** For `catch`: hands a `Failure` on as a value. */
export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  throw error;
}

export function offline(): Failure {
  return new Failure({ kind: "offline", detail: "The server cannot be reached just now." });
}

function segment(name: string | undefined): string {
  return encodeURIComponent(name ?? DEFAULT_NAME);
}
