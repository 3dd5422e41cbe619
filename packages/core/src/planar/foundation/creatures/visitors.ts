import type { Play } from "../../../engine/play/play.ts";
import type { Subject } from "../../../engine/play/rolls.ts";
import type { Hook } from "../../../engine/world/rules.ts";
import { defineHook } from "../../../engine/world/rules.ts";
import type { Creature } from "../../../tabletop/bestiary/creatures.ts";
import type { EncountersWorld, Reaction } from "../../../tabletop/encounters/encounters.ts";
import type { Party } from "../../../tabletop/roster/roster.ts";

/** What the rules of the Inner Planes know of beings that come out of them, for whoever opens a way. */
export interface Visitors {
  /** The id of the table of what lives on a plane. */
  tableOf(plane: string): string | undefined;
  /** One that was dragged here is more likely to be hostile. */
  react(
    play: Play<EncountersWorld>,
    subject: Subject,
    party: Party,
    creature: Creature,
    wasDragged: boolean,
  ): Reaction;
}

export const VISITORS: Hook<Visitors> = defineHook();
