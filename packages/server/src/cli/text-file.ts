import { createReadStream } from "node:fs";
import { grouped, Refusal, refuse } from "@silvercord/core/text";

/** The text of a file on the user's own disk, or of standard input for "-". */
export async function readTextFile(file: string, encoding: string, maxBytes: number): Promise<string> {
  const name = file === "-" ? "The input" : file;
  let [text, bytes] = ["", 0];
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      bytes += chunk.length;
      if (bytes > maxBytes)
        refuse(`${name} is too large. The most is ${grouped(maxBytes)} bytes.`, "too-large");
      text += decoder.decode(chunk, { stream: true });
    }
    return text + decoder.decode();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const code = error instanceof Error && "code" in error ? error.code : undefined;
    if (code === "ERR_ENCODING_NOT_SUPPORTED")
      refuse("--encoding must be a name such as windows-1252 or utf-16.", "usage");
    if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") {
      refuse(
        `${name} is not text in the encoding ${encoding}. Save a spreadsheet as "CSV UTF-8", or name the encoding: ` +
          `--encoding windows-1252 for Excel's plain CSV, or --encoding utf-16 for its Unicode Text.`,
      );
    }
    const isMissing = code === "ENOENT" || code === "EISDIR";
    return refuse(isMissing ? `There is no file ${file}.` : `${name} cannot be read (${code}).`, "not-found");
  }
}
