import { DISPLAY_MEDIA_TYPE } from "@silvercord/core/text";
import type * as Schema from "effect/Schema";
import { address } from "../app/address.ts";
import { redraw } from "../app/redraw.ts";
import { asFailure, type Call, Failure, request, urlOf } from "./requests.ts";
import { refreshIn, revision } from "./revision.ts";

/** A query; or a command with `preview`, which writes nothing. */
export interface Question extends Call {
  /** Ask for the answer together with its layout. */
  readonly displayed?: boolean;
}

const RETRY_MS = 2000;

/**
 * The answer to a question that depends on what the user is looking at. Reading it is what keeps it up to date:
 * when the question or the campaign has changed, it asks again, and gives the last answer meanwhile. One request
 * is out at a time, so a drag of the scrubber goes as fast as the server and no faster.
 */
export class Resource<A> {
  readonly #schema: Schema.Decoder<A>;
  readonly #question: () => Question | undefined;
  readonly #asks: "once" | "after-each-change";
  #value: A | undefined;
  #failure: Failure | undefined;
  #answered = { question: "", revision: -1 };
  #viewer = "";
  #isAsking = false;

  constructor(
    schema: Schema.Decoder<A>,
    question: () => Question | undefined,
    asks: "once" | "after-each-change" = "after-each-change",
  ) {
    this.#schema = schema;
    this.#question = question;
    this.#asks = asks;
  }

  get value(): A | undefined {
    this.#catchUp();
    return this.#value;
  }

  get failure(): Failure | undefined {
    this.#catchUp();
    return this.#failure;
  }

  /** Whether the value answers the question as it is now, and not an earlier one. */
  get isCurrent(): boolean {
    const question = this.#question();
    return this.value !== undefined && question !== undefined && keyOf(question) === this.#answered.question;
  }

  #catchUp(): void {
    const question = this.#question();
    const viewer = viewerOf(question);
    // What one campaign or one role was shown must not linger in front of another.
    if (viewer !== this.#viewer) {
      this.#viewer = viewer;
      this.#value = this.#failure = undefined;
      this.#answered = { question: "", revision: -1 };
    }
    if (!question || this.#isAsking) return;
    const isSettled = this.#asks === "once" && this.#failure === undefined;
    const isFresh = isSettled || revision === this.#answered.revision;
    if (!isFresh || keyOf(question) !== this.#answered.question) void this.#ask(question);
  }

  async #ask(question: Question): Promise<void> {
    const asked = { question: keyOf(question), revision };
    const viewer = this.#viewer;
    this.#isAsking = true;
    const outcome = await request(this.#schema, urlOf(question), {
      headers: question.displayed ? { Accept: DISPLAY_MEDIA_TYPE } : {},
      ...(question.writes && { method: "POST", body: JSON.stringify({ input: question.input }) }),
    }).catch(asFailure);
    this.#isAsking = false;
    if (viewer === this.#viewer) {
      this.#answered = asked;
      this.#take(outcome);
    }
    redraw();
  }

  #take(outcome: A | Failure): void {
    this.#failure = outcome instanceof Failure ? outcome : undefined;
    if (!(outcome instanceof Failure)) this.#value = outcome;
    else if (["offline", "storage", "too-many"].includes(outcome.kind)) refreshIn(RETRY_MS);
    else this.#value = undefined;
  }
}

function keyOf(question: Question): string {
  return JSON.stringify([urlOf(question), question.input]);
}

function viewerOf(question: Question | undefined): string {
  if (!question) return "";
  return JSON.stringify([question.scope === "server" || address.campaign, address.asPlayer]);
}
