import type { PartyState } from "@silvercord/core/engine/views/state-schema";
import { nothing } from "lit";
import { offer, openCommand } from "../commands/open.ts";
import { act } from "../commands/perform.ts";
import { button } from "../ui/controls.ts";
import { openAdvance, openTravel } from "./panels.ts";

/** The buttons on a party's card: what it is most likely to do from where it stands. */
export function nextSteps({ name: party, planeFamily, stranded, trip, cord, ley }: PartyState): unknown {
  const look = "small";
  if (trip) return button("Continue", () => act("continue", { party }), { look });
  if (ley?.astray)
    return [
      offer("ley rescue", "Rescue", { values: { lost: party } }),
      offer("ley return", "Find the way back", { values: { party } }),
    ];
  if (stranded) return button("Rescue", () => openCommand({ name: "rescue", values: { party } }), { look });
  return [
    button("Travel", () => openTravel(party), { look }),
    cord || planeFamily !== "prime"
      ? button("Return", () => openCommand({ name: "return", values: { party } }), { look })
      : nothing,
    button("Advance", () => openAdvance(party), { look }),
  ];
}

/** Leaves out of a party's menu what the rules would only refuse. */
export function bearsOn(
  { encounter, trip, cord, planeFamily, site, ley, stranded, openBreaches, openHoles }: PartyState,
  command: string,
): boolean {
  if (command.startsWith("breach ")) return openBreaches.length > 0;
  if (command.startsWith("hole ")) return openHoles.length > 0;
  if (command.startsWith("ley ")) return ley?.astray === true;
  if (command === "site leave") return site !== null;
  if (command === "rescue") return stranded || cord?.stranded === true;
  if (/^encounter (show|end|reroll|evade|react)$/.test(command)) return encounter !== null;
  if (command.startsWith("astral ")) return planeFamily === "astral" || cord !== null;
  if (command.startsWith("ether ")) return ["ethereal", "elemental", "energy"].includes(planeFamily);
  return command === "continue" ? trip !== null : !trip || !/^(travel |return$)/.test(command);
}
