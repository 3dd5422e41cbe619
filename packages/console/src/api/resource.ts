import { Signal, signal } from "@lit-labs/signals";
import { WORK_ID } from "@silvercord/core/engine";
import { DISPLAY_MEDIA_TYPE } from "@silvercord/core/text";
import type * as Schema from "effect/Schema";
import { address } from "../app/address.ts";
import { asFailure, type Call, Failure, request, urlOf } from "./requests.ts";
import { type Reach, refreshIn, revisions } from "./revision.ts";
import { cancelWork, followWork, newWorkId } from "./work.ts";

/** A query; or a command with `preview`, which writes nothing. */
export interface Question extends Call {
  /** Ask for the answer together with its layout. */
  readonly displayed?: boolean;
  /** If the answer turns out to be long work, it is not asked for again when somebody plays. */
  readonly onceIfLong?: boolean;
}

interface Answer<A> {
  readonly question: string;
  readonly viewer: string;
  readonly revision: number;
  readonly value?: A | undefined;
  readonly failure?: Failure;
  readonly isStopped?: true;
  /** It is not asked for again when the campaign changes. */
  readonly stands?: boolean;
}

/** Failures that pass by themselves. The last value stays on show, and the question is asked again. */
const PASSING: readonly Failure["kind"][] = ["offline", "storage", "too-many"];
const RETRY_MS = 2000;

const previewsOut = new Set<Resource<unknown>>();
const commandsOut = signal(0);

/** A command is about to outdate every preview, so none is left out, or asked for, while it is sent. */
export function aheadOfPreviews<A>(send: () => Promise<A>): Promise<A> {
  for (const preview of previewsOut) preview.drop();
  commandsOut.set(commandsOut.get() + 1);
  return send().finally(() => commandsOut.set(commandsOut.get() - 1));
}

/**
 * The answer to a question that depends on what the user is looking at. Reading it is what keeps it up to date:
 * when the question or the campaign has changed, it asks again, and gives the last answer meanwhile. One request
 * is out at a time, so a drag of the scrubber goes as fast as the server and no faster.
 */
export class Resource<A> {
  readonly #schema: Schema.Decoder<A>;
  readonly #question: () => Question | undefined;
  /** What kind of change makes it ask again. */
  readonly #follows: Reach | "nothing";
  readonly #last = signal<Answer<A> | undefined>(undefined);
  readonly #share = signal<number | undefined>(undefined);
  #asking: { readonly question: string; readonly id: string; readonly stop: AbortController } | undefined;
  /** The id of the request that the user stopped. A server that is shutting down cancels requests too. */
  #stopped: string | undefined;
  #timer: number | undefined;

  constructor(
    schema: Schema.Decoder<A>,
    question: () => Question | undefined,
    follows: Reach | "nothing" = "play",
  ) {
    this.#schema = schema;
    this.#question = question;
    this.#follows = follows;
  }

  /** Of the query or command. */
  get name(): string {
    return this.#question()?.name ?? "";
  }

  get value(): A | undefined {
    return this.#caughtUp()?.value;
  }

  get failure(): Failure | undefined {
    return this.#caughtUp()?.failure;
  }

  /** Whether the value answers the question as it is now, and not an earlier one. */
  get isCurrent(): boolean {
    const question = this.#question();
    const last = this.#caughtUp();
    return last?.value !== undefined && question !== undefined && keyOf(question) === last.question;
  }

  /** How far a long request has come, from 0 to 1. */
  get share(): number | undefined {
    return this.#share.get();
  }

  /** Has the server stop working on the answer. */
  cancel(): void {
    this.#stopped = this.#asking?.id;
    if (this.#stopped) cancelWork(this.#stopped);
  }

  /** One that was cancelled stays so, whatever is played meanwhile, until the question changes or `restart` is called. */
  get isStopped(): boolean {
    return (this.#caughtUp()?.isStopped ?? false) && !this.#asking;
  }

  restart(): void {
    this.#last.set(undefined);
  }

  /** For an answer that can change though the campaign does not. Many calls meanwhile come to one question. */
  askAgainIn(ms: number): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      const last = this.#last.get();
      if (last) this.#last.set({ ...last, revision: -1 });
    }, ms);
  }

  /** Gives up the request that is out, and so the server's work on it. The next reading asks again. */
  drop(): void {
    this.#asking?.stop.abort();
    this.#asking = undefined;
    previewsOut.delete(this);
  }

  /** Long work is not worth finishing for a part of the page that has gone. */
  #hear(share: number | undefined): void {
    if (share === undefined || Signal.subtle.hasSinks(this.#last)) this.#share.set(share);
    else this.drop();
  }

  get #revision(): number {
    return revisions[this.#follows === "play" ? "play" : "campaign"].get();
  }

  #caughtUp(): Answer<A> | undefined {
    const question = this.#question();
    if (!question) return undefined;
    const kept = this.#last.get();
    // What one campaign or one role was shown must not linger in front of another.
    const last = kept?.viewer === viewerOf(question) ? kept : undefined;
    const isFresh = last?.stands || last?.revision === this.#revision;
    if (question.writes && commandsOut.get() > 0) return last;
    const isLong = question.writes || this.#share.get() !== undefined;
    if (isLong && this.#asking && this.#asking.question !== keyOf(question)) this.drop();
    if (!this.#asking && (!isFresh || last?.question !== keyOf(question))) void this.#ask(question, last);
    return last;
  }

  async #ask(question: Question, last: Answer<A> | undefined): Promise<void> {
    const asked = { question: keyOf(question), viewer: viewerOf(question), revision: this.#revision };
    const stop = new AbortController();
    const id = newWorkId();
    this.#asking = { question: asked.question, id, stop };
    if (question.writes) previewsOut.add(this);
    const unfollow = followWork(id, (share) => this.#hear(share));
    const outcome = await request(this.#schema, urlOf(question), {
      signal: stop.signal,
      headers: { [WORK_ID]: id, ...(question.displayed && { Accept: DISPLAY_MEDIA_TYPE }) },
      ...(question.writes && {
        method: "POST",
        body: question.upload ?? JSON.stringify({ input: question.input }),
      }),
    }).catch(asFailure);
    unfollow();
    const stands = this.#follows === "nothing" || (question.onceIfLong === true && this.share !== undefined);
    this.#share.set(undefined);
    if (stop.signal.aborted) return;
    this.#asking = undefined;
    previewsOut.delete(this);
    if (!(outcome instanceof Failure)) return this.#last.set({ ...asked, value: outcome, stands });
    if (id === this.#stopped) return this.#last.set({ ...asked, isStopped: true, stands: true });
    const isPassing = PASSING.includes(outcome.kind);
    if (isPassing) refreshIn(RETRY_MS);
    this.#last.set({ ...asked, value: isPassing ? last?.value : undefined, failure: outcome });
  }
}

function keyOf(question: Question): string {
  return JSON.stringify([urlOf(question), question.input]);
}

function viewerOf(question: Question): string {
  return JSON.stringify([question.scope === "server" || address.campaign, address.asPlayer]);
}
