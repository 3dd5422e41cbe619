import { createHmac } from "node:crypto";

const TEST = "(?:<=|>=)?\\d+";
const AGAIN = `(?:(ro|rr)(${TEST}))?(?:(!!?)(${TEST})?)?`;
const COUNTING = "(?:min(\\d+))?(?:max(\\d+))?(?:([kd][hl])(\\d+))?([<>]=\\d+)?";
const POOL = new RegExp(`(\\d+)d(666digits|\\d+|F)${AGAIN}${COUNTING}`, "g");

/** @type {(dice: string, secret: string, line: number, address: string) => { faces: number[], total: number }} */
export function rollAgain(dice, secret, line, address) {
  const words = wordsOf(secret, line, address);
  const faces = [];
  /** @type {(sides: number, offset: number) => number} */
  const draw = (sides, offset) => {
    let word = words.next().value;
    while (word >= 2 ** 32 - (2 ** 32 % sides)) word = words.next().value;
    faces.push((word % sides) + 1 + offset);
    return faces.at(-1);
  };
  const arithmetic = dice.replace(POOL, (...parts) => `(${worthOf(parts, draw)})`);
  return { faces, total: sum(arithmetic.match(/\d+|[a-z]+|./g)) };
}

/** @type {(secret: string, line: number, address: string) => Generator<number>} */
function* wordsOf(secret, line, address) {
  for (let n = 0; ; n += 1) {
    const block = createHmac("sha256", secret).update(`${line}\n${address}\n${n}`).digest();
    for (let byte = 0; byte < 32; byte += 4) yield block.readUInt32BE(byte);
  }
}

/** @type {(parts: string[], draw: (sides: number, offset: number) => number) => number} */
function worthOf([, count, kind, reroll, rerollTest, explodes, explodeTest = kind, ...counting], draw) {
  const [least = -Infinity, most = Infinity, selection, selected, success] = counting;
  const one = () => {
    if (kind === "66") return 10 * draw(6, 0) + draw(6, 0);
    if (kind === "666digits") return 100 * draw(6, 0) + 10 * draw(6, 0) + draw(6, 0);
    return kind === "F" ? draw(3, -2) : draw(Number(kind), 0);
  };
  const dice = [];
  let isAdded = false;
  for (let left = Number(count); left > 0; left -= 1) {
    let face = one();
    if (reroll === "ro" && passes(face, rerollTest)) face = one();
    while (reroll === "rr" && passes(face, rerollTest)) face = one();
    dice.push(Math.min(Math.max(face, least), most) + (isAdded && explodes === "!!" ? dice.pop() : 0));
    isAdded = explodes !== undefined && passes(face, explodeTest);
    if (isAdded) left += 1;
  }
  dice.sort((low, high) => low - high);
  const [n, all] = [Number(selected), dice.length];
  const bounds = { kh: [all - n, all], kl: [0, n], dh: [0, all - n], dl: [n, all] };
  const kept = dice.slice(...(bounds[selection] ?? []));
  return kept.reduce((total, face) => total + (success ? Number(passes(face, success)) : face), 0);
}

/** @type {(face: number, test: string) => boolean} */
function passes(face, test) {
  if (test.startsWith("<=")) return face <= Number(test.slice(2));
  return test.startsWith(">=") ? face >= Number(test.slice(2)) : face === Number(test);
}

/** @type {(tokens: string[]) => number} */
function sum(tokens) {
  let total = product(tokens, Math.floor);
  while (tokens[0] === "+" || tokens[0] === "-")
    total += (tokens.shift() === "+" ? 1 : -1) * product(tokens, Math.floor);
  return total;
}

/** @type {(tokens: string[], roundLast: (quotient: number) => number) => number} */
function product(tokens, roundLast) {
  let total = factor(tokens);
  while (tokens[0] === "*" || tokens[0] === "/") {
    const exact = tokens.shift() === "*" ? total * factor(tokens) : total / factor(tokens);
    total = tokens[0] === ")" ? roundLast(exact) : Math.floor(exact);
  }
  return total;
}

/** @type {(tokens: string[]) => number} */
function factor(tokens) {
  const token = tokens.shift();
  if (token === "-") return -factor(tokens);
  if (/^\d/.test(token)) return Number(token);
  if (token !== "(") tokens.shift();
  const values = [token === "ceil" ? product(tokens, Math.ceil) : sum(tokens)];
  while (tokens.shift() === ",") values.push(sum(tokens));
  return token === "min" ? Math.min(...values) : Math.max(...values);
}
