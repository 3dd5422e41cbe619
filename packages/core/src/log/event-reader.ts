import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { enable as compile } from "effect/schema/SchemaJITCompiler";
import { jsonReader } from "../base/json.ts";
import { refuse } from "../base/refusal.ts";
import { Envelope, type Event, type StoredEvent } from "./event.ts";
import type { EventType } from "./fact.ts";

type Decode = (parsed: unknown) => Option.Option<Envelope>;

/** Compiling a decoder costs about as much as this many decodings without it. A short read is left interpreted. */
const READS_BEFORE_COMPILING = 100;

/** Makes the function that decodes stored events of the given types. It refuses a damaged one. */
export function eventReader(types: readonly EventType[]): (stored: StoredEvent) => Event {
  const decoders = new Map(types.map((type) => [type.type, decoderFor(type)]));
  return (stored) => {
    const decoded = decoders.get(stored.type)?.(parse(stored.text));
    if (decoded && Option.isSome(decoded)) return Object.assign(decoded.value, { hash: stored.hash });

    const envelope = jsonReader(Envelope)(stored.text);
    if (
      envelope &&
      !types.some(({ type, version }) => type === envelope.type && version === envelope.version)
    ) {
      const problem = `Event #${stored.seq} is of a kind that this Silvercord does not know.`;
      refuse(`${problem} Upgrade Silvercord, or run "silvercord verify" to look for damage.`, "storage");
    }
    return refuse(
      `Event #${stored.seq} is damaged. Run "silvercord verify", and restore a backup.`,
      "storage",
    );
  };
}

function decoderFor({ type, version, schema: data }: EventType): Decode {
  let reads = 0;
  let decode: Decode | undefined;
  return (parsed) => {
    reads += 1;
    if (!decode || reads === READS_BEFORE_COMPILING) {
      const schema = Schema.Struct({
        ...Envelope.fields,
        type: Schema.Literal(type),
        version: Schema.Literal(version),
        data,
      });
      if (decode) compile(schema.ast);
      decode = Schema.decodeUnknownOption(schema);
    }
    return decode(parsed);
  };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
