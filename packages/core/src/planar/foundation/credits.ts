import type { Rule } from "../../engine/log/fact.ts";

export const ARTICLE = "Roger Moore's astral rules, with notes by Gary Gygax (Dragon 67)";
export const GUIDE = "AD&D Dungeon Masters Guide, Appendix C";
export const INNER_PLANES = "The Inner Planes rules of Dragon 42";

export function astralRule(text: string): Rule {
  return { text, credit: ARTICLE };
}

export function guideRule(text: string): Rule {
  return { text, credit: GUIDE };
}

export function innerRule(text: string): Rule {
  return { text, credit: INNER_PLANES };
}

export const BREACHES = "Planar Handbook (2004)";
export const LEY_LINES = 'Red Ash World Engine, "Planar Viewing"';

export function breachRule(text: string): Rule {
  return { text, credit: BREACHES };
}

export function leyRule(text: string): Rule {
  return { text, credit: LEY_LINES };
}
