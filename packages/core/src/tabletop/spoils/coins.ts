import * as Schema from "effect/Schema";
import { type Field, field } from "../../engine/catalogue/fields.ts";
import { refuse } from "../../text/refusal.ts";
import { grouped, listOf, shortened } from "../../text/words.ts";

const METALS = { pp: "platinum", gp: "gold", ep: "electrum", sp: "silver", cp: "copper" };
const COINS = Object.keys(METALS);

const MAX_COINS = 1_000_000_000;
const MAX_TYPED_LENGTH = 200;

/** How many there are of each coin that there is any of, such as `{ pp: 700 }`. */
export const Coins = Schema.Record(Schema.String, Schema.Int);
export type Coins = typeof Coins.Type;

/** Stored as `describeCoins` writes them. */
export function coinsField(help: string): Field<Schema.String> {
  const expects = `coins, such as "700 pp" or "1,200 gp, 5 sp"`;
  return field(Schema.String, { kind: "text", help, expects }, (given) => {
    const typed = String(given).trim();
    return /\d/.test(typed) && typed.length <= MAX_TYPED_LENGTH ? describeCoins(readCoins(typed)) : undefined;
  });
}

/** Reads "700 pp", "1,200gp, 5 sp" or "30 gold pieces and 2 silver". A bare number is gold. */
export function readCoins(typed: string): Coins {
  const parts = typed
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, "")
    .split(/[,;+&]|\band\b|(?<=[a-z])\.?\s*(?=[-\d])/)
    .map((part) => part.trim())
    .filter(Boolean);
  const coins = parts.map((part) => readPart(part, parts.length === 1)).reduce(withCoins, {});
  if (Object.values(coins).some((count) => count > MAX_COINS))
    refuse(`At most ${grouped(MAX_COINS)} of one coin can change hands at once.`, "usage");
  return coins;
}

/** "1,200 gp and 5 sp", the dearest first. Empty for none. */
export function describeCoins(coins: Coins): string {
  return listOf(COINS.flatMap((coin) => (coins[coin] ? `${grouped(coins[coin])} ${coin}` : [])));
}

export function withCoins(purse: Coins, coins: Coins): Coins {
  return counting((coin) => (purse[coin] ?? 0) + (coins[coin] ?? 0));
}

/** A count is below 0 where the purse falls short. */
export function withoutCoins(purse: Coins, coins: Coins): Coins {
  return counting((coin) => (purse[coin] ?? 0) - (coins[coin] ?? 0));
}

function counting(countOf: (coin: string) => number): Coins {
  return Object.fromEntries(COINS.map((coin) => [coin, countOf(coin)]).filter(([, count]) => count !== 0));
}

function readPart(part: string, isAlone: boolean): Coins {
  const quoted = `"${shortened(part, 40)}"`;
  const [, number, word = ""] = /^([-−]?[\d.]*\d)\s*(.*?)(?:\s+(?:piece|coin)s?)?\.?$/s.exec(part) ?? [];
  if (number === undefined) refuse(`${quoted} needs a number before it, as in "700 pp".`, "usage");
  if (!/^\d+$/.test(number) || Number(number) === 0)
    refuse(`Coins are counted in whole numbers from 1, and ${quoted} is not one.`, "usage");
  if (word === "" && !isAlone) refuse(`Say which coin ${quoted} is: ${listOf(COINS, "or")}.`, "usage");
  const [coin] =
    Object.entries(METALS).find((names) => names.includes(word.replace(/\.|s$/g, "") || "gp")) ??
    refuse(`There is no coin called "${shortened(word, 40)}". Choose ${listOf(COINS, "or")}.`, "usage");
  return { [coin]: Number(number) };
}
