import type { PartyState } from "@silvercord/core/planar";
import { nothing } from "lit";
import { state } from "../app/known.ts";
import { offer, openCommand } from "../commands/open.ts";
import { act } from "../commands/perform.ts";
import { button } from "../ui/controls.ts";
import { openAdvance, openTravel } from "./panels.ts";

/** The buttons on a party's card: what it is most likely to do from where it stands. */
export function nextSteps({ id, name: party, planeFamily, stranded, trip, cord, ley }: PartyState): unknown {
  const look = "small";
  if (trip) return button("Continue", () => act("continue", { party }), { look });
  if (ley?.astray)
    return state.value?.inapplicable[id]?.includes("ley rescue")
      ? offer("ley return", "Find the way back", { values: { party } })
      : offer("ley rescue", "Rescue", { values: { lost: party } });
  if (stranded) return button("Rescue", () => openCommand({ name: "rescue", values: { party } }), { look });
  return [
    button("Travel", () => openTravel(party), { look }),
    cord || planeFamily !== "prime"
      ? button("Return", () => openCommand({ name: "return", values: { party } }), { look })
      : nothing,
    button("Advance", () => openAdvance(party), { look }),
  ];
}
