import { inWords } from "../ui/wording.ts";

/** Where a command's own words make a poor title. */
const TITLES: Readonly<Record<string, string>> = {
  init: "Start a campaign",
  demo: "Make the sample campaign",
  whatif: "What if…",
  amend: "Correct a command",
  insert: "Insert a command",
  diff: "Compare two worlds",
  why: "Why?",
  role: "Change a role",
  link: "Make a new link",
  switch: "Switch timeline",
  return: "Return home",
  "character set": "Edit character",
  "party create": "Add party with new characters",
  "calendar set": "Edit calendar",
  "party set": "Edit party",
  "session start": "Start game session",
  "session list": "List game sessions",
  "session receipt": "Receipt of a game session",
  "session end": "End game session",
  "encounter show": "Show players",
  "encounter check": "Check for an encounter",
  "lookup spell": "Look up a spell",
  "lookup item": "Look up an item",
  "lookup plane": "Look up a plane",
  "encounter react": "Roll its reaction again",
  cast: "Cast a spell",
  use: "Use an item",
  "party leave": "Leave party",
  "site set": "Edit site",
  "ward set": "Edit ward",
  "plane set": "Edit plane",
  "item set": "Edit item",
  "creature set": "Edit creature",
  "ley add": "Add ley line",
  "ley set": "Edit ley line",
  "ley remove": "Remove ley line",
  "ley uncross": "Remove from a nexus",
  "ley wake": "Wake ley line",
  "ley lapse": "Let ley line lapse",
  "ley cross": "Cross two ley lines",
  "ley rescue": "Ley-line rescue",
  "ley return": "Find the way back to the ley line",
  "ley recover": "Recover from a ley mishap",
  "astral enter": "Enter from the Astral",
  "astral find-path": "Find the Path",
  "astral lose-path": "Lose the Path",
  "creature list": "Bestiary",
  "lookup route": "Route between planes",
  "lookup reach": "A weapon's reach across planes",
  "lookup magic": "Magic on a plane",
  "lookup sighting": "Astral sighting",
  "lookup missile": "Astral missiles",
  "magic list": "List spells and items",
  "travel astral": "Travel the Astral",
  "travel ether": "Travel the Ethereal",
  "travel ley": "Ride a ley line",
};

/** Second words that lead a title: "party add" reads as "Add party". */
const VERBS =
  /^(\w+) (add|set|list|show|roll|join|leave|rename|archive|restore|share|unshare|rebuild|reveal|import|export|edit|reset|remove|end|split|merge|retire|prepare|reroll|replace|force|close|enter|use|discard|evade|give|clear|open|visit|approach|exchange)$/;

const LABELS: Readonly<Record<string, string>> = {
  hp: "Hit points",
  int: "Intelligence",
  saveMagic: "Save versus magic",
  auto: "Do not pause",
  seq: "Event",
  at: "After event",
  as: "Name",
  session: "Game session",
  words: "Command",
  km: "Kilometres",
  a: "One world",
  b: "The other",
  "encounter show: as": "Describe it as",
  findPath: "Find the Path",
  losePath: "Lose the Path",
  look: "Only look in",
  "table import: text": "Paste a table",
  "table replace: text": "Paste a table",
  "table import: as": "Call it",
  file: "Or choose a file",
  otherKm: "At its kilometre",
  "ley cross: km": "At kilometre",
  targetInt: "Target's Intelligence",
  xp: "Experience points",
  "item add: character": "Owner",
  "item give: character": "To",
  "item list: character": "Owner",
  "rewind: as": "Keep the future as",
  "promote: as": "Keep what it replaces as",
  "undo: as": "As a new timeline, called",
  "amend: as": "As a new timeline, called",
  "insert: as": "As a new timeline, called",
  unset: "Take away",
  aliases: "Other names",
  "site set: candidate": "May breach",
  before: "Before event",
  csv: "As a spreadsheet",
};

export function titleOf(name: string): string {
  return (
    TITLES[name] ??
    inWords(
      name
        .replace(/^lookup /, "")
        .replace(VERBS, "$2 $1")
        .replace(/^(list \w+[^s])$/, "$1s"),
    )
  );
}

export function labelOf(key: string, command = ""): string {
  return LABELS[`${command}: ${key}`] ?? LABELS[key] ?? inWords(key);
}
