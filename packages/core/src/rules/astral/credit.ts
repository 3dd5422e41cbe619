import type { Rule } from "../../log/fact.ts";

export const ARTICLE = "Roger Moore's astral rules, with notes by Gary Gygax (Dragon 67)";
export const GUIDE = "AD&D Dungeon Masters Guide, Appendix C";

export function astralRule(text: string): Rule {
  return { text, credit: ARTICLE };
}
