import MarkdownIt, { type StateInline, type Token } from "markdown-it";
import { UNSURE } from "../../table.ts";
import { idFrom, tidied } from "../../text.ts";
import type { Cell } from "./reading.ts";

const WIKILINK = /!?\[\[([^[\]|]{1,200})(?:\|([^[\]]{1,200}))?\]\]/y;
const LINE_BREAK = /<br ?\/?>/iy;

/** Signs that a row's links are to tables. Ironsworn's notes put an arrow before them. */
const SPEAKS_OF_TABLE = /\broll (?:\w+ )?on\b|\b(?:tables?|oracles?)[/_]|[\])] table\b|\btable\]|[⏵▶►]/i;

/** A link to the web, or into a folder of notes that are no tables. */
const ELSEWHERE =
  /^(?:[a-z][\w+.-]*:|\/\/)|(?:^|[/#])(?:bestiary|monsters|creatures|npcs|spells)\/(?!.*tables?\b)/i;

/** HTML is not understood, so it stays text. */
const markdown = new MarkdownIt({ html: false, maxNesting: 10 });
markdown.inline.ruler.before("link", "obsidian", obsidianRule);

/** What a line of Markdown reads as, and the tables that it may lead to. */
export function readInline(source: string): Cell {
  if (!/[\\`*_[<~&]/.test(source)) return { text: tidied(source), links: [] };
  const isRolledOn = SPEAKS_OF_TABLE.test(source);
  const cells = (markdown.parseInline(source, {})[0]?.children ?? []).map((token) =>
    cellOf(token, isRolledOn),
  );
  return {
    text: tidied(cells.map(({ text }) => text).join("")),
    links: cells.flatMap(({ links }) => links),
  };
}

function cellOf(token: Token, isRolledOn: boolean): Cell {
  const href = String(token.attrGet("href") ?? "");
  if (token.type === "code_inline") return diceRollerCell(token.content);
  const id = ELSEWHERE.test(href) ? "" : idFrom(lastPartOf(markdown.normalizeLinkText(href)));
  return { text: token.content, links: id ? [isRolledOn ? id : UNSURE + id] : [] };
}

/** Obsidian's Dice Roller has `dice: 2d4` for dice, and `dice: [[Note^block]]` or `dice: [](Note#^block)` for a table. */
function diceRollerCell(code: string): Cell {
  const [, rolled] = /^dice[-+]?(?:mod)?: ?(.+)/.exec(code) ?? [];
  if (rolled === undefined) return { text: code, links: [] };
  const [, note, label, path] = /\[\[([^\]|]+)|\[([^\]]*)\]\((.+)\)/.exec(rolled) ?? [];
  const name = tidied(lastPartOf(markdown.normalizeLinkText(note ?? path ?? "")));
  return { text: label || name || rolled.replace(/\|.*/, ""), links: [idFrom(name)].filter(Boolean) };
}

/** Knows [[Note]] and [[Note|label]], and the <br> that is a cell's only way to break a line. */
function obsidianRule(state: StateInline, silent: boolean): boolean {
  WIKILINK.lastIndex = LINE_BREAK.lastIndex = state.pos;
  const [whole, target, label] = WIKILINK.exec(state.src) ?? LINE_BREAK.exec(state.src) ?? [];
  if (whole === undefined || state.pos + whole.length > state.posMax) return false;
  if (!silent) {
    const token = state.push("wikilink", "", 0);
    token.content = target === undefined ? " " : (label ?? lastPartOf(target));
    if (target !== undefined) token.attrSet("href", `#${target}`);
  }
  state.pos += whole.length;
  return true;
}

/** "Oracles/Theme.md" is "Theme", and "Notes#Weather" is "Weather". */
function lastPartOf(target: string): string {
  return (target.split(/[/#^]/).findLast(Boolean) ?? "").replace(/\.(md|html?)$/i, "");
}
