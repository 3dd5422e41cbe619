import {
  type Actor,
  type Entry,
  type Fields,
  type Input,
  type InputOf,
  inputDecoder,
  type OnProgress,
  type Reply,
  readInput,
} from "@silvercord/core/engine";
import type { Block } from "@silvercord/core/text";
import * as Effect from "effect/Effect";
import type * as Schema from "effect/Schema";
import type { ReadCopy } from "../archive/read-copy.ts";
import { tryCore } from "../failure.ts";
import type { LogWriter } from "../log/log-writer.ts";
import type { Work } from "../log/services.ts";
import type { CampaignRow } from "../store/tables.ts";
import type { Caller } from "./access.ts";

/** What comes with every request, whatever it asks for. */
export interface Request {
  readonly input: Input;
  /** Real dice, as "PURPOSE=FACES". */
  readonly dice: readonly string[];
  /** Refuse, and say which, in place of making a roll that was not given. */
  readonly ask: boolean;
  /** Go ahead with what would otherwise need confirming. */
  readonly yes: boolean;
  /** A person is there to be asked. */
  readonly attended: boolean;
  readonly progress: OnProgress;
  /** Hears that another member with the caller's role might be shown something else. */
  readonly onPersonal?: (() => void) | undefined;
  readonly caller: Caller;
  /** Where the console is, if the request came through a server. */
  readonly address: string | undefined;
  /** An export that came with it, for `merge`. */
  readonly copy?: ReadCopy;
}

/** A request that gives nothing: the start of every other. */
export function bareRequest(caller: Caller, address?: string): Request {
  return {
    input: {},
    dice: [],
    ask: false,
    yes: false,
    attended: false,
    progress: () => {},
    caller,
    address,
  };
}

export interface CampaignCall extends Request {
  readonly campaign: CampaignRow;
  readonly actor: Actor;
  /** Undefined for the timeline that the actor last switched to. */
  readonly timeline: string | undefined;
}

export interface WriteCall extends CampaignCall {
  readonly writer: LogWriter;
}

/** A file that stands in for an answer's JSON. */
export interface Download {
  readonly mediaType: string;
  readonly text: string;
}

export interface Served extends Reply {
  readonly download?: Download | undefined;
}

export interface Handler<Call> extends Entry<never> {
  readonly answer: Schema.Top;
  /** It can take long, and reports its progress. */
  readonly slow?: boolean;
  /** The last positional takes another command's words, flags and all. */
  readonly takesWords?: boolean;
  /** Its `text` is what a file holds and `file` is the name, so a client reads the file and the body may be large. */
  readonly takesFile?: boolean;
  /** Its answer holds a token, so it is never stored for an idempotency key. */
  readonly givesToken?: boolean;
  /** It reads only the log, and knows its caller only through `audienceFor`. So members can share one answer. */
  readonly isShared?: boolean;
  /** The media types that it can answer with in place of JSON. */
  readonly downloads?: readonly string[];
  /** Answers where there is no campaign at all. */
  readonly withoutCampaign?: (request: Request) => Work<Served>;
  readonly run: (call: Call) => Work<Served>;
}

/** Something that the API does. Each kind is called with what it needs: nothing, a campaign, or its lock too. */
export type Operation =
  | (Handler<Request> & { readonly scope: "server"; readonly writes: boolean })
  | (Handler<CampaignCall> & { readonly scope: "campaign"; readonly writes: false })
  | WriteOperation;

export type WriteOperation = Handler<WriteCall> & { readonly scope: "campaign"; readonly writes: true };

interface Definition<Call, F extends Fields, Answer>
  extends Entry<unknown, F>,
    Pick<Handler<Call>, "slow" | "takesWords" | "takesFile" | "givesToken" | "isShared" | "downloads"> {
  readonly answer: Schema.Decoder<Answer>;
  readonly run: (call: Call, input: InputOf<F>) => Work<NoInfer<Answer>>;
  readonly withoutCampaign?: (input: InputOf<F>) => Work<NoInfer<Answer>>;
  readonly display: (answer: NoInfer<Answer>, input: InputOf<F>) => readonly Block[];
  readonly download?: (answer: NoInfer<Answer>, input: InputOf<F>, request: Request) => Download | undefined;
}

export function defineRead<const F extends Fields, Answer>(
  definition: Definition<CampaignCall, F, Answer>,
): Operation {
  return { ...handler(definition), scope: "campaign", writes: false };
}

export function defineWrite<const F extends Fields, Answer>(
  definition: Definition<WriteCall, F, Answer>,
): WriteOperation {
  return { ...handler(definition), scope: "campaign", writes: true };
}

export function defineForServer<const F extends Fields, Answer>(
  definition: Definition<Request, F, Answer> & { readonly writes: boolean },
): Operation {
  return { ...handler(definition), scope: "server", writes: definition.writes };
}

function handler<Call extends Request, F extends Fields, Answer>(
  definition: Definition<Call, F, Answer>,
): Handler<Call> {
  const { withoutCampaign, ...entry } = definition;
  const decode = inputDecoder(definition.fields);
  const serve = (request: Request, work: (input: InputOf<F>) => Work<Answer>): Work<Served> =>
    Effect.gen(function* () {
      const input = yield* tryCore(() => decode(readInput(definition, request.input, undefined)));
      const answer = yield* work(input);
      return {
        answer,
        display: () => definition.display(answer, input),
        download: definition.download?.(answer, input, request),
      };
    });
  return {
    ...entry,
    ...(withoutCampaign && { withoutCampaign: (request) => serve(request, withoutCampaign) }),
    run: (call) => serve(call, (input) => definition.run(call, input)),
  };
}
