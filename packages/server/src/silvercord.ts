import { createEngine } from "@silvercord/core/engine";
import { PLANAR_SYSTEMS } from "@silvercord/core/planar";
import { createGame, type Game } from "./operations/game.ts";
import { demo } from "./sample/demo.ts";

/** The one place where the program is composed. */
export const SILVERCORD: Game = createGame(createEngine(PLANAR_SYSTEMS), demo);
