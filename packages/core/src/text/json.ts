import * as Option from "effect/Option";
import * as Schema from "effect/Schema";

/** Makes a function that reads JSON text of one shape, and gives undefined for anything else. */
export function jsonReader<A>(schema: Schema.Decoder<A>): (text: string) => A | undefined {
  const decode = Schema.decodeUnknownOption(Schema.fromJsonString(schema));
  return (text) => Option.getOrUndefined(decode(text));
}
