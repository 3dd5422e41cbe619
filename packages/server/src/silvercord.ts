import { createEngine } from "@silvercord/core/engine";
import { PLANAR_SYSTEMS } from "@silvercord/core/planar";
import { createGame, type Game, type Guide } from "./operations/game.ts";
import { demo } from "./sample/demo.ts";

const GUIDE: Guide = {
  evening: [
    ...["init", "serve", "character add", "party add", "session start", "state", "note", "roll"],
    ...["travel astral", "travel ether", "continue", "return", "encounter show", "encounter end"],
    ...[
      "fight start",
      "attack",
      "damage",
      "heal",
      "advance",
      "log",
      "search",
      "why",
      "undo",
      "session end",
      "recap",
    ],
  ],
  topics: {
    characters: ["roster", "items", "spoils", "healing", "character"],
    planes: ["planes", "trips", "portals"],
    encounters: ["encounters", "bestiary", "planar creatures", "travellers", "creature"],
    fights: ["fights", "conditions"],
    astral: ["astral"],
    ether: ["ether"],
    breaches: ["breaches", "sites", "wards"],
    "ley-lines": ["ley lines"],
    time: ["calendars", "waiting", "calendar"],
    magic: ["magic"],
    tables: ["tables", "the DM's tables", "table"],
  },
};

/** The one place where the program is composed. */
export const SILVERCORD: Game = createGame(createEngine(PLANAR_SYSTEMS), demo, GUIDE);
