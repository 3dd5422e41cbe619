import * as Option from "effect/Option";
import * as Predicate from "effect/Predicate";
import * as Schema from "effect/Schema";
import { enable as compile } from "effect/schema/SchemaJITCompiler";
import { jsonReader } from "../../text/json.ts";
import { refuse } from "../../text/refusal.ts";
import { CommandGiven, type GivenCommand } from "../play/command-given.ts";
import { Envelope, type Event, type StoredEvent } from "./event.ts";
import type { EventType } from "./fact.ts";
import { asEvent } from "./refs.ts";
import { upgraded } from "./upgrade.ts";

type Decode = (parsed: unknown) => Option.Option<Envelope>;

/** Compiling a decoder costs about as much as this many decodings without it. A short read is left interpreted. */
const READS_BEFORE_COMPILING = 100;

/** Completes the sentence "Event #7 …". */
export const UNKNOWN_KIND = "is of a kind that this Silvercord does not know";

export interface EventReader {
  /** In the latest version of its type. It refuses one that is damaged or unknown. */
  readonly read: (stored: StoredEvent) => Event;
  /** In the version that was stored, for an event whose hash has yet to be checked. */
  readonly readAsStored: (stored: StoredEvent) => Event;
  readonly upgrade: (event: Event) => Event;
  /** Whether it is of a type or a version that only another Silvercord could have written. */
  readonly isUnknown: (stored: StoredEvent) => boolean;
}

/** `upgradeCommand` is given each recorded command, since commands have versions of their own. */
export function eventReader(
  types: readonly EventType[],
  upgradeCommand: (given: GivenCommand) => GivenCommand,
): EventReader {
  const known = new Map(types.map((type) => [type.type, { ...type, decoders: decodersFor(type) }]));

  const isUnknown = ({ text }: StoredEvent): boolean => {
    const envelope = jsonReader(Envelope)(text);
    return envelope !== undefined && !known.get(envelope.type)?.decoders.has(envelope.version);
  };

  const readAsStored = (stored: StoredEvent): Event => {
    const parsed = parse(stored.text);
    const version = Predicate.hasProperty(parsed, "version") && parsed.version;
    const decoded = known.get(stored.type)?.decoders.get(version)?.(parsed);
    if (decoded && Option.isSome(decoded)) return asEvent(decoded.value, stored.hash);
    const [problem, remedy] = isUnknown(stored)
      ? [UNKNOWN_KIND, 'Upgrade Silvercord, or run "silvercord verify" to look for damage.']
      : ["is damaged", 'Run "silvercord verify", and restore a backup.'];
    return refuse(`Event #${stored.seq} ${problem}. ${remedy}`, "storage");
  };

  const upgrade = (event: Event): Event => {
    if (CommandGiven.is(event)) {
      const data = upgradeCommand(event.data);
      return data === event.data ? event : { ...event, data };
    }
    const type = known.get(event.type);
    if (!type || type.version === event.version) return event;
    const data = Option.getOrThrowWith(
      upgraded(event, type.upgrades, type.schema),
      () =>
        new Error(`An upgrade of ${event.type} from version ${event.version} does not fit the next version`),
    );
    return { ...event, version: type.version, data };
  };

  return { read: (stored) => upgrade(readAsStored(stored)), readAsStored, upgrade, isUnknown };
}

/** By version. */
function decodersFor({ type, upgrades, schema }: EventType): Map<unknown, Decode> {
  const schemas = [...upgrades.map(({ from }) => from), schema];
  return new Map(schemas.map((data, index) => [index + 1, decoderFor(type, index + 1, data)]));
}

function decoderFor(type: string, version: number, data: Schema.Decoder<unknown>): Decode {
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
