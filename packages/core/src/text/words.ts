/** "1 day", "1,200 days". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** By hand, because loading a locale for `Intl` adds more to start-up than a whole command takes. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "Ilsa, Bram and Odo". */
export function listOf(items: readonly string[], joiner: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Each line ends as a sentence does. */
export function asSentences(text: string): string {
  return text.replace(/(?<=[^.!?:…\s])$/gm, ".");
}

/** The first line, cut short with an ellipsis if it is too long. */
export function shortened(text: string, mostCharacters: number): string {
  const line = text.split("\n", 1).join("");
  return line.length > mostCharacters ? `${line.slice(0, mostCharacters).trimEnd()}…` : line;
}

/** A chance to three figures: "0.125%", "14.3%". It never rounds a doubt up to a certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 1e-8) return "<0.000001%";
  if (chance < 1 && chance >= 0.9995) return ">99.9%";
  return `${Number((chance * 100).toPrecision(3))}%`;
}

/** Words as they would be typed at a shell, quoted where they must be. */
export function commandLine(words: readonly string[]): string {
  return words.map(quoted).join(" ");
}

/** The key of the field whose flag is "--save-magic", given "save-magic". */
export function keyOfFlag(flag: string): string {
  return flag.replace(/-([a-z])/g, (_dash, letter: string) => letter.toUpperCase());
}

/** Undoes the quoting of `commandLine`. */
export function wordsOfLine(line: string): string[] {
  return [...line.matchAll(/"([^"]*)"|'((?:'\\''|[^'])*)'(?!\S)|\S+/g)].map(
    ([word, double, single]) => double ?? single?.replaceAll(`'\\''`, "'") ?? word,
  );
}

function quoted(word: string): string {
  if (/^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`;
}

/** "+2", "0", "-1". */
export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : String(amount);
}
