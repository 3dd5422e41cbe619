import * as Schema from "effect/Schema";
import { Coins } from "./coins.ts";

export const CharacterExperience = Schema.Struct({ xp: Schema.Int });

export const PartyPurse = Schema.Struct({ coins: Coins });
