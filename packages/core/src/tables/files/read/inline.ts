import MarkdownIt, { type StateInline, type Token } from "markdown-it";
import { idFrom, tidied } from "../../text.ts";
import type { Cell } from "./reading.ts";

const WIKILINK = /!?\[\[([^[\]|]{1,200})(?:\|([^[\]]{1,200}))?\]\]/y;
const LINE_BREAK = /<br ?\/?>/iy;

/** HTML is not understood, so it stays text. */
const markdown = new MarkdownIt({ html: false, maxNesting: 10 });
markdown.inline.ruler.before("link", "obsidian", obsidianRule);

/** What a line of Markdown reads as, and the tables that it may lead to. */
export function readInline(source: string): Cell {
  if (!/[\\`*_[<~&]/.test(source)) return { text: tidied(source), links: [] };
  const cells = (markdown.parseInline(source, {})[0]?.children ?? []).map(cellOf);
  return {
    text: tidied(cells.map(({ text }) => text).join("")),
    links: cells.flatMap(({ links }) => links).filter(Boolean),
  };
}

function cellOf(token: Token): Cell {
  const href = String(token.attrGet("href") ?? "");
  if (token.type === "code_inline") return diceRollerCell(token.content);
  const isLocal = href !== "" && !/^([a-z][\w+.-]*:|\/\/)/i.test(href);
  return {
    text: token.content,
    links: isLocal ? [idFrom(lastPartOf(markdown.normalizeLinkText(href)))] : [],
  };
}

/** Obsidian's Dice Roller has `dice: 2d4` for dice, and `dice: [[Note^block]]` for another table. */
function diceRollerCell(code: string): Cell {
  const [, rolled] = /^dice[-+]?(?:mod)?: ?(.+)/.exec(code) ?? [];
  return rolled === undefined ? { text: code, links: [] } : readInline(rolled.replace(/^\d*(?=\[\[)/, ""));
}

/** Knows [[Note]] and [[Note|label]], and the <br> that is a cell's only way to break a line. */
function obsidianRule(state: StateInline, silent: boolean): boolean {
  WIKILINK.lastIndex = LINE_BREAK.lastIndex = state.pos;
  const [whole, target, label] = WIKILINK.exec(state.src) ?? LINE_BREAK.exec(state.src) ?? [];
  if (whole === undefined || state.pos + whole.length > state.posMax) return false;
  if (!silent) {
    const token = state.push("wikilink", "", 0);
    token.content = target === undefined ? " " : (label ?? lastPartOf(target));
    if (target !== undefined) token.attrSet("href", `#${lastPartOf(target)}`);
  }
  state.pos += whole.length;
  return true;
}

/** "Oracles/Theme.md" is "Theme", and "Notes#Weather" is "Weather". */
function lastPartOf(target: string): string {
  return (target.split(/[/#^]/).findLast(Boolean) ?? "").replace(/\.(md|html?)$/i, "");
}
