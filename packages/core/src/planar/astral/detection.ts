import { defineCommand } from "../../engine/catalogue/commands.ts";
import { integer } from "../../engine/catalogue/fields.ts";
import type { Play } from "../../engine/play/play.ts";
import { rollsUnder } from "../../engine/play/rolls.ts";
import { rollChart } from "../../tabletop/charts/charts.ts";
import { partyIs } from "../../tabletop/roster/party-words.ts";
import { followParty, partyField } from "../../tabletop/roster/roster.ts";
import { thePlane } from "../foundation/planes/planes.ts";
import type { AstralWorld } from "./astral.ts";
import { isAstral, needPlaneBeside } from "./astral.ts";
import { ASTRAL_DETECTION } from "./purposes.ts";

export const detectParty = defineCommand({
  name: "astral detect",
  summary: "Roll whether a mighty mind notices a party that is looking in from the Astral",
  role: "dm",
  positionals: ["party"],
  fields: {
    party: partyField("Who is looking in"),
    chance: integer("The watcher's percent chance to detect the invisible", 0, 100),
  },
  applies: isAstral,
  run(play: Play<AstralWorld>, { party: id, chance }) {
    const party = followParty(play, id);
    const from = thePlane(needPlaneBeside(play.world, party));
    const chart = { working: [], result: `A watcher on ${from} has a chance of ${chance}%.` };
    rollChart(play, chart, (subject) => {
      const isSeen = rollsUnder(play, { subject: { ...subject, party }, purpose: ASTRAL_DETECTION }, chance);
      return `${partyIs(party)} ${isSeen ? "noticed" : "not noticed"} from ${from}`;
    });
  },
});
