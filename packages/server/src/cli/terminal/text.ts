import type { Tone } from "@silvercord/core/text";
import picocolors from "picocolors";

/** Control characters could move the cursor or retitle the window, and the marks could reverse what follows. */
const UNSAFE = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text stays text in a terminal. Line breaks are kept. */
export function harmless(text: string): string {
  return text.replace(/\r\n/g, "\n").replace(/\t/g, " ").replace(UNSAFE, "\ufffd");
}

/** JSON leaves some control characters as they are. Escaped, they read back the same. */
export function harmlessJson(value: unknown, indent = 0): string {
  return JSON.stringify(value, null, indent).replace(
    UNSAFE,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export type Style = Tone | "heading" | "command";
export type Paint = (style: Style, text: string) => string;

export function painterFor(stream: NodeJS.WriteStream): Paint {
  const { bold, cyan, dim, green, red, yellow } = picocolors.createColors(
    stream.isTTY === true && stream.hasColors(),
  );
  const styles = {
    plain: String,
    quiet: dim,
    notable: yellow,
    good: green,
    danger: red,
    heading: bold,
    command: cyan,
  };
  return (style, text) => text && styles[style](text);
}
