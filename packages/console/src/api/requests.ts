import { DEFAULT_NAME, type Input, Problem, pathOf, valuesOf } from "@silvercord/core/engine";
import { cancelled } from "@silvercord/core/text";
import * as Schema from "effect/Schema";
import { address } from "../app/address.ts";
import { upload } from "./upload.ts";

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

export interface Sending extends RequestInit {
  /** Hears what share of the body has gone, if that is a file. */
  readonly onUploaded?: (share: number) => void;
}

/** Fetches an answer and decodes it. It rejects with a `Failure`, and with nothing else. */
export async function request<A>(schema: Schema.Decoder<A>, url: string, init: Sending = {}): Promise<A> {
  const body = await answerTo(url, init, (response): Promise<unknown> => response.json());
  if (Schema.is(schema)(body)) return body;
  const detail = "This page does not understand the server's answer. Reload it to get the newer page.";
  throw new Failure({ kind: "internal", detail });
}

/** As `request`, for an answer that is a file. */
export function requestFile(url: string, init: Sending): Promise<Blob> {
  return answerTo(url, init, (response) => response.blob());
}

async function answerTo<A>(url: string, init: Sending, read: (response: Response) => Promise<A>): Promise<A> {
  const lost = (): Promise<never> =>
    Promise.reject(
      init.signal?.aborted ? new Failure({ kind: "conflict", detail: cancelled().message }) : offline(),
    );
  const { body, onUploaded } = init;
  const sent = body instanceof File && onUploaded ? upload(url, body, init, onUploaded) : fetch(url, init);
  const response = await sent.catch(lost);
  if (response.ok) return read(response).catch(lost);
  const problem: unknown = await response.json().catch(lost);
  throw Schema.is(Problem)(problem) ? new Failure(problem) : offline();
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
